const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const
const SUITS = ['S', 'H', 'D', 'C'] as const

/** A card's rank, as one character. `T` is the 10. */
export type Rank = (typeof RANKS)[number]

/** Spades, hearts, diamonds or clubs, by its initial. */
export type Suit = (typeof SUITS)[number]

/** Rank then suit, as in links and saves: `KS`, `TH`. */
export type Card = `${Rank}${Suit}`

/** All 52, in the order that every shuffle starts from. Seeds rely on this order. */
export const FULL_DECK: readonly Card[] = SUITS.flatMap((suit) =>
  RANKS.map((rank): Card => `${rank}${suit}`),
)

/** A card's rank: `K` for `KS`, and `T` for a 10. */
export function rankOf(card: Card): Rank {
  return card[0] as Rank
}

/**
 * A card's suit: `S` for `KS`.
 *
 * @example
 * suitOf('TH') // 'H'
 */
export function suitOf(card: Card): Suit {
  return card[1] as Suit
}

/** The given cards in their order, less those in `gone`. */
export function without(cards: readonly Card[], gone: readonly Card[]): Card[] {
  return cards.filter((card) => !gone.includes(card))
}

/** The first card that appears twice, if any does. */
export function repeatedCard(cards: readonly Card[]): Card | undefined {
  return cards.find((card, index) => cards.indexOf(card) !== index)
}
