import type { Cents } from '../../core/money'
import { at } from '../../core/result'

/** One row of the pay table. `from` counts rolls after the first, so a Natural is 0. */
export interface PayTier {
  from: number
  multiple: number
}

/** What a win at craps pays, in rising order of rolls. Each tier runs up to the next one's `from`. */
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

/** A win's multiple of the stake, or that it is the tier's. */
export type Pays = number | 'tiers'

/** The multiple for a win that comes `count` rolls after the first. */
export function multipleOf(pays: Pays, count: number): number {
  return pays === 'tiers' ? tierFor(count).multiple : pays
}

/** All that comes back on a win: the stake is not returned beside it. A multiple has two decimals at most. */
export function payoutFor(stake: Cents, count: number, pays: Pays = 'tiers'): Cents {
  return Math.floor((stake * Math.round(100 * multipleOf(pays, count))) / 100)
}
