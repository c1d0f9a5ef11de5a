import type { Cents } from '../../core/money'
import { at } from '../../core/result'
import type { Round } from '../../core/round'
import type { Card } from './card'
import { judge, scoreHand, type Hand, type Verdict, type Winner } from './score'

/** A place in the player's hand, numbered as the buttons are. */
export type Position = 1 | 2 | 3

/** The hand’s places, left to right. */
export const POSITIONS: readonly Position[] = [1, 2, 3]

/** What the lab and the daily ten are built for. A table asks its chart, and a test holds the standard one to this. */
export const MOST_REPLACEMENTS = 2

/** The most cards that a round with so many replacements can use. With fewer left, Start shuffles. */
export function cardsNeeded(replacements = MOST_REPLACEMENTS): number {
  return 6 + replacements
}

/** The most cards that a standard round can use. */
export const ROUND_CARDS = cardsNeeded()

/** One replacement: where it went, and the card drawn. */
export interface Replacement {
  position: Position
  card: Card
}

/** The cards of one round. `opening` is the player's hand before any move. */
export interface Deal {
  opening: Hand
  dealer: Hand
  moves: readonly Replacement[]
}

/** A settled round. `seen` is what earlier rounds had taken from its deck. */
export interface CardsRound extends Round, Deal {
  seen: readonly Card[]
}

/** Three cards from `top` onwards to the player, and the next three to the dealer. */
export function dealFrom(deck: readonly Card[], top = 0): Deal {
  return {
    opening: [at(deck, top), at(deck, top + 1), at(deck, top + 2)],
    dealer: [at(deck, top + 3), at(deck, top + 4), at(deck, top + 5)],
    moves: [],
  }
}

/**
 * The player's cards after their moves. It cannot see the dealer's.
 *
 * @example
 * playerHand({ opening: ['KS', '4H', '2D'], moves: [{ position: 2, card: 'QH' }] }) // ['KS', 'QH', '2D']
 */
export function playerHand({ opening, moves }: Omit<Deal, 'dealer'>): Hand {
  const hand: [Card, Card, Card] = [opening[0], opening[1], opening[2]]
  for (const { position, card } of moves) hand[position - 1] = card
  return hand
}

/** Whether a move has already used this position. */
export function isReplaced(moves: readonly Replacement[], position: Position): boolean {
  return moves.some((move) => move.position === position)
}

/** Whether this is a place in the hand, and has not had a replacement. */
export function isUnreplaced(moves: readonly Replacement[], position: Position): boolean {
  return POSITIONS.includes(position) && !isReplaced(moves, position)
}

/** Whether a card may be replaced under the standard game's limit of two, which the lab and the daily ten play by. */
export function canReplace(moves: readonly Replacement[], position: Position): boolean {
  return moves.length < MOST_REPLACEMENTS && isUnreplaced(moves, position)
}

/** Every card that the round has used, in the order it left the deck. */
export function cardsUsed({ opening, dealer, moves }: Deal): Card[] {
  return [...opening, ...dealer, ...moves.map((move) => move.card)]
}

/** Compares the hands as they stand. */
export function verdictOf(deal: Deal, tie?: Winner): Verdict {
  return judge(scoreHand(playerHand(deal)), scoreHand(deal.dealer), tie)
}

/** What a round gains or loses. It pays even money, so that is the stake, or nothing for a push. */
export function netOf({ winner }: Verdict, stake: Cents): Cents {
  return winner === 'push' ? 0 : winner === 'player' ? stake : -stake
}
