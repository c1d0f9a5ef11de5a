import type { AnyStateMachine } from 'xstate'
import { totalOf } from '../../../core/dice'
import { formatGain } from '../../../core/money'
import type { CrapsRound } from '../rules'
import { wasForfeited } from '../solver'
import { refundName } from './rule-book'

/** `Point made: 6, 9, 6`. */
export function describeRound(chart: AnyStateMachine, round: CrapsRound): string {
  const { stake, net, rolls } = round
  const totals = rolls.map(totalOf)
  const won = rolls.length === 1 ? 'Natural' : totals[0] === totals.at(-1) ? 'Point made' : 'Won'
  const paid = net > 0 ? won : refundName(1 + net / stake)
  const lost = wasForfeited(chart, round) ? 'Forfeited' : 'Lost'
  return `${net > -stake ? paid : lost}: ${totals.join(', ')}`
}

/** The game that gained the most. */
export function highlight(rounds: readonly CrapsRound[]): [label: string, text: string] {
  const most = Math.max(...rounds.map(({ net }) => net))
  return ['Best win', most > 0 ? formatGain(most) : 'none']
}
