import { ownFieldsIn } from '../../core/own-fields'
import type { CardGame } from './rules'
import { cardsFormat } from './save'

/** What the player may see. Fields are listed one by one, so that a new one starts out hidden, unless it is a chart's own. */
export function conceal(game: CardGame): object {
  const { money, betText, fresh, stake, deal, verdict, message, deck } = game
  return {
    money,
    betText,
    fresh,
    stake,
    deal: deal && { ...deal, dealer: verdict ? deal.dealer : 'face down' },
    verdict,
    message,
    deck: `${deck.length} hidden cards`,
    ...ownFieldsIn(game, cardsFormat.fields),
  }
}
