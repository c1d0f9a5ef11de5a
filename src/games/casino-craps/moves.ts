// What a player can do to the bets between rolls. Each move is one step for Undo.
import { DOLLAR, type Cents } from '../../core/money'
import { betOn, costOf, isRemovable, limitOn, lowered, minimumOn } from './layout'
import { resized, stakeOn, turned, whyClosed, withBets } from './layout'
import { planFullOdds, planPress, planRepeat, planSpread, type Spread } from './plans'
import { tableOf, type CasinoGame, type CasinoMessage } from './rules'
import { worksOnComeOut, type Bet } from './settle'
import { isSpotId, spotOf, type SpotId } from './spots'

/** The short cuts that raise several bets at once. With no `spot`, every winner is pressed. */
export type Raise =
  | { type: 'odds.full' }
  | { type: 'winners.press'; spot?: SpotId }
  | { type: 'numbers.place'; spread: Spread; unit: Cents }

/** The fields of the context that a change of the bets alters. */
export type BetChange = Pick<CasinoGame, 'money' | 'bets' | 'undo' | 'message'>

function apply(game: CasinoGame, changes: readonly Bet[]): Pick<BetChange, 'money' | 'bets'> {
  return { money: game.money - costOf(game, changes), bets: withBets(game.bets, changes) }
}

function move(game: CasinoGame, changes: readonly Bet[]): Omit<BetChange, 'message'> {
  const before = changes.map(({ spot }) => betOn(game.bets, spot))
  return { ...apply(game, changes), undo: [...game.undo, before] }
}

type Told = Extract<CasinoMessage, { spots: unknown }>

function tell(game: CasinoGame, code: Told['code'], changes: readonly Bet[]): Told {
  return { code, spots: changes.map(({ spot }) => spot), amount: costOf(game, changes) }
}

function moveAndTell(game: CasinoGame, code: Told['code'], changes: readonly Bet[]): BetChange {
  return { ...move(game, changes), message: tell(game, code, changes) }
}

function isWholeDollars(amount: Cents): boolean {
  return Number.isSafeInteger(amount) && amount > 0 && amount % DOLLAR === 0
}

/** Whether this is whole dollars, for a spot that exists and is open. */
export function isOpenTo(game: CasinoGame, spot: SpotId, chip: Cents): boolean {
  return isWholeDollars(chip) && isSpotId(spot) && whyClosed(tableOf(game), spot) === null
}

/** A first chip that is under the table's minimum puts the minimum down. */
function withChip(game: CasinoGame, spot: SpotId, chip: Cents): Bet {
  return resized(game, spot, Math.max(stakeOn(game.bets, spot) + chip, minimumOn(game, spot)))
}

/** Why an open spot cannot take this chip, or null if it can. */
export function chipRefusal(game: CasinoGame, spot: SpotId, chip: Cents): CasinoMessage | null {
  const [bet, limit] = [withChip(game, spot, chip), limitOn(game, spot)]
  if (bet.stake > limit) return { code: 'refused-limit', spot, limit }
  const amount = costOf(game, [bet])
  return amount > game.money ? { code: 'refused-money', amount } : null
}

/** The message that says why a spot is closed, or null if it is open. */
export function closedMessage(game: CasinoGame, spot: SpotId): CasinoMessage | null {
  const why = whyClosed(tableOf(game), spot)
  return why && { code: 'refused-closed', spot, why }
}

/** Moves a chip, or a stack of any size, from the money to a spot. */
export function placeChip(game: CasinoGame, spot: SpotId, chip: Cents): BetChange {
  const bet = withChip(game, spot, chip)
  const amount = bet.stake - stakeOn(game.bets, spot)
  return {
    ...move(game, [bet]),
    message: { code: 'placed', spot, amount, ...(amount > chip ? { isRaised: true } : {}) },
  }
}

/** Puts the bets back as they were before the last move. */
export function undoMove(game: CasinoGame): BetChange {
  const before = game.undo.at(-1)
  if (!before) return game
  return {
    ...apply(game, before),
    undo: game.undo.slice(0, -1),
    message: tell(game, 'undone', before),
  }
}

/** Whether a spot holds a bet that may come down. */
export function mayRemove(game: CasinoGame, spot: SpotId): boolean {
  return isRemovable(tableOf(game), spot)
}

/** Hands back one bet, with its odds. */
export function takeDown(game: CasinoGame, spot: SpotId): BetChange {
  return moveAndTell(game, 'taken-down', lowered(game, spot, 0))
}

/** Whether this many whole dollars may come off a bet, and still leave the minimum. */
export function mayReduce(game: CasinoGame, spot: SpotId, amount: Cents): boolean {
  return (
    isWholeDollars(amount) &&
    mayRemove(game, spot) &&
    stakeOn(game.bets, spot) - amount >= minimumOn(game, spot)
  )
}

/** Hands back part of a bet, and any odds that it can no longer carry. */
export function reduceBet(game: CasinoGame, spot: SpotId, amount: Cents): BetChange {
  return moveAndTell(game, 'reduced', lowered(game, spot, stakeOn(game.bets, spot) - amount))
}

/** Hands back every bet that may come down. */
export function clearBets(game: CasinoGame): BetChange {
  const free = game.bets.filter(({ spot }) => mayRemove(game, spot))
  return moveAndTell(
    game,
    'taken-down',
    free.map(({ spot }) => ({ spot, stake: 0 })),
  )
}

/** Whether a spot holds a bet that can be turned on or off, and is not that way already. */
export function mayTurn({ bets }: CasinoGame, spot: SpotId, isOn: boolean): boolean {
  const bet = betOn(bets, spot)
  return bet.stake > 0 && spotOf(spot).comeOut !== undefined && worksOnComeOut(bet) === !isOn
}

/** Turns a bet the other way for come-out rolls, for as long as it stays up. */
export function turnBet(game: CasinoGame, spot: SpotId): BetChange {
  return {
    ...move(game, [turned(betOn(game.bets, spot))]),
    message: { code: 'turned', spot },
  }
}

/** What a short cut would change. Odds that the money cannot fill are filled as far as it goes. */
export function planFor(game: CasinoGame, raise: Raise): Bet[] {
  const table = tableOf(game)
  if (raise.type === 'numbers.place') return planSpread(table, raise.spread, raise.unit)
  if (raise.type === 'winners.press')
    return planPress(table, game.last?.items ?? [], game.earlier, raise.spot)
  return planFullOdds(table, game.money >= DOLLAR ? game.money : Infinity)
}

/** Makes a short cut's changes. */
export function raiseBets(game: CasinoGame, raise: Raise): BetChange {
  const code =
    raise.type === 'numbers.place' ? raise.spread : raise.type === 'odds.full' ? 'odds' : 'pressed'
  return moveAndTell(game, code, planFor(game, raise))
}

/** What Repeat would put down. */
export function repeatCost(game: CasinoGame): Cents {
  return costOf(game, planRepeat(tableOf(game), game.earlier).plan)
}

/** Tops up each open spot to what it held before the last roll. Undo takes them back one at a time. */
export function repeatBets(game: CasinoGame): BetChange {
  const { plan, skipped } = planRepeat(tableOf(game), game.earlier)
  const { money, bets, undo } = plan.reduce((now, bet) => ({ ...now, ...move(now, [bet]) }), game)
  return { money, bets, undo, message: { code: 'repeated', amount: game.money - money, skipped } }
}
