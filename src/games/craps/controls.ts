import type { CrapsEvent } from '../../../machines/craps'
import { resetQuestion, type Control, type Question } from '../../core/controls'
import { formatMoney } from '../../core/money'
import { STARTING_MONEY } from './rules'

/** Every control. They are the same in every state. */
export function controls(): Control<CrapsEvent>[] {
  return [
    {
      label: 'Bet: $',
      role: 'textbox',
      event: { type: 'bet.edit', text: '1' },
      key: 'b',
      hint: 'Go to the bet field, where Enter rolls or starts the next game',
    },
    { label: 'Roll', event: { type: 'dice.roll' }, key: 'r' },
    {
      label: 'New Game',
      event: { type: 'game.new' },
      key: 'n',
      hint: 'New Game, once a game has ended',
    },
    {
      label: 'Reset account',
      event: { type: 'account.reset' },
      whyBlocked: 'A stake is on the table.',
    },
  ]
}

/** Reset account always asks first. */
export function questionFor(_: unknown, event: CrapsEvent): Question | null {
  return event.type === 'account.reset' ? resetQuestion(formatMoney(STARTING_MONEY)) : null
}
