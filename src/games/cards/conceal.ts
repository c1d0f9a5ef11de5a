import type { CardGame } from './rules'

/** What the player may see. Fields are listed one by one, so that a new one starts out hidden. */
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
  }
}
