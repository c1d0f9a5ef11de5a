import { totalOf } from '../../../core/dice'
import { writeRolls } from '../../../core/dice-link'
import type { Entry } from '../../../core/ledger'
import { moneyText, writeQuery } from '../../../core/link-parameters'
import { formatGain } from '../../../core/money'
import { at } from '../../../core/result'
import { counted } from '../../../core/wording'
import type { Chapter } from '../../game'
import { callIn, type CasinoRound, type Roll } from '../rules'
import { rulesQuery, USUAL_RULES } from '../table-rules'
import { callText, itemText } from '../wording'

/** The rolls of each shooter. A reset brings a new one too. */
function handsIn(
  history: readonly Entry<CasinoRound>[],
): { first: number; rolls: CasinoRound[] }[] {
  const firsts = history.flatMap((_, index) => {
    const before = history[index - 1]
    return !before || before.reset || callIn(before) === 'seven-out' ? index : []
  })
  return firsts.map((first, index) => ({ first, rolls: history.slice(first, firsts[index + 1]) }))
}

/** One for each shooter. Its link has that shooter's dice, with the money and the rules that they began with. */
export function chapters(history: readonly Entry<CasinoRound>[]): Chapter[] {
  return handsIn(history).map(({ first, rolls }) => {
    const { money, net, rules = USUAL_RULES } = at(rolls, 0)
    const points = rolls.filter((roll) => callIn(roll) === 'point-made').length
    const gain = formatGain(rolls.reduce((sum, roll) => sum + roll.net, 0))
    const dice = writeRolls(rolls.map((roll) => roll.dice))
    return {
      first,
      title: `Shooter: ${counted(rolls.length, 'roll')}, ${counted(points, 'point')}, ${gain}`,
      query: writeQuery({ dice, money: moneyText(money - net), ...rulesQuery(rules) }),
    }
  })
}

/** The call, and then what the roll did to each bet. */
export function describeRound(roll: Roll): string {
  const items = roll.items.map((item) => `${itemText(item, totalOf(roll.dice))}.`)
  return [`Rolled ${callText(roll)}`, ...items].join(' ')
}

/** The longest that one shooter held the dice. */
export function highlight(rounds: readonly CasinoRound[]): [label: string, text: string] {
  return [
    'Best hand',
    counted(Math.max(...handsIn(rounds).map(({ rolls }) => rolls.length)), 'roll'),
  ]
}
