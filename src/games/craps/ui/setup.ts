import DicePicker from '../../../ui/DicePicker.vue'
import type { SetupSheetParts } from '../../game'
import { PAY_TABLE } from './pay-table'

const MISSES = ['45', '13', '26', '55']

/** The quickest win in each row of the pay table, with a Point of 6. */
const WINS = PAY_TABLE.map(({ name, multiple, from }) => {
  const misses = Array.from(
    { length: Math.max(0, from - 1) },
    (_, index) => MISSES[index % MISSES.length],
  )
  return [`${name}: ${multiple}×`, { dice: from ? ['24', ...misses, '33'].join() : '34' }] as const
})

/** Craps' part of "Set up a game". Its ready cases are each way to win and each way to lose. */
export const setup: SetupSheetParts = {
  parameter: 'dice',
  picker: DicePicker,
  betLabel: 'Bet',
  cases: {
    ...Object.fromEntries(WINS),
    'Lose to a 7': { dice: '24,34' },
    'Lose to an 11': { dice: '24,56' },
    'Game over': { dice: '24,34', money: '10' },
  },
}
