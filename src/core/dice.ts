import { between, randomFrom, type GeneratorState, type Random } from './random'

/** The two faces of one roll, each 1 to 6. */
export type Dice = readonly [number, number]

/** Where rolls come from: a practice link's list first, then the generator. */
export interface Cup {
  listed: readonly Dice[]
  generator: GeneratorState
}

const FACES = [1, 2, 3, 4, 5, 6]

/** The 36 equally likely rolls. */
export const ALL_ROLLS: readonly Dice[] = FACES.flatMap((a) => FACES.map((b): Dice => [a, b]))

/** Every total that two dice can make, rising from 2 to 12. */
export const TOTALS: readonly number[] = [...new Set(ALL_ROLLS.map(totalOf))]

/** Rolls two fair dice. Reading them is `totalOf`'s job. */
export function rollDice(random: Random): Dice {
  return [between(random, 1, 6), between(random, 1, 6)]
}

/**
 * The total of a roll, which is both faces added together.
 *
 * @example
 * diceTotal([3, 4]) // 7
 */
export function totalOf(dice: Dice): number {
  return dice[0] + dice[1]
}

/** The next roll, and the cup that is left. */
export function shake({ listed, generator }: Cup): { dice: Dice; cup: Cup } {
  const [next, ...rest] = listed
  if (next) return { dice: next, cup: { listed: rest, generator } }
  const random = randomFrom(generator)
  const dice = rollDice(random)
  return { dice, cup: { listed, generator: random.getState() } }
}

/** The input of both dice machines. Whatever is left out takes its usual value. */
export type DiceSetup = Partial<Cup & { money: number }>
