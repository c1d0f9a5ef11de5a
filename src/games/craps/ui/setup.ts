import { PAY_TIERS } from '../payout'
import { tierName } from './wording'
import DicePicker from '../../../ui/DicePicker.vue'
import type { Setup } from '../../game'

const MISSES = ['45', '13', '26', '55']

/** A Natural, or a Point of 6 that is made on this roll after it. */
function winOn(count: number): string {
  const misses = Array.from({ length: count - 1 }, (_, index) => MISSES[index % MISSES.length])
  return count ? ['24', ...misses, '33'].join() : '34'
}

/** Its cases are the quickest win in each tier of the pay table, and each way to lose. */
export const setup: Setup = {
  parameter: 'dice',
  picker: DicePicker,
  betLabel: 'Bet',
  cases: {
    ...Object.fromEntries(
      PAY_TIERS.map((tier) => [`${tierName(tier)}: ${tier.multiple}×`, { dice: winOn(tier.from) }]),
    ),
    'Lose to a 7': { dice: '24,34' },
    'Lose to an 11': { dice: '24,56' },
    'Game over': { dice: '24,34', money: '10' },
  },
}
