import { shake, totalOf, type Cup, type Dice, type DiceSetup } from '../../core/dice'
import { DOLLAR, type Cents } from '../../core/money'
import { randomGenerator } from '../../core/random'
import type { Round } from '../../core/round'
import { usualCall, type Call } from './calls'
import { totalStaked, usuallyOpen, type Closure, type Opening, type BettingState } from './layout'
import type { Spread } from './plans'
import { settle, sumUp, type Bet, type Item, type Layout } from './settle'
import { afterRoll, FIRST_SHOOTER, freshnessOf, NO_HAND, type Shooter } from './shooter'
import type { SpotId } from './spots'
import { rulesQuery, USUAL_RULES, type TableRules } from './table-rules'
import { isBox, type Point } from './terms'

/** What a new account holds. */
export const STARTING_MONEY: Cents = 1000 * DOLLAR

/** The chips in the rack, smallest first. */
export const CHIPS: readonly Cents[] = [1, 5, 25, 100].map((dollars) => dollars * DOLLAR)

/** One roll and what it did. `point` is the point that it was rolled for. */
export interface Roll {
  dice: Dice
  point: Point
  items: readonly Item[]
  /** Left out if it was the usual one. */
  call?: Call
}

/** A round here is one roll. Its `stake` counts only the bets that it played out. */
export interface CasinoRound extends Round, Roll {
  /** Left out if they were the usual ones. */
  rules?: TableRules
}

/** What the table has to say, as a code that the view puts into words. */
export type CasinoMessage =
  | { code: 'place-bets' | 'rolled' | 'refused-broke' | 'rules-set' }
  | { code: 'placed'; spot: SpotId; amount: Cents; isRaised?: true }
  | { code: 'turned'; spot: SpotId }
  | {
      code: 'undone' | 'taken-down' | 'reduced' | 'odds' | 'pressed' | Spread
      spots: readonly SpotId[]
      amount: Cents
    }
  | { code: 'repeated'; amount: Cents; skipped: readonly SpotId[] }
  | { code: 'refused-closed'; spot: SpotId; why: Closure }
  | { code: 'refused-limit'; spot: SpotId; limit: Cents }
  | { code: 'refused-money'; amount: Cents }

/** The casino chart's context: plain JSON, with the dice to come in `cup`. */
export interface CasinoGame extends Layout {
  /** The money that is not on the table. */
  money: Cents
  /** For each move since the last roll, the bets that it changed, as they were before it. */
  undo: readonly (readonly Bet[])[]
  /** The bets as they were before the last roll, for Repeat and Press. */
  earlier: readonly Bet[]
  /** What the chart's state has opened. */
  open: readonly Opening[]
  /** Dice that have landed, until the chart makes its call. */
  thrown: Dice | null
  last: Roll | null
  shooter: Shooter
  cup: Cup
  message: CasinoMessage
}

/** The casino machine's input. `pass` is a stake that starts on the Pass Line, out of the money. */
export type CasinoSetup = DiceSetup & { pass?: Cents; rules?: TableRules }

/** A table on the come-out, with a new shooter. */
export function openGame({ pass = 0, ...setup }: CasinoSetup = {}): CasinoGame {
  return {
    money: (setup.money ?? STARTING_MONEY) - pass,
    point: null,
    bets: pass ? [{ spot: 'pass', stake: pass }] : [],
    rules: setup.rules ?? USUAL_RULES,
    undo: [],
    earlier: [],
    open: usuallyOpen(null),
    thrown: null,
    last: null,
    shooter: FIRST_SHOOTER,
    cup: { listed: setup.listed ?? [], generator: setup.generator ?? randomGenerator() },
    message: { code: 'place-bets' },
  }
}

/** Fresh money and a new shooter. The rules, the best hand and the dice to come stay as they are. */
export function resetAccount({ cup, rules, shooter }: CasinoGame): CasinoGame {
  return { ...openGame({ ...cup, rules }), shooter: { ...shooter, hand: NO_HAND, recent: [] } }
}

/** The part of a game that decides which bets may go down and come down. */
export function tableOf({
  point,
  bets,
  rules,
  shooter,
  open,
}: Layout & Pick<BettingState, 'open'> & { shooter: Shooter }): BettingState {
  return { point, bets, rules, open, fresh: freshnessOf(shooter) }
}

/** The money and the chips on the table together. */
export function worthOf({ money, bets }: Pick<CasinoGame, 'money' | 'bets'>): Cents {
  return money + totalStaked(bets)
}

/** Whether the player has under $1 in all, so that no chip can ever be placed. */
export function isBroke(game: Pick<CasinoGame, 'money' | 'bets'>): boolean {
  return worthOf(game) < DOLLAR
}

/** The latest dice, settled or not, with the point that they were rolled for. */
export function rollShowing({
  thrown,
  point,
  last,
}: CasinoGame): Pick<Roll, 'dice' | 'point' | 'call'> | null {
  return thrown ? { dice: thrown, point } : last
}

/** The call that was made on a roll, or else the usual one. */
export function callIn({ dice, point, call }: Pick<Roll, 'dice' | 'point' | 'call'>): Call {
  return call ?? usualCall(point, dice)
}

/** The stickman's call on the latest roll, or null if there has been no roll. */
export function lastCall(game: CasinoGame): Call | null {
  const latest = rollShowing(game)
  return latest && callIn(latest)
}

type Settled = 'money' | 'bets' | 'undo' | 'earlier' | 'thrown' | 'last' | 'shooter' | 'message'

/** Settles the line by the call, and every other bet by the dice. The puck stays where it is. */
export function settleRoll(game: CasinoGame, given?: Call): Pick<CasinoGame, Settled> {
  const { thrown: dice, point } = game
  if (!dice) return game
  const usual = usualCall(point, dice)
  const call = given ?? usual
  const { bets, items, paid } = settle(game, dice, call)
  const last = { dice, point, items, ...(call !== usual && { call }) }
  return {
    money: game.money + paid,
    bets,
    undo: [],
    earlier: game.bets,
    thrown: null,
    last,
    shooter: afterRoll(game.shooter, point, dice, call),
    message: { code: 'rolled' },
  }
}

/** The number that the puck goes on: the total showing, unless it is on a number already. */
export function pointFor(game: CasinoGame): Point {
  const total = totalOf(rollShowing(game)?.dice ?? [0, 0])
  return game.point ?? (isBox(total) ? total : null)
}

/** Whether the last call left a point on. */
export function isPointCalled({ last }: CasinoGame): boolean {
  return last !== null && callIn(last) === (last.point ? 'roll-on' : 'point-set')
}

/** A whole roll by the usual rules: it rolls, calls, settles, moves the puck and opens the bets. */
export function rollAndSettle(game: CasinoGame): CasinoGame {
  const { dice, cup } = shake(game.cup)
  const rolled = { ...game, thrown: dice, cup }
  const settled = { ...rolled, ...settleRoll(rolled) }
  const point = isPointCalled(settled) && !isBroke(settled) ? pointFor(settled) : null
  return { ...settled, point, open: usuallyOpen(point) }
}

/** The record of the roll just settled. */
export function roundOf(game: CasinoGame): CasinoRound {
  const { last, rules } = game
  if (!last) throw new Error('No roll has been settled')
  const isUsual = Object.keys(rulesQuery(rules)).length === 0
  return { ...sumUp(last.items), money: worthOf(game), ...last, ...(isUsual ? {} : { rules }) }
}
