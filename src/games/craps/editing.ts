import type { crapsChart } from '../../../machines/craps'
import { IS_TOTAL } from '../dice-chance'
import type { Editing } from '../editing'
import { exploring } from './exploring'
import { sight } from './sight'
import { solve } from './solver'
import type { CrapsSolution } from './stages'

/** What the chart editor needs of craps. */
export const editing: Editing<typeof crapsChart, CrapsSolution> = {
  ...exploring,
  solve,
  proseChecksum: '4395 1264382486',
  eventReaders: ['editBet'],
  parameters: {
    isTotal: IS_TOTAL,
    payWin: {
      pays: {
        wants: 'a number from 0.01 to 1000, with two decimals at most',
        accepts: (value) =>
          typeof value === 'number' &&
          value > 0 &&
          value <= 1000 &&
          Number(value.toFixed(2)) === value,
      },
    },
  },
  readable: {
    'context.rolls.length': 'How many rolls this game has had, the first included.',
    'context.dice[0]': 'The first die of the latest roll. Before any roll, context.dice is null.',
    'context.dice[1]': 'The second die of the latest roll.',
    'context.rolls[0][0]': 'A die of one of this game’s rolls, counted from 0.',
    'context.point': 'The Point, or null.',
    'context.outcome.result': "'won' or 'lost'. While a game is open, context.outcome is null.",
    'context.outcome.multiple': 'What a won game paid, as a multiple of its stake.',
    'context.outcome.payout': 'What a won game paid, in cents.',
    'context.outcome.stake': 'The stake of the game that has ended, in cents.',
    'context.money': 'The account, in cents, without the stake.',
    'context.stake': 'The stake on the table, in cents.',
    'context.betText': 'The text in the bet field.',
  },
  hidden: { 'context.cup': 'the dice to come' },
  sight,
}
