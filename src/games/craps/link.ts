import type { CrapsRound } from './rules'
import { moneyParameter } from '../../core/link-parameters'

export { parseDiceLink as parseLink } from '../../core/dice-link'

/** The parameters that roll a finished craps game again. */
export function replayQuery({ rolls, money, net }: CrapsRound): string {
  return `dice=${rolls.map((dice) => dice.join('')).join()}&${moneyParameter(money - net)}`
}
