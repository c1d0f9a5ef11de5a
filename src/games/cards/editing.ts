import { cardsChart } from '../../../machines/cards'
import { parseBet } from '../../core/bet'
import { ok } from '../../core/result'
import { oneOf, type Editing } from '../editing'
import { controls } from './controls'
import { isUnreplaced, verdictOf } from './deal'
import { exercises } from './exercises'
import { parseLink } from './link'
import { planOf } from './plan'
import type { CardGame } from './rules'
import { oddsOf } from './solver'

function whyNoRound({ deal, verdict }: CardGame): string | false {
  if (!deal) return 'no cards have been dealt'
  return verdict !== null && 'the round is already settled'
}

/** Among the texts are a bet that loses all, and one that a loss leaves too large. */
export const editing: Editing<typeof cardsChart> = {
  chart: cardsChart,
  controls,
  parseLink,
  eventReaders: ['hasText', 'isCardUnreplaced', 'editBet', 'replaceCard', 'setDeckOption'],
  parameters: { settle: { tie: oneOf('dealer', 'player', 'push') } },
  oddsOf(chart) {
    const plan = planOf(chart)
    return plan.ok ? ok(oddsOf(plan.value)) : plan
  },
  obstacles: {
    deal: ({ betText, money }) => !parseBet(betText, money).ok && 'the bet is not valid',
    replaceCard: (game, event) =>
      whyNoRound(game) ||
      (event.type === 'card.replace' &&
        !isUnreplaced(game.deal?.moves ?? [], event.position) &&
        'that card has been replaced'),
    settle: whyNoRound,
    reportRound: ({ verdict }) => !verdict && 'no round has been settled',
  },
  search: {
    start: 'money=100',
    texts: ['10', '100', '60', 'x', ''],
    summary: ({ betText, money, fresh, deal, verdict }) => [
      betText,
      [1, 10_00, 60_00, 100_00].filter((amount) => money >= amount).length,
      fresh,
      deal?.moves.length,
      verdict ? 'settled' : deal && verdictOf(deal, 'push').winner,
    ],
  },
  luck: {
    parameter: 'cards',
    separator: ';',
    cases: {
      // Each comes out the same whatever is replaced.
      'KS,QS,JS,2H,3H,4H,KC,QC,JC': 'a winning hand',
      '2S,3S,4S,KH,QH,JH,3C,4C,5C': 'a losing hand',
      'KS,QS,JS,KH,QH,JH,KC,QC,JC': 'a tied hand',
    },
    rig: (context, setup) => ({ ...context, stacks: setup?.stacks ?? [] }),
    left: ({ stacks }) => stacks.length,
  },
  exercises,
}
