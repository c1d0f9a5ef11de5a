/** A card is its rank and then its suit, such as `KS`, `AH`, or `TD` for the 10 of diamonds. */
export type Card = string

const RANKS: Record<string, string> = { A: 'Ace', T: '10', J: 'Jack', Q: 'Queen', K: 'King' }
const SUITS: Record<string, string> = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' }

/** All 52 cards, in order. */
export const DECK: readonly Card[] = [...'SHDC'].flatMap((suit) =>
  [...'A23456789TJQK'].map((rank) => rank + suit),
)

/** What a screen reader and the marker call a card: `King of spades`. */
export function nameOf([rank = '', suit = '']: Card): string {
  return `${RANKS[rank] ?? rank} of ${SUITS[suit]}`
}

/** A card as it is drawn: `K♠`. */
export function faceOf([rank = '', suit = '']: Card): string {
  return rank.replace('T', '10') + '♠♥♦♣'.charAt('SHDC'.indexOf(suit))
}
