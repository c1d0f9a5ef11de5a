import { totalOf, TOTALS, type Dice } from '../../core/dice'
import type { Cents } from '../../core/money'
import { spotOf, termsOf, type SpotId } from './spots'
import type { TableRules } from './table-rules'
import { isBox, isWin, NATURALS, winnings, type Point, type Terms } from './terms'

/** The chips on one spot. */
export interface Bet {
  spot: SpotId
  stake: Cents
  /** Commission that was paid up front. It is lost with the bet, and comes down with it. */
  fee?: Cents
  /** The player has turned it on for the come-out, or off, against what is usual for its spot. */
  isTurned?: true
  /** What a bet that gathers has so far, rising. */
  hits?: readonly number[]
}

/** The table between rolls. No spot appears twice. */
export interface Layout {
  point: Point
  bets: readonly Bet[]
  rules: TableRules
}

/** What a roll can do to a bet. `returned` is for odds that were off. */
export const RESULTS = ['won', 'lost', 'pushed', 'returned', 'moved'] as const

/** What a roll did to one bet. `stake` is all that it had at risk, and `net` its gain or loss. */
export interface Item {
  spot: SpotId
  stake: Cents
  result: (typeof RESULTS)[number]
  net: Cents
}

/** The table after a roll, with every bet that it settled or moved itemised, and the point as it usually would be. */
export interface Settlement extends Layout {
  items: Item[]
  /** All that goes back to the player: winnings, and the stakes that came down unbeaten. */
  paid: Cents
}

/** Every call that the stickman can make. */
export const CALLS = [
  'natural',
  'craps',
  'point-set',
  'point-made',
  'seven-out',
  'roll-on',
] as const

/** What a roll means for the line and the puck. */
export type Call = (typeof CALLS)[number]

/** The usual call, which the lab and the coach reckon on. A table's is made by its chart, and a test holds the two together. */
export function callOf(point: Point, total: number): Call {
  if (point !== null) return total === point ? 'point-made' : total === 7 ? 'seven-out' : 'roll-on'
  if (isBox(total)) return 'point-set'
  return NATURALS.includes(total) ? 'natural' : 'craps'
}

/** The bets that the call decides. The dice decide every other bet. */
const ON_THE_CALL: readonly SpotId[] = ['pass', 'dont-pass', 'pass-odds', 'dont-pass-odds', 'fire']

/** A total that usually gets this call, and so settles the line as the call should. */
function totalFor(call: Call, point: Point, total: number): number {
  if (call === callOf(point, total)) return total
  return (
    TOTALS.find(
      (one) => callOf(point, one) === (call === 'roll-on' && !point ? 'point-set' : call),
    ) ?? total
  )
}

function nextPoint(point: Point, total: number): Point {
  if (point === null) return isBox(total) ? total : null
  return callOf(point, total) === 'roll-on' ? point : null
}

/** Whether a bet plays on come-out rolls. */
export function worksOnComeOut({ spot, isTurned }: Bet): boolean {
  return (spotOf(spot).comeOut === 'off') === Boolean(isTurned)
}

/** Whether a bet sits out the next roll. */
export function isOff(bet: Bet, point: Point): boolean {
  return point === null && !worksOnComeOut(bet)
}

/** The bet with this roll's total among its hits, if it counts and is new. */
function withHit(bet: Bet, { gathers }: Terms, point: Point, total: number): Bet {
  const counts = gathers?.of.includes(total) && (gathers.what === 'totals' || total === point)
  if (!counts || bet.hits?.includes(total)) return bet
  return { ...bet, hits: [...(bet.hits ?? []), total].sort((a, b) => a - b) }
}

/** What a bet that gathers is paid if it ends on this roll, or 0. */
function prizeFor({ stake, hits = [] }: Bet, { gathers, loses }: Terms, total: number): Cents {
  const ends = hits.length === gathers?.of.length || loses?.includes(total)
  return ends ? stake * (gathers?.prizes[hits.length] ?? 0) : 0
}

function resultOf(terms: Terms, dice: Dice, total: number): Item['result'] | null {
  if (isWin(terms, dice)) return 'won'
  if (terms.loses?.includes(total) || terms.wins?.includes(total)) return 'lost'
  if (terms.pushes?.includes(total)) return 'pushed'
  return terms.travels && isBox(total) ? 'moved' : null
}

/**
 * Settles every bet on one roll. The table, the coach and the lab all call this. A win pays the same
 * whenever commission is taken: a fee that was paid up front is used, and the next comes out of the win.
 */
export function settle(layout: Layout, dice: Dice, call?: Call): Settlement {
  const { point, rules } = layout
  const rolled = totalOf(dice)
  const called = call ? totalFor(call, point, rolled) : rolled
  const bets: Bet[] = []
  const items: Item[] = []
  let paid = 0
  for (const before of layout.bets) {
    const { id, backs, staysUp } = spotOf(before.spot)
    const terms = termsOf(id, layout)
    const isCalled = called !== rolled && ON_THE_CALL.includes(id)
    const total = isCalled ? called : rolled
    const bet = withHit(before, terms, point, total)
    const prize = prizeFor(bet, terms, total)
    let result = prize
      ? 'won'
      : resultOf(terms, isCalled ? [Math.floor(total / 2), Math.ceil(total / 2)] : dice, total)
    // Odds that are off go home when their bet is settled. Anything else that is off just waits.
    if (result && isOff(bet, point)) result = backs ? 'returned' : null
    if (result === null) {
      bets.push(bet)
      continue
    }
    const stake = bet.stake + (bet.fee ?? 0)
    const net =
      result === 'won' ? prize || winnings(terms, bet.stake, total) : result === 'lost' ? -stake : 0
    items.push({ spot: id, stake, result, net })
    if (result === 'moved') {
      // Whatever was in that box has just won or lost on the same total, so the box is empty.
      bets.push({ spot: `${terms.travels}-${total}` as SpotId, stake })
    } else if (result === 'won' && staysUp) {
      bets.push(bet)
      paid += net
    } else {
      paid += stake + net
    }
  }
  return { point: nextPoint(point, rolled), bets, rules, items, paid }
}

/** Whether a bet was played out. One that moved or was handed back was not. */
export function isResolved({ result }: Item): boolean {
  return result !== 'moved' && result !== 'returned'
}

/** The stakes that a roll played out, and what they gained in all. */
export function sumUp(items: readonly Item[]): { stake: Cents; net: Cents } {
  let stake = 0
  let net = 0
  for (const item of items) {
    if (isResolved(item)) stake += item.stake
    net += item.net
  }
  return { stake, net }
}
