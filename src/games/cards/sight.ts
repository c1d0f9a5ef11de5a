import { formatMoney } from '../../core/money'
import { listText, refusalText } from '../../core/wording'
import type { Sight } from '../editing'
import { playerHand } from './deal'
import { nameOf } from './names'
import { cardsLeft, type CardGame } from './rules'

/** All that a player can see on the card table, beside which controls are on. */
export function sight(game: CardGame, hasTag: (tag: string) => boolean): Sight {
  const { deal, verdict, message, betText } = game
  const result = verdict && { player: 'won', dealer: 'lost', push: 'a push' }[verdict.winner]
  return {
    'the round': result ?? (deal ? 'in play' : 'yet to be dealt'),
    'your money': formatMoney(game.money),
    'the stake': formatMoney(game.stake),
    'your hand': deal
      ? listText(
          playerHand(deal).map((card) => `the ${nameOf(card)}`),
          'and',
        )
      : '',
    'the deck': `at ${cardsLeft(game)} cards`,
    'the typed bet': betText ? `“${betText}”` : 'empty',
    'the message': message.code === 'refused' ? `“${refusalText(message.refusal)}”` : 'as usual',
    'the box for a fresh deck': game.fresh ? 'ticked' : 'unticked',
    'the “Game over” summary': hasTag('game-over') ? 'shown' : 'hidden',
  }
}
