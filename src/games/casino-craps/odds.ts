import Fraction from 'fraction.js'
import { ALL_ROLLS, TOTALS, totalOf, type Dice } from '../../core/dice'
import { DOLLAR, type Cents } from '../../core/money'
import { meanReturn, type Payout } from '../../core/payouts'
import type { Review } from '../../core/review'
import { resized, totalStaked } from './layout'
import type { CasinoRound } from './rules'
import { isResolved, settleAsUsual, sumUp, type Layout } from './settle'
import { spotOf, termsOf, type SpotId } from './spots'
import { USUAL_RULES, type TableRules } from './table-rules'
import { BOXES, type Point } from './terms'

/** A stake at which no bet's winnings are rounded. */
export const EXACT_STAKE: Cents = 30 * DOLLAR

/** The chance of each end: a gain, or coming back round to a table that is still being followed. */
type Ends = Map<Cents | string, Fraction>

/** Follows a table's one bet through `settle` until it is played out. */
function endsOf(layout: Layout, followed: Map<string, Ends | null>): Ends {
  const name = JSON.stringify([layout.point, layout.bets])
  const known = followed.get(name)
  if (known !== undefined) return known ?? new Map([[name, new Fraction(1)]])
  followed.set(name, null)

  // Rolls that lead to the same place are followed once.
  const branches = new Map<string, { rolls: number; next: Layout | Cents }>()
  for (const dice of ALL_ROLLS) {
    const after = settleAsUsual(layout, dice)
    const item = after.items.find(isResolved)
    // Unless it counts points, a bet that outlasts its point is no different at the next one.
    const countsPoints = after.bets.some(
      ({ spot }) => termsOf(spot, after).gathers?.what === 'points',
    )
    const next = item?.net ?? {
      ...after,
      point: countsPoints ? after.point : (layout.point ?? after.point),
    }
    const key = JSON.stringify(typeof next === 'number' ? next : [next.point, next.bets])
    branches.set(key, { rolls: (branches.get(key)?.rolls ?? 0) + 1, next })
  }
  const ends: Ends = new Map()
  for (const { rolls, next } of branches.values()) {
    const onward: Ends =
      typeof next === 'number' ? new Map([[next, new Fraction(1)]]) : endsOf(next, followed)
    for (const [end, chance] of onward)
      ends.set(end, chance.mul(rolls, ALL_ROLLS.length).add(ends.get(end) ?? 0))
  }

  // Coming back here settles nothing, which shares its chance among the other ends.
  const leaving = new Fraction(1).sub(ends.get(name) ?? 0)
  ends.delete(name)
  for (const [end, chance] of ends) ends.set(end, chance.div(leaving))
  if ([...ends.keys()].every((end) => typeof end === 'number')) followed.set(name, ends)
  else followed.delete(name)
  return ends
}

/** How a bet put down now can end. Only line odds depend on which point is on. */
export function payoutsOf(spot: SpotId, rules = USUAL_RULES, point: Point = BOXES[0]): Payout[] {
  const { opens } = spotOf(spot)
  const table = {
    point: opens === 'come-out' || opens === 'new-shooter' ? null : point,
    bets: [],
    rules,
  }
  const bets = [resized(table, spot, EXACT_STAKE)]
  const cost = totalStaked(bets)
  return [...endsOf({ ...table, bets }, new Map())]
    .sort(([a], [b]) => Number(b) - Number(a))
    .map(([gain, chance]) => ({ returns: new Fraction(cost + Number(gain), cost), chance }))
}

const edges = new Map<string, Fraction>()

/** The house's share of each bet played out, pushes counted. A travelled bet keeps its first edge. */
export function houseEdge(id: SpotId, rules: TableRules = USUAL_RULES): Fraction {
  const spot = spotOf(id).opens === 'travelled' ? (id.replace(/-\d+$/, '') as SpotId) : id
  const key = `${spot} ${rules.field} ${rules.commission}`
  const edge = edges.get(key) ?? new Fraction(1).sub(meanReturn(payoutsOf(spot, rules)))
  edges.set(key, edge)
  return edge
}

/** What the next roll would gain. A total has several rows when the way it is made changes its result. */
export interface Prospect {
  total: number
  /** `any`, `hard`, `easy`, or two faces such as `1-4`. */
  way: string
  /** Out of 36. */
  rolls: number
  net: Cents
}

/** From the broadest to the finest. */
const WAYS: ((dice: Dice) => string)[] = [
  () => 'any',
  ([a, b]) => (a === b ? 'hard' : 'easy'),
  (dice) => dice.toSorted().join('-'),
]

/** Settles the layout against every roll. */
export function prospectsOf(layout: Layout): Prospect[] {
  return TOTALS.flatMap((total) => {
    const all = ALL_ROLLS.filter((dice) => totalOf(dice) === total)
      .sort(([a, b], [c, d]) => Math.abs(a - b) - Math.abs(c - d))
      .map((dice) => ({ dice, net: sumUp(settleAsUsual(layout, dice).items).net }))
    const wayOf = WAYS.find((way) =>
      all.every((one) =>
        all.every((other) => way(one.dice) !== way(other.dice) || one.net === other.net),
      ),
    )
    const rows = new Map<string, Prospect>()
    for (const { dice, net } of all) {
      const way = wayOf?.(dice) ?? 'any'
      rows.set(way, { total, way, rolls: (rows.get(way)?.rolls ?? 0) + 1, net })
    }
    return [...rows.values()]
  })
}

/** Each bet played out was expected to lose its edge. No bet is marked as a misplay. */
export function reviewCasinoRound({ items, rules }: CasinoRound): Review {
  const edge = items
    .filter(isResolved)
    .reduce((total, { spot, stake }) => total + stake * houseEdge(spot, rules).valueOf(), 0)
  return { decisions: 0, bestMoves: 0, expected: -edge, cost: 0 }
}
