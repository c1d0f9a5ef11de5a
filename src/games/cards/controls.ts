import type { SnapshotFrom } from 'xstate'
import type { cardsChart, CardsEvent } from '../../../machines/cards'
import type { Control, Question } from '../../core/controls'
import { formatMoney } from '../../core/money'
import { POSITIONS } from './deal'
import { STARTING_MONEY, type CardGame } from './rules'

/** Every control, in the order of a round. */
export function controls({ fresh }: CardGame): Control<CardsEvent>[] {
  return [
    {
      label: 'Bet: $',
      role: 'textbox',
      event: { type: 'bet.edit', text: '1' },
      key: 'b',
      hint: 'Go to the bet field, where Enter presses Start',
    },
    { label: 'Start', event: { type: 'round.start' }, key: 's' },
    ...POSITIONS.map((position) => ({
      label: `Replace Card ${position}`,
      event: { type: 'card.replace', position } as const,
      key: String(position),
      whyBlocked: 'Each card can be replaced only once. This one has been.',
    })),
    { label: 'Result', event: { type: 'round.result' }, key: 'r' },
    { label: 'New Game', event: { type: 'game.new' }, key: 'n' },
    {
      label: 'Fresh deck each round',
      role: 'checkbox',
      event: { type: 'deck.option', fresh: !fresh },
    },
  ]
}

/** New Game asks first once a round has been settled and money is left. */
export function questionFor(
  { context: { verdict, money } }: SnapshotFrom<typeof cardsChart>,
  event: CardsEvent,
): Question | null {
  if (event.type !== 'game.new' || !verdict || money === 0) return null
  const fresh = formatMoney(STARTING_MONEY)
  return {
    title: 'Start a new game?',
    text: `You have ${formatMoney(money)}. A new game starts again from ${fresh}, with a full deck.`,
    confirm: `Reset to ${fresh}`,
  }
}
