import { ALL_ROLLS, totalOf, TOTALS, type Cup, type Dice, type DiceSetup } from '../core/dice'
import type { ActionRun, ChanceCase, DetailsRead, Facts } from '../explorer/explorable'
import type { Parameter } from './editing'

/** The parameters of the guard `isTotal`. */
export const IS_TOTAL: Record<string, Parameter> = {
  totals: {
    wants: 'a list of totals from 2 to 12, such as [2, 3, 12]',
    accepts: (value) =>
      Array.isArray(value) &&
      value.length > 0 &&
      value.every((one: number) => TOTALS.includes(one)),
    isRequired: true,
  },
}

/** The detail that a chart reads when it looks at each die, and not just their total. */
export const FACES = 'the faces'

/** The detail that a chart reads when it looks at each die of an earlier roll. */
export const LAST_DICE = 'Last dice'

/** One roll of each total, as in a link. The likeliest to matter come first, and so are in the shortest runs. */
const ROLLS = ['22', '23', '34', '56', '11', '12', '66', '24', '35', '45', '46']

/** The total of a roll that is written as in a link, such as `34`. */
export function totalIn(item: string): number {
  return Number(item[0]) + Number(item[1])
}

const readsFaces = (read: DetailsRead): boolean => FACES in read || LAST_DICE in read

const BY_TOTAL = ROLLS.map((item) => ({
  item,
  words: `${totalIn(item)} comes`,
  ways: ALL_ROLLS.filter((dice) => totalOf(dice) === totalIn(item)).length,
}))
const BY_FACES = [...new Set([...ROLLS, ...ALL_ROLLS.map((dice) => dice.join(''))])].map(
  (item) => ({
    item,
    words: `${[...item].join(' and ')} come`,
    ways: 1,
  }),
)

/** How a game whose context has a `cup` rolls. `rolled` gives the dice that an action threw, if it threw any. */
export function diceChance<Context extends { cup: Cup; point: number | null }>(
  rolled: (run: ActionRun<Context>) => Dice | null | undefined,
): {
  parameter: string
  separator: string
  cases(read: DetailsRead): ChanceCase[]
  rig(context: Context, setup?: DiceSetup): Context
  fell(run: ActionRun<Context>, read: DetailsRead): Facts | undefined
} {
  return {
    parameter: 'dice',
    separator: ',',
    cases: (read) => (readsFaces(read) ? BY_FACES : BY_TOTAL),
    rig(context, setup) {
      // Each roll is a new object, so that a guard's reading of an earlier one can be told.
      const listed = setup?.listed?.map(([first, second]): Dice => [first, second]) ?? []
      return { ...context, cup: { ...context.cup, listed } }
    },
    fell(run, read): Facts | undefined {
      const dice = rolled(run)
      if (!dice) return undefined
      const Total = totalOf(dice) === run.before.point ? 'the Point' : totalOf(dice)
      if (!readsFaces(read)) return { Total }
      return { Total, Doubles: dice[0] === dice[1], 'First die': dice[0], 'Second die': dice[1] }
    },
  }
}
