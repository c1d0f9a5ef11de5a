import { mostIfTooLarge, parseBet, refusalOf, type BetRefusal } from '../../core/bet'
import { DOLLAR, type Cents } from '../../core/money'
import { randomGenerator, randomFrom, shuffleTop, type GeneratorState } from '../../core/random'
import { at, type Result } from '../../core/result'
import { FULL_DECK, without, type Card } from './card'
import { cardsNeeded, cardsUsed, dealFrom, netOf, verdictOf } from './deal'
import type { CardsRound, Deal, Position } from './deal'
import type { Verdict, Winner } from './score'

/** What New Game gives. */
export const STARTING_MONEY: Cents = 100 * DOLLAR

/** What the table has to say. In `settled`, `most` is set when the kept bet is too large. */
export type CardsMessage =
  | { code: 'place-bet' }
  | { code: 'refused'; refusal: BetRefusal }
  | { code: 'dealt'; reshuffled: boolean }
  | { code: 'replaced' }
  | { code: 'settled'; most: Cents | null }

/** The card chart's context: plain JSON, with money in cents. It holds the deck and the dealer's face-down cards, so hide those before showing it. */
export interface CardGame {
  money: Cents
  betText: string
  /** The house option: shuffle at every Start. */
  fresh: boolean
  /** Top card first. It is shuffled by the first Start, so New Game draws no random number. */
  deck: readonly Card[]
  /** A practice link's cards for the top of each coming round's deck. */
  stacks: readonly (readonly Card[])[]
  generator: GeneratorState
  stake: Cents
  deal: Deal | null
  /** Null until Result. */
  verdict: Verdict | null
  message: CardsMessage
}

/** The card machine's input. Whatever is left out takes its usual value. */
export type CardsSetup = Partial<
  Pick<CardGame, 'money' | 'fresh' | 'deck' | 'stacks' | 'generator'>
>

/** A table before its first Start. */
export function openGame(setup: CardsSetup = {}): CardGame {
  return {
    money: setup.money ?? STARTING_MONEY,
    betText: '',
    fresh: setup.fresh ?? false,
    deck: setup.deck ?? FULL_DECK,
    stacks: setup.stacks ?? [],
    generator: setup.generator ?? randomGenerator(),
    stake: 0,
    deal: null,
    verdict: null,
    message: { code: 'place-bet' },
  }
}

/** New Game: keeps the house option, and rewinds neither the generator nor a link's cards. */
export function newGame({ fresh, stacks, generator }: CardGame): CardGame {
  return openGame({ fresh, stacks, generator })
}

/** The message that follows from the cards and the bet alone. */
export function plainMessage({ deal, verdict, betText, money }: CardGame): CardsMessage {
  if (!deal) return { code: 'place-bet' }
  if (!verdict)
    return deal.moves.length ? { code: 'replaced' } : { code: 'dealt', reshuffled: false }
  return { code: 'settled', most: mostIfTooLarge(betText, money) }
}

/**
 * The typed bet in cents, or why the card game's standard rules refuse it.
 *
 * @example
 * const { context } = createActor(cardsChart).getSnapshot()
 * cardsBet({ ...context, betText: '25' }) // { ok: true, value: 2500 }
 */
export function typedBet({ betText, money }: CardGame): Result<Cents, BetRefusal> {
  return parseBet(betText, money)
}

/** The message that says why the typed bet is refused. */
export function refusalMessage({ betText, money }: CardGame): CardsMessage {
  return { code: 'refused', refusal: refusalOf(betText, money) }
}

/** The deck that the next round is dealt from, shuffled if it has to be. */
function readyDeck(
  game: CardGame,
  isShort: boolean,
): Pick<CardGame, 'deck' | 'stacks' | 'generator'> {
  const [stack, ...stacks] = game.stacks
  const isFirstRound = game.deal === null
  const playsOn = !game.fresh && !isShort
  if (playsOn && !isFirstRound && !stack) return game
  const random = randomFrom(game.generator)
  const rest = without(playsOn && isFirstRound ? game.deck : FULL_DECK, stack ?? [])
  const deck = [...(stack ?? []), ...shuffleTop(rest, random)]
  return { deck, stacks, generator: random.getState() }
}

/** Deals six cards, after a shuffle if the deck might not last for so many replacements. */
export function dealRound(
  game: CardGame,
  replacements?: number,
): Pick<CardGame, 'deal' | 'deck' | 'stacks' | 'generator'> & { reshuffled: boolean } {
  const reshuffled = game.deck.length < cardsNeeded(replacements)
  const { deck, stacks, generator } = readyDeck(game, reshuffled)
  const deal = dealFrom(deck)
  return { deal, deck: deck.slice(cardsUsed(deal).length), stacks, generator, reshuffled }
}

/** Draws the top card in place of the player's card at `position`. */
export function drawCard(
  { deal, deck }: CardGame,
  position: Position,
): Pick<CardGame, 'deal' | 'deck'> {
  if (!deal) return { deal, deck }
  const moves = [...deal.moves, { position, card: at(deck, 0) }]
  return { deal: { ...deal, moves }, deck: deck.slice(1) }
}

/** Compares the hands, and gives the verdict and the money that it leaves. */
export function showDown(game: CardGame, tie?: Winner): Pick<CardGame, 'verdict' | 'money'> {
  const verdict = game.deal && verdictOf(game.deal, tie)
  return { verdict, money: game.money + (verdict ? netOf(verdict, game.stake) : 0) }
}

/** What the table's counter shows. Before the first deal, it is the deck that Start will use. */
export function cardsLeft({ deck, deal, fresh }: CardGame): number {
  return fresh && !deal ? FULL_DECK.length : deck.length
}

/** The cards that earlier rounds took from this deck, in an order that tells nothing. */
export function seenBefore({ deck, deal }: CardGame): Card[] {
  return without(FULL_DECK, [...deck, ...(deal ? cardsUsed(deal) : [])])
}

/** The record of the round just settled. */
export function roundOf(game: CardGame): CardsRound {
  const { deal, verdict, stake, money } = game
  if (!deal || !verdict) throw new Error('No round has been settled')
  return { stake, net: netOf(verdict, stake), money, seen: seenBefore(game), ...deal }
}
