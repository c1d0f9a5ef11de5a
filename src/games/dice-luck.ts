import { TOTALS, type Cup, type DiceSetup } from '../core/dice'
import type { Parameter } from './editing'

/** The parameters of `isTotal`. */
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

/** One roll of each total, as in a link. The likeliest to matter come first, and so are in the shortest runs. */
const ROLLS = ['22', '23', '34', '56', '11', '12', '66', '24', '35', '45', '46']

/** `Editing['luck']` for a game whose context has a `cup`. */
export function diceLuck<Context extends { cup: Cup }>(): {
  parameter: string
  separator: string
  cases: Record<string, string>
  rig(context: Context, setup?: DiceSetup): Context
  left(context: Context): number
} {
  return {
    parameter: 'dice',
    separator: ',',
    cases: Object.fromEntries(
      ROLLS.map((roll) => [roll, `${Number(roll[0]) + Number(roll[1])} comes`]),
    ),
    rig: (context, setup) => ({ ...context, cup: { ...context.cup, listed: setup?.listed ?? [] } }),
    left: ({ cup }) => cup.listed.length,
  }
}
