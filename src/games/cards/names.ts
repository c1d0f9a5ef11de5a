import { rankOf, suitOf, type Card, type Rank } from './card'

const RANK_NAMES: Partial<Record<Rank, string>> = { A: 'Ace', J: 'Jack', Q: 'Queen', K: 'King' }
const SUIT_NAMES = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' }

/**
 * The rank as it is written: `10`, never `T`.
 *
 * @example
 * rankText('TH') // '10'
 */
export function rankText(card: Card): string {
  return rankOf(card).replace('T', '10')
}

/**
 * A card's accessible name, such as `King of spades` or `10 of hearts`.
 *
 * @example
 * cardName('TH') // '10 of hearts'
 */
export function nameOf(card: Card): string {
  return `${RANK_NAMES[rankOf(card)] ?? rankText(card)} of ${SUIT_NAMES[suitOf(card)]}`
}
