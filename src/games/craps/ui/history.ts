import { totalOf } from '../../../core/dice'
import { formatGain } from '../../../core/money'
import { followRolls } from '../rolls'
import type { CrapsRound } from '../rules'

/** `Point made: 6, 9, 6`. */
export function describeRound({ stake, net, rolls }: CrapsRound): string {
  const won = rolls.length === 1 ? 'Natural' : 'Point made'
  const lost = followRolls(rolls).end === 'lose' ? 'Lost' : 'Forfeited'
  return `${net > -stake ? won : lost}: ${rolls.map(totalOf).join(', ')}`
}

/** The game that gained the most. */
export function highlight(rounds: readonly CrapsRound[]): [label: string, text: string] {
  const most = Math.max(...rounds.map(({ net }) => net))
  return ['Best win', most > 0 ? formatGain(most) : 'none']
}
