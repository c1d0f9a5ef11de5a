import { totalOf, type Dice } from '../../core/dice'
import type { Cents } from '../../core/money'
import { usualCall, type Call } from './calls'
import { spotOf, termsOf, type OnCall, type SpotId } from './spots'
import type { TableRules } from './table-rules'
import { isBox, isWin, winnings, type Point, type Terms } from './terms'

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

/** The table after a roll, with every bet that it settled or moved itemised, and the point that the call leaves. */
export interface Settlement extends Layout {
  items: Item[]
  /** All that goes back to the player: winnings, and the stakes that came down unbeaten. */
  paid: Cents
}

function nextPoint(point: Point, total: number, call: Call): Point {
  if (call === 'point-set') return isBox(total) ? total : null
  return call === 'roll-on' ? point : null
}

/** Whether a bet plays on come-out rolls. */
export function worksOnComeOut({ spot, isTurned }: Bet): boolean {
  return (spotOf(spot).comeOut === 'off') === Boolean(isTurned)
}

/** Whether a bet sits out the next roll. */
export function isOff(bet: Bet, point: Point): boolean {
  return point === null && !worksOnComeOut(bet)
}

/** The bet with the total that was rolled, or the point that was made, among its hits, if that counts and is new. */
function withHit(bet: Bet, { gathers }: Terms, total: number, made: Point): Bet {
  const hit = gathers?.what === 'points' ? made : total
  if (!hit || !gathers?.of.includes(hit) || bet.hits?.includes(hit)) return bet
  return { ...bet, hits: [...(bet.hits ?? []), hit].sort((a, b) => a - b) }
}

/** What a bet that gathers is paid if it is complete or has ended, or else 0. */
function prizeFor({ stake, hits = [] }: Bet, { gathers }: Terms, hasEnded: boolean): Cents {
  const isDue = hasEnded || hits.length === gathers?.of.length
  return isDue ? stake * (gathers?.prizes[hits.length] ?? 0) : 0
}

function resultByDice(terms: Terms, dice: Dice, total: number): Item['result'] | null {
  if (isWin(terms, dice)) return 'won'
  if (terms.loses?.includes(total) || terms.wins?.includes(total)) return 'lost'
  if (terms.pushes?.includes(total)) return 'pushed'
  return terms.travels && isBox(total) ? 'moved' : null
}

/** A barred total, such as Don't Pass's 12, turns a win into a push. */
function resultByCall(
  onCall: OnCall,
  call: Call,
  terms: Terms,
  total: number,
): Item['result'] | null {
  const result = onCall[call] ?? null
  return result === 'won' && terms.pushes?.includes(total) ? 'pushed' : result
}

/**
 * Settles every bet on one roll: the line bets and Fire by the call, and the rest by the dice. A win pays the
 * same whenever commission is taken: a fee that was paid up front is used, and the next comes out of the win.
 */
export function settle(layout: Layout, dice: Dice, call: Call): Settlement {
  const { point, rules } = layout
  const total = totalOf(dice)
  const bets: Bet[] = []
  const items: Item[] = []
  let paid = 0
  for (const before of layout.bets) {
    const { id, backs, staysUp, onCall } = spotOf(before.spot)
    const terms = termsOf(id, layout)
    const bet = withHit(before, terms, total, call === 'point-made' ? point : null)
    let result = onCall
      ? resultByCall(onCall, call, terms, total)
      : resultByDice(terms, dice, total)
    const prize = prizeFor(bet, terms, result === 'lost')
    if (prize) result = 'won'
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
  return { point: nextPoint(point, total, call), bets, rules, items, paid }
}

/** Settles a roll as the standard chart would, for the lab and the coach. */
export function settleAsUsual(layout: Layout, dice: Dice): Settlement {
  return settle(layout, dice, usualCall(layout.point, dice))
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
