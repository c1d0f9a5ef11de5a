import type { CrapsRound } from '../rules/craps/game'
import { moneyParameter } from './link'

/** The parameters that roll a finished craps game again. */
export function crapsReplayQuery({ rolls, money, net }: CrapsRound): string {
  return `dice=${rolls.map((dice) => dice.join('')).join()}&${moneyParameter(money - net)}`
}
