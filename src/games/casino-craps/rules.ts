import { shake, totalOf, type Cup, type Dice, type DiceSetup } from '../../core/dice'
import { DOLLAR, type Cents } from '../../core/money'
import { DEMO_GENERATOR } from '../../core/random'
import type { Round } from '../../core/round'
import { addStake, isRemovable, limitOn, planRepeat, stakeOn, totalStaked } from './layout'
import { whyClosed, withOdds, type Closure } from './layout'
import { callOf, settle, sumUp, type Bet, type Call, type Item, type Layout } from './settle'
import { isSpotId, type Point, type SpotId } from './spots'

/** What a new account holds. */
export const STARTING_MONEY: Cents = 1000 * DOLLAR

/** The only amounts that one press can place, smallest first. */
export const CHIPS: readonly Cents[] = [1, 5, 25, 100].map((dollars) => dollars * DOLLAR)

/** One roll and what it did. `point` is the point that it was rolled for. */
export interface Roll {
  dice: Dice
  point: Point
  items: readonly Item[]
}

/** A round here is one roll. Its `stake` counts only the bets that it played out. */
export interface CasinoRound extends Round, Roll {}

/** What the table has to say, as a code that the view puts into words. */
export type CasinoMessage =
  | { code: 'place-bets' | 'rolled' | 'refused-broke' }
  | { code: 'placed' | 'undone'; spot: SpotId; amount: Cents }
  | { code: 'taken-down'; bets: readonly Bet[] }
  | { code: 'repeated'; amount: Cents; skipped: readonly SpotId[] }
  | { code: 'refused-closed'; spot: SpotId; why: Closure }
  | { code: 'refused-limit'; spot: SpotId; limit: Cents }
  | { code: 'refused-money'; amount: Cents }

/** The casino chart's context: plain JSON, with the dice to come in `cup`. */
export interface CasinoGame extends Layout {
  /** The money that is not on the table. */
  money: Cents
  /** The chips put down since the last roll and still there, for Undo. */
  placed: readonly Bet[]
  /** The bets as they were before the last roll, for Repeat. */
  earlier: readonly Bet[]
  last: Roll | null
  cup: Cup
  message: CasinoMessage
}

/** The casino machine's input. `pass` is a stake that starts on the Pass Line, out of the money. */
export type CasinoSetup = DiceSetup & { pass?: Cents }

/** A table on the come-out. */
export function openGame(setup: CasinoSetup = {}): CasinoGame {
  const game: CasinoGame = {
    money: setup.money ?? STARTING_MONEY,
    point: null,
    bets: [],
    placed: [],
    earlier: [],
    last: null,
    cup: { listed: setup.listed ?? [], generator: setup.generator ?? DEMO_GENERATOR },
    message: { code: 'place-bets' },
  }
  return setup.pass ? put(game, { spot: 'pass', stake: setup.pass }) : game
}

/** The money and the chips on the table together. */
export function worthOf({ money, bets }: Pick<CasinoGame, 'money' | 'bets'>): Cents {
  return money + totalStaked(bets)
}

/** Under $1 in all, so that no chip can ever be placed. */
export function isBroke(game: Pick<CasinoGame, 'money' | 'bets'>): boolean {
  return worthOf(game) < DOLLAR
}

/** Whether this is one of the rack's chips, for a spot that exists and is open. */
export function isOpenTo(game: CasinoGame, spot: SpotId, chip: Cents): boolean {
  return CHIPS.includes(chip) && isSpotId(spot) && whyClosed(game, spot) === null
}

/** Why an open spot cannot take this chip, or null if it can. */
export function chipRefusal(game: CasinoGame, spot: SpotId, amount: Cents): CasinoMessage | null {
  const limit = limitOn(game, spot)
  if (stakeOn(game.bets, spot) + amount > limit) return { code: 'refused-limit', spot, limit }
  return amount > game.money ? { code: 'refused-money', amount } : null
}

/** Sets the message to why a spot is closed, and changes nothing else. */
export function explainSpot(game: CasinoGame, spot: SpotId): CasinoGame {
  const why = whyClosed(game, spot)
  return why ? { ...game, message: { code: 'refused-closed', spot, why } } : game
}

function put(game: CasinoGame, chip: Bet): CasinoGame {
  const bets = addStake(game.bets, chip.spot, chip.stake)
  return { ...game, money: game.money - chip.stake, bets, placed: [...game.placed, chip] }
}

/** Moves one chip from the money to a spot. */
export function placeChip(game: CasinoGame, spot: SpotId, amount: Cents): CasinoGame {
  return { ...put(game, { spot, stake: amount }), message: { code: 'placed', spot, amount } }
}

/** Takes back the last of the `placed` chips. */
export function undoChip(game: CasinoGame): CasinoGame {
  const chip = game.placed.at(-1)
  if (!chip) return game
  return {
    ...game,
    money: game.money + chip.stake,
    bets: addStake(game.bets, chip.spot, -chip.stake),
    placed: game.placed.slice(0, -1),
    message: { code: 'undone', spot: chip.spot, amount: chip.stake },
  }
}

function handBack(game: CasinoGame, bets: readonly Bet[]): CasinoGame {
  const stays = ({ spot }: Bet): boolean => stakeOn(bets, spot) === 0
  return {
    ...game,
    money: game.money + totalStaked(bets),
    bets: game.bets.filter(stays),
    placed: game.placed.filter(stays),
    message: { code: 'taken-down', bets },
  }
}

/** Hands back one bet, with its odds. */
export function takeDown(game: CasinoGame, spot: SpotId): CasinoGame {
  return handBack(game, withOdds(game.bets, spot))
}

/** Hands back every bet that may come down. */
export function clearBets(game: CasinoGame): CasinoGame {
  return handBack(
    game,
    game.bets.filter(({ spot }) => isRemovable(game, spot)),
  )
}

/** What Repeat would put down. */
export function repeatCost(game: CasinoGame): Cents {
  return totalStaked(planRepeat(game, game.earlier).chips)
}

/** Tops up each open spot to what it held before the last roll. */
export function repeatBets(game: CasinoGame): CasinoGame {
  const { chips, skipped } = planRepeat(game, game.earlier)
  return {
    ...chips.reduce(put, game),
    message: { code: 'repeated', amount: totalStaked(chips), skipped },
  }
}

/** Rolls, settles every bet and moves the puck. The chart then branches on `lastCall`. */
export function rollAndSettle(game: CasinoGame): CasinoGame {
  const { dice, cup } = shake(game.cup)
  const { point, bets, items, paid } = settle(game, dice)
  const money = game.money + paid
  return {
    money,
    // With nothing left to bet, the puck comes off.
    point: isBroke({ money, bets }) ? null : point,
    bets,
    placed: [],
    earlier: game.bets,
    last: { dice, point: game.point, items },
    cup,
    message: { code: 'rolled' },
  }
}

/** What the last roll meant for the puck. Null if there has been none. */
export function lastCall({ last }: CasinoGame): Call | null {
  return last && callOf(last.point, totalOf(last.dice))
}

/** The record of the roll just settled. */
export function roundOf(game: CasinoGame): CasinoRound {
  if (!game.last) throw new Error('No roll has been settled')
  return { ...sumUp(game.last.items), money: worthOf(game), ...game.last }
}
