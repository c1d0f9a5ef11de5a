import Fraction from 'fraction.js'
import type { CasinoRound } from './rules'
import { whyClosed } from './layout'
import { isResolved, settle, sumUp, type Layout } from './settle'
import { BOXES, spotOf, type Point, type SpotId } from './spots'
import { ALL_ROLLS, totalOf, type Dice } from '../../core/dice'
import { DOLLAR, type Cents } from '../../core/money'
import { meanReturn, sum, type Payout } from '../../core/payouts'
import type { Review } from '../../core/review'

/** A stake at which no bet's winnings are rounded. */
export const EXACT_STAKE: Cents = 30 * DOLLAR

/** Follows one bet over the 36 rolls until it is played out, and returns each gain's chance. */
function gainsOf(spot: SpotId, point: Point): [Cents, Fraction][] {
  const branches = ALL_ROLLS.flatMap((dice): [Cents, Fraction][][] => {
    const after = settle({ point, bets: [{ spot, stake: EXACT_STAKE }] }, dice)
    const [item] = after.items
    if (item && isResolved(item)) return [[[item.net, new Fraction(1)]]]
    // A bet that outlasts the point is merely off until the next one, so the first can be held.
    const next = { spot: after.bets[0]?.spot ?? spot, point: point ?? after.point }
    return next.spot === spot && next.point === point ? [] : [gainsOf(next.spot, next.point)]
  })
  // Rolls that change nothing are left out, which shares their chance among the others.
  return branches.flat().map(([gain, chance]) => [gain, chance.div(branches.length)])
}

/** How a bet put down now can end. Only line odds depend on which point is on. */
export function payoutsOf(spot: SpotId, point: Point = BOXES[0]): Payout[] {
  const gains = gainsOf(
    spot,
    whyClosed({ point, bets: [] }, spot) === 'needs-come-out' ? null : point,
  )
  return [...new Set(gains.map(([gain]) => gain))]
    .sort((a, b) => b - a)
    .map((gain) => ({
      returns: new Fraction(EXACT_STAKE + gain, EXACT_STAKE),
      chance: sum(gains.filter(([other]) => other === gain).map(([, chance]) => chance)),
    }))
}

const edges = new Map<SpotId, Fraction>()

/** The house's share of each bet played out, pushes counted. A travelled bet keeps its first edge. */
export function houseEdge(id: SpotId): Fraction {
  const spot = spotOf(id).opens === 'travelled' ? (id.replace(/-\d+$/, '') as SpotId) : id
  const edge = edges.get(spot) ?? new Fraction(1).sub(meanReturn(payoutsOf(spot)))
  edges.set(spot, edge)
  return edge
}

/** What the next roll would gain. A total has two rows when a pair changes its result. */
export interface Prospect {
  total: number
  way: 'any' | 'hard' | 'easy'
  /** Out of 36. */
  rolls: number
  net: Cents
}

/** Settles the layout against every roll. */
export function prospectsOf(layout: Layout): Prospect[] {
  const netOf = (dice: Dice): Cents => sumUp(settle(layout, dice).items).net
  const all = ALL_ROLLS.map((dice) => ({
    total: totalOf(dice),
    isPair: dice[0] === dice[1],
    net: netOf(dice),
  }))
  return [...new Set(all.map(({ total }) => total))].flatMap((total): Prospect[] => {
    const rolls = all.filter((roll) => roll.total === total)
    const hard = rolls.find(({ isPair }) => isPair)
    const easy = rolls.find(({ isPair }) => !isPair)
    if (!hard || !easy || hard.net === easy.net)
      return [{ total, way: 'any', rolls: rolls.length, net: (hard ?? easy)?.net ?? 0 }]
    return [
      { total, way: 'hard', rolls: 1, net: hard.net },
      { total, way: 'easy', rolls: rolls.length - 1, net: easy.net },
    ]
  })
}

/** Each bet played out was expected to lose its edge. No bet is marked as a misplay. */
export function reviewCasinoRound({ items }: CasinoRound): Review {
  const edge = items
    .filter(isResolved)
    .reduce((total, { spot, stake }) => total + stake * houseEdge(spot).valueOf(), 0)
  return { decisions: 0, bestMoves: 0, expected: -edge, cost: 0 }
}
