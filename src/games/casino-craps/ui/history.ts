import { totalOf } from '../../../core/dice'
import type { Roll } from '../rules'
import { callText, itemText } from './wording'

/** The call, and then what the roll did to each bet. */
export function describeRound(roll: Roll): string {
  const items = roll.items.map((item) => `${itemText(item, totalOf(roll.dice))}.`)
  return [`Rolled ${callText(roll)}`, ...items].join(' ')
}
