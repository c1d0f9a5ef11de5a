// What the statechart shows of a card game.
import type { CardsEvent } from '../../../machines/cards'
import type { Control } from '../../core/controls'
import { deckControl, FIXED, REPLACE } from './controls'
import { MOST_REPLACEMENTS } from './deal'
import type { CardGame } from './rules'

/** Every control, in the order of a round. */
export function controls(game: CardGame): Control<CardsEvent>[] {
  const { bet, start, result, newGame } = FIXED
  const whyBlocked =
    game.deal?.moves.length === MOST_REPLACEMENTS
      ? 'No replacement is left.'
      : 'Each card can be replaced only once. This one has been.'
  const replace = REPLACE.map((control) => ({ ...control, whyBlocked }))
  return [bet, start, ...replace, result, newGame, deckControl(game)]
}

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
