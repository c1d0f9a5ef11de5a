import { totalOf } from '../../../core/dice'
import { formatGain } from '../../../core/money'
import type { CrapsRound } from '../rules'

/** A standard game's line in the history, such as `Point made: 6, 9, 6`. */
export function describeRound({ net, rolls }: CrapsRound): string {
  const totals = rolls.map(totalOf)
  const won = rolls.length === 1 ? 'Natural' : 'Point made'
  const lost = [7, 11].includes(totals.at(-1) ?? 0) ? 'Lost' : 'Forfeited'
  return `${net > 0 ? won : lost}: ${totals.join(', ')}`
}

/** The game that gained the most. */
export function highlight(rounds: readonly CrapsRound[]): [label: string, text: string] {
  const most = Math.max(...rounds.map(({ net }) => net))
  return ['Best win', most > 0 ? formatGain(most) : 'none']
}
