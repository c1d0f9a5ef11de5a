import { suitOf, type Card } from '../../rules/cards/card'
import { rankText } from './names'

const SUIT_SIGNS = { S: '♠', H: '♥', D: '♦', C: '♣' }

/** `K♠`. The variation selector keeps phones from drawing the suit as an emoji. */
export function signOf(card: Card): string {
  return `${rankText(card)}${SUIT_SIGNS[suitOf(card)]}\ufe0e`
}
