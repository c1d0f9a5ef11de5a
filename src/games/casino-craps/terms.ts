import type { Dice } from '../../core/dice'
import { memoize } from '../../core/memoize'
import { DOLLAR, type Cents } from '../../core/money'

/** The totals that can be a point, and that have a box on the layout. */
export const BOXES = [4, 5, 6, 8, 9, 10] as const

/** A total that can be the point: 4, 5, 6, 8, 9 or 10. */
export type Box = (typeof BOXES)[number]

/** The table's point: null on the come-out. */
export type Point = Box | null

/** The totals that win a Pass or Come bet at once. */
export const NATURALS: readonly number[] = [7, 11]

/** The odds that a bet pays: `[7, 6]` pays 7 for every 6 staked. */
export type Ratio = readonly [number, number]

/** What the dice do to a bet. A total that is not listed leaves it where it is. */
export interface Terms {
  pays: Ratio
  wins?: readonly number[]
  loses?: readonly number[]
  pushes?: readonly number[]
  /** The winning totals that pay something else. */
  bonus?: Readonly<Record<number, Ratio>>
  /** A winning total loses unless a die shows this face. */
  face?: number
  /** The house takes 5% of this. */
  commission?: 'stake' | 'win'
  /** Any box number sends the bet to that box, under this name. */
  travels?: 'come' | 'dont-come'
  /** For odds: the most that may be bet, against the bet that they back. */
  multiple?: Ratio
  /**
   * The bet gathers totals, or points made, until it has them all or until `loses`. It is then paid
   * the prize for as many as it has, if there is one.
   */
  gathers?: {
    what: 'totals' | 'points'
    of: readonly number[]
    prizes: Readonly<Record<number, number>>
  }
}

/** Narrows a total to a box number. */
export function isBox(total: number): total is Box {
  return total >= 4 && total <= 10 && total !== 7
}

/** Whether the dice win a bet that does not gather. */
export function isWin({ wins, face }: Terms, [a, b]: Dice): boolean {
  return wins?.includes(a + b) === true && (!face || face === a || face === b)
}

/** The house's 5%, in twentieths of each `pays[1]` staked. */
function cutOf({ pays: [won, staked], commission }: Terms): number {
  return commission === 'stake' ? staked : commission === 'win' ? won : 0
}

/**
 * What a winning stake gains. It keeps to whole numbers until the one division, so that it rounds down
 * once, after any commission.
 */
export function winnings(terms: Terms, stake: Cents, total: number): Cents {
  const [won, staked] = terms.bonus?.[total] ?? terms.pays
  return Math.floor((stake * (20 * won - cutOf(terms))) / (20 * staked))
}

/** The commission on a stake, where it is paid with the bet. It rounds up to the cent. */
export function commissionOn(terms: Terms, stake: Cents): Cents {
  return Math.ceil((stake * cutOf(terms)) / (20 * terms.pays[1]))
}

/** The least stake on which every win is whole dollars: $6 for a bet that pays 7 to 6. */
export const properUnit = memoize((terms: Terms): Cents => {
  let unit = DOLLAR
  while (terms.wins?.some((total) => winnings(terms, unit, total) % DOLLAR)) unit += DOLLAR
  return unit
})
