import { mostIfTooLarge, parseBet, refusalOf, type BetRefusal } from '../../core/bet'
import { totalOf, type Cup, type Dice, type DiceSetup } from '../../core/dice'
import { DOLLAR, type Cents } from '../../core/money'
import { randomGenerator } from '../../core/random'
import type { Result } from '../../core/result'
import type { Round } from '../../core/round'
import { multipleOf, payoutFor, type Pays } from './payout'

/** What a new account holds. */
export const STARTING_MONEY: Cents = 500 * DOLLAR

/** How a game ended. */
export type GameOutcome =
  | { result: 'won'; stake: Cents; payout: Cents; multiple: number }
  | { result: 'lost'; stake: Cents }

/** What the table has to say. `bet` is what Roll would play, and `most` is set when the kept bet is too large. */
export type CrapsMessage =
  | { code: 'place-bet'; bet: Result<Cents, BetRefusal> }
  | { code: 'point-set' | 'roll-on' | 'start-new-game' }
  | { code: 'ended'; most: Cents | null }
  | { code: 'staked'; bet: Result<Cents, BetRefusal>; forfeited: Cents }
  | { code: 'refused'; refusal: BetRefusal }

/** The craps chart's context: plain JSON, with money in cents. Its `cup` holds the dice to come, so hide that before showing it. */
export interface CrapsGame {
  /** The account, without the stake. */
  money: Cents
  betText: string
  /** What is on the table: 0 unless a game is open. */
  stake: Cents
  point: number | null
  /** The rolls of the present game, the first included. */
  rolls: readonly Dice[]
  /** The last roll, which outlasts its game. */
  dice: Dice | null
  outcome: GameOutcome | null
  cup: Cup
  message: CrapsMessage
}

/** A finished game. It was forfeited if its last roll decided nothing. */
export interface CrapsRound extends Round {
  rolls: readonly Dice[]
  /** Only an edited chart's history says so, since its rolls cannot. */
  isForfeit?: true
}

/** A table with nothing staked. */
export function openGame(setup: DiceSetup = {}): CrapsGame {
  const game = {
    money: setup.money ?? STARTING_MONEY,
    betText: '10',
    stake: 0,
    point: null,
    rolls: [],
    dice: null,
    outcome: null,
    cup: { listed: setup.listed ?? [], generator: setup.generator ?? randomGenerator() },
  }
  return { ...game, message: plainMessage(game) }
}

/** A fresh account. The dice stay as they fell, and the cup is not rewound. */
export function resetAccount({ cup, dice }: CrapsGame): CrapsGame {
  return { ...openGame(cup), dice }
}

/** The message that follows from the stake and the rolls alone. */
export function plainMessage(game: Omit<CrapsGame, 'message'>): CrapsMessage {
  const { outcome, rolls, stake, betText, money } = game
  if (outcome) return { code: 'ended', most: mostIfTooLarge(betText, money) }
  if (rolls.length) return { code: rolls.length === 1 ? 'point-set' : 'roll-on' }
  const bet = typedBet(game)
  return stake ? { code: 'staked', bet, forfeited: 0 } : { code: 'place-bet', bet }
}

/** The money that can be bet, which counts a stake that has no Point yet, since that can be taken back. */
export function moneyToBet({ money, stake, point }: Omit<CrapsGame, 'message'>): Cents {
  return point === null ? money + stake : money
}

/**
 * The typed bet in cents, or why craps' standard rules refuse it. A stake that can still be taken back
 * counts as money.
 *
 * @example
 * crapsBet(createActor(crapsChart).getSnapshot().context) // { ok: true, value: 1000 }
 */
export function typedBet(game: Omit<CrapsGame, 'message'>): Result<Cents, BetRefusal> {
  return parseBet(game.betText, moneyToBet(game))
}

/** The message that says why the typed bet is refused. */
export function refusalMessage(game: CrapsGame): CrapsMessage {
  return { code: 'refused', refusal: refusalOf(game.betText, moneyToBet(game)) }
}

/** The total of the last roll, which may be an earlier game’s. Null if there has been none. */
export function totalShowing({ dice }: CrapsGame): number | null {
  return dice && totalOf(dice)
}

/** The outcome of a win: a multiple of the stake, or the tier that the count of rolls has reached. */
export function winOf(
  { stake, rolls }: CrapsGame,
  pays: Pays = 'tiers',
): GameOutcome & { result: 'won' } {
  const count = rolls.length - 1
  const [payout, multiple] = [payoutFor(stake, count, pays), multipleOf(pays, count)]
  return { result: 'won', stake, payout, multiple }
}

/** The record of a game that has ended, or is about to be forfeited. */
export function roundOf({ outcome, rolls, money, stake: open }: CrapsGame): CrapsRound {
  const stake = outcome?.stake ?? open
  return { stake, net: (outcome?.result === 'won' ? outcome.payout : 0) - stake, money, rolls }
}
