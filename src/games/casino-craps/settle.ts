import { totalOf, type Dice } from '../../core/dice'
import type { Cents } from '../../core/money'
import { isBox, NATURALS, spotOf, termsOf, type Point, type SpotId, type Terms } from './spots'

/** The chips on one spot. */
export interface Bet {
  spot: SpotId
  stake: Cents
}

/** The table between rolls. No spot appears twice. */
export interface Layout {
  point: Point
  bets: readonly Bet[]
}

/** What a roll can do to a bet. `returned` is for odds that were off. */
export const RESULTS = ['won', 'lost', 'pushed', 'returned', 'moved'] as const

/** What a roll did to one bet. `net` is its gain or loss. */
export interface Item extends Bet {
  result: (typeof RESULTS)[number]
  net: Cents
}

/** The table after a roll, with every bet that the roll touched itemised. */
export interface Settlement extends Layout {
  items: Item[]
  /** All that goes back to the player: winnings, and the stakes that came down unbeaten. */
  paid: Cents
}

/** Whole numbers until the one division, so that it rounds down once, after any commission. */
function winnings(
  { pays: [won, staked], commission, doubles }: Terms,
  stake: Cents,
  total: number,
): Cents {
  const cut = commission === 'stake' ? staked : commission === 'win' ? won : 0
  const twentieths = 20 * won * (doubles?.includes(total) ? 2 : 1) - cut
  return Math.floor((stake * twentieths) / (20 * staked))
}

function resultOf(terms: Terms, dice: Dice, total: number): Item['result'] | null {
  if (terms.wins?.includes(total)) return terms.hard && dice[0] !== dice[1] ? 'lost' : 'won'
  if (terms.loses?.includes(total)) return 'lost'
  if (terms.pushes?.includes(total)) return 'pushed'
  if (terms.returns?.includes(total)) return 'returned'
  return terms.travels && isBox(total) ? 'moved' : null
}

/** What a roll means for the puck, as the stickman calls it. */
export type Call = 'natural' | 'craps' | 'point-set' | 'point-made' | 'seven-out' | 'roll-on'

/** The chart's branches, the puck and the wording all follow this. */
export function callOf(point: Point, total: number): Call {
  if (point !== null) return total === point ? 'point-made' : total === 7 ? 'seven-out' : 'roll-on'
  if (isBox(total)) return 'point-set'
  return NATURALS.includes(total) ? 'natural' : 'craps'
}

function nextPoint(point: Point, total: number): Point {
  if (point === null) return isBox(total) ? total : null
  return callOf(point, total) === 'roll-on' ? point : null
}

/** Settles every bet on one roll. The table, the coach and the lab all call this. */
export function settle({ point, bets: before }: Layout, dice: Dice): Settlement {
  const total = totalOf(dice)
  const bets: Bet[] = []
  const items: Item[] = []
  let paid = 0
  for (const bet of before) {
    const spot = spotOf(bet.spot)
    const terms = termsOf(spot, point)
    const result = resultOf(terms, dice, total)
    if (result === null) {
      bets.push(bet)
      continue
    }
    const { stake } = bet
    const net = result === 'won' ? winnings(terms, stake, total) : result === 'lost' ? -stake : 0
    items.push({ spot: bet.spot, stake, result, net })
    if (result === 'moved') {
      // Whatever was in that box has just won or lost on the same total, so the box is empty.
      bets.push({ spot: `${terms.travels}-${total}` as SpotId, stake })
    } else if (result === 'won' && spot.staysUp) {
      bets.push(bet)
      paid += net
    } else {
      paid += stake + net
    }
  }
  return { point: nextPoint(point, total), bets, items, paid }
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
