import { cardsChart } from '../../../machines/cards'
import { parseBet } from '../../core/bet'
import type { Editing } from '../editing'
import { controls } from './controls'
import { canReplace, verdictOf } from './deal'
import { exercises, LOSE, WIN } from './exercises'
import { parseLink } from './link'
import type { CardGame } from './rules'

function whyNoRound({ deal, verdict }: CardGame): string | false {
  if (!deal) return 'no cards have been dealt'
  return verdict !== null && 'the round is already settled'
}

/** An all-in bet is among the texts, so that the search goes broke. */
export const editing: Editing<typeof cardsChart> = {
  chart: cardsChart,
  controls,
  parseLink,
  eventReaders: ['hasText', 'isCardUnreplaced', 'editBet', 'replaceCard', 'setDeckOption'],
  obstacles: {
    deal: ({ betText, money }) => !parseBet(betText, money).ok && 'the bet is not valid',
    replaceCard: (game, event) =>
      whyNoRound(game) ||
      (event.type === 'card.replace' &&
        !canReplace(game.deal?.moves ?? [], event.position) &&
        'that card has been replaced, or no replacement is left'),
    settle: whyNoRound,
    reportRound: ({ verdict }) => !verdict && 'no round has been settled',
  },
  search: {
    start: 'money=100',
    texts: ['10', '100', 'x', ''],
    summary: ({ betText, money, fresh, deal, verdict }) => [
      betText,
      [0, 10_00, 99_00].filter((amount) => money > amount).length,
      fresh,
      deal?.moves.map(({ position }) => position).sort(),
      deal && verdictOf(deal).winner,
      verdict !== null,
    ],
  },
  luck: {
    parameter: 'cards',
    separator: ';',
    cases: { [WIN]: 'a winning hand', [LOSE]: 'a losing hand' },
    rig: (context, setup) => ({ ...context, stacks: setup?.stacks ?? [] }),
    left: ({ stacks }) => stacks.length,
  },
  exercises,
}
