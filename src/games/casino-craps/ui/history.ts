import { totalOf } from '../../../core/dice'
import { bestWin } from '../../best-win'
import type { CasinoRound, Roll } from '../rules'
import { callText, itemText } from './wording'

/** The call, and then what the roll did to each bet. */
export function describeRound(roll: Roll): string {
  const items = roll.items.map((item) => `${itemText(item, totalOf(roll.dice))}.`)
  return [`Rolled ${callText(roll)}`, ...items].join(' ')
}

/** The roll that gained the most. */
export function highlight(rounds: readonly CasinoRound[]): [label: string, text: string] {
  return ['Best roll', bestWin(rounds)]
}
