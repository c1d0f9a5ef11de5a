import { totalOf, type Dice } from '../dice'
import type { Cents } from '../money'
import { at } from '../result'

/** One row of the pay table. `from` counts rolls after the first, so a Natural is 0. */
export interface PayTier {
  from: number
  multiple: number
}

/** In rising order; each tier runs up to the next one's `from`. */
export const PAY_TIERS: readonly PayTier[] = [
  { from: 0, multiple: 3 },
  { from: 1, multiple: 1.5 },
  { from: 5, multiple: 2 },
  { from: 9, multiple: 5 },
]

/** The tier of a win that comes `count` rolls after the first. */
export function tierFor(count: number): PayTier {
  let reached = at(PAY_TIERS, 0)
  for (const tier of PAY_TIERS) if (tier.from <= count) reached = tier
  return reached
}

/** All that comes back on a win: the stake is not returned beside it. */
export function payoutFor(stake: Cents, count: number): Cents {
  return Math.floor(stake * tierFor(count).multiple)
}

/** What one roll does to a game. */
export type RollEffect = 'win' | 'lose' | 'roll-on'

/** A `point` of null means that this is the first roll. */
export function judgeRoll(point: number | null, total: number): RollEffect {
  const sevenOrEleven = total === 7 || total === 11
  if (point === null) return sevenOrEleven ? 'win' : 'roll-on'
  if (total === point) return 'win'
  return sevenOrEleven ? 'lose' : 'roll-on'
}

/** Plays a game's rolls until one ends it: its Point, its end, and how many rolls that took. */
export function followRolls(rolls: readonly Dice[]): {
  point: number | null
  end: RollEffect
  played: number
} {
  let point: number | null = null
  for (const [index, dice] of rolls.entries()) {
    const end = judgeRoll(point, totalOf(dice))
    if (end !== 'roll-on') return { point, end, played: index + 1 }
    point ??= totalOf(dice)
  }
  return { point, end: 'roll-on', played: rolls.length }
}
