import { cardsReplayQuery, parseCardsLink } from '../../links/cards'
import { playerHand, POSITIONS, verdictOf, type CardsRound } from '../../rules/cards/deal'
import { STARTING_MONEY, type CardGame } from '../../rules/cards/game'
import type { Guide } from '../../tables/table'
import CardsHelp from './CardsHelp.vue'
import { signOf } from './signs'

/** The card table's links, help, history lines and secrets. */
export const cardsGuide: Guide<CardGame, CardsRound> = {
  help: CardsHelp,
  shortcuts: [
    ['B', 'Go to the bet field, where Enter presses Start'],
    ['S', 'Start'],
    ['1, 2, 3', 'Replace that card'],
    ['R', 'Result'],
    ['N', 'New Game'],
  ],
  controls: () => [
    { label: 'Bet field', event: { type: 'bet.edit', text: '1' } },
    { label: 'Start', event: { type: 'round.start' } },
    ...POSITIONS.map((position) => ({
      label: `Replace Card ${position}`,
      event: { type: 'card.replace', position },
    })),
    { label: 'Result', event: { type: 'round.result' } },
    { label: 'New Game', event: { type: 'game.new' } },
    { label: 'Fresh deck each round', event: { type: 'deck.option', fresh: true } },
  ],
  startingMoney: STARTING_MONEY,
  parseLink: parseCardsLink,
  replayQuery: cardsReplayQuery,
  // Listed one by one, so that a field added later is hidden until someone shows it.
  conceal: ({ money, betText, fresh, stake, deal, verdict, message, deck }) => ({
    money,
    betText,
    fresh,
    stake,
    deal: deal && { ...deal, dealer: verdict ? deal.dealer : 'face down' },
    verdict,
    message,
    deck: `${deck.length} hidden cards`,
  }),
  describeRound: (round) => {
    const [player, dealer] = [playerHand(round), round.dealer].map((hand) =>
      hand.map(signOf).join(' '),
    )
    return `${player} against ${dealer}, by rule ${verdictOf(round).rule}`
  },
}
