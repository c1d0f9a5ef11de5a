import type { cardsChart } from '../../../machines/cards'
import type { FixedParams } from '../../explorer/supervise'
import { oneOf, type Editing } from '../editing'
import { MOST_REPLACEMENTS, POSITIONS } from './deal'
import { exploring } from './exploring'
import { solve, type CardsSolution } from './read-plans'
import { sight } from './sight'

/** What the chart editor needs of the card game. */
export const editing: Editing<typeof cardsChart, CardsSolution> = {
  ...exploring,
  solve,
  proseChecksum: '3575 -2036383598',
  fixedParams: (solution): FixedParams =>
    solution?.odds.ok && solution.mostReplacements <= MOST_REPLACEMENTS
      ? {}
      : { deal: { replacements: POSITIONS.length } },
  eventReaders: ['hasText', 'isCardUnreplaced', 'editBet', 'replaceCard', 'setDeckOption'],
  parameters: {
    settle: { tie: oneOf('dealer', 'player', 'push') },
    deal: { replacements: { wants: '2 or 3', accepts: (value) => value === 2 || value === 3 } },
  },
  readable: {
    'context.deal.moves.length':
      'How many cards have been replaced. Before any round, context.deal is null.',
    'context.deal.moves[0].position':
      'The place of a replacement, from 1 to 3. They are counted from 0.',
    'context.deal.moves[0].card': "The card that a replacement drew, such as 'KS'.",
    'context.deal.opening[0]': "One of your cards as dealt, such as 'TH'. They are counted from 0.",
    'context.verdict.winner':
      "'player', 'dealer' or 'push'. Until a round is settled, context.verdict is null.",
    'context.verdict.rule': 'The rule that decided the round: 1, 2 or 3.',
    'context.fresh': 'Whether “Fresh deck each round” is ticked.',
    'context.money': 'Your money, in cents.',
    'context.stake': 'The latest round’s bet, in cents.',
    'context.betText': 'The text in the bet field.',
    'event.position': 'The card whose Replace was pressed, from 1 to 3, on the event card.replace.',
  },
  readableEvent: 'card.replace',
  hidden: {
    'context.deck': 'the deck',
    'context.stacks': 'the cards to come',
    'context.generator': 'the shuffles to come',
    'context.deal.dealer': 'the dealer’s face-down cards',
  },
  sight,
}
