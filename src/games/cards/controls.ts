import type { SnapshotFrom } from 'xstate'
import type { cardsChart, CardsEvent } from '../../../machines/cards'
import type { Control, Question } from '../../core/controls'
import { formatMoney } from '../../core/money'
import { POSITIONS, type Position } from './deal'
import { STARTING_MONEY, type CardGame } from './rules'

/** The controls whose event never changes. */
export const FIXED: Record<'bet' | 'start' | 'result' | 'newGame', Control<CardsEvent>> = {
  bet: {
    label: 'Bet: $',
    role: 'textbox',
    event: { type: 'bet.edit', text: '1' },
    key: 'b',
    hint: 'Go to the bet field, where Enter presses Start',
  },
  start: { label: 'Start', event: { type: 'round.start' }, key: 's' },
  result: { label: 'Result', event: { type: 'round.result' }, key: 'r' },
  newGame: { label: 'New Game', event: { type: 'game.new' }, key: 'n' },
}

function replaceControl(position: Position): Control<CardsEvent> {
  const event = { type: 'card.replace', position } as const
  return { label: `Replace Card ${position}`, event, key: String(position) }
}

/** One for each card, left to right. */
export const REPLACE = POSITIONS.map(replaceControl)

/** The house option, whose event turns it the other way. */
export function deckControl({ fresh }: CardGame): Control<CardsEvent> {
  const event = { type: 'deck.option', fresh: !fresh } as const
  return { label: 'Fresh deck each round', role: 'checkbox', event }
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
