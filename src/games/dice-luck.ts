import type { Cup, DiceSetup } from '../core/dice'

/** `Editing['luck']` for a game whose context has a `cup`. `rolls` are written as in a link. */
export function diceLuck<Context extends { cup: Cup }>(
  ...rolls: string[]
): {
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
      rolls.map((roll) => [roll, `${Number(roll[0]) + Number(roll[1])} comes`]),
    ),
    rig: (context, setup) => ({ ...context, cup: { ...context.cup, listed: setup?.listed ?? [] } }),
    left: ({ cup }) => cup.listed.length,
  }
}
