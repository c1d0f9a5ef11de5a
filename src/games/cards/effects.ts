import { formatMoney } from '../../core/money'
import { refusalText } from '../../core/wording'
import type { Effect } from '../../explorer/explorable'
import { roundOf, STARTING_MONEY, type CardGame } from './rules'
import type { Winner } from './score'
import { RESHUFFLED, replacedText, TIES, verdictText } from './wording'

/** What each of the card game's actions means to a player. */
export const effects: Record<string, Effect<CardGame>> = {
  editBet: {},
  setDeckOption: { rule: () => 'The option is switched.' },
  refuseBet: {
    rule: () => 'The bet is refused.',
    told: ({ after: { message } }) =>
      message.code === 'refused' ? refusalText(message.refusal) : '',
  },
  deal: {
    rule: () => 'The bet is fixed, and both hands are dealt.',
    told: ({ after: { stake, message } }) =>
      `${message.code === 'dealt' && message.reshuffled ? `${RESHUFFLED} ` : ''}The cards are dealt for ${formatMoney(stake)}.`,
  },
  replaceCard: { rule: () => 'The card is replaced.', told: ({ after }) => replacedText(after) },
  settle: {
    rule: ({ params }) =>
      `The better hand wins the bet, and ${TIES[(params.tie as Winner | undefined) ?? 'dealer']}.`,
    told: ({ after }) => verdictText(after),
    reports: ({ after }) => [{ type: 'round.settled', round: roundOf(after) }],
  },
  newGame: {
    rule: () => `You start again with ${formatMoney(STARTING_MONEY)}.`,
    told: () => `You start again with ${formatMoney(STARTING_MONEY)}.`,
    reports: () => [{ type: 'money.reset' }],
  },
}
