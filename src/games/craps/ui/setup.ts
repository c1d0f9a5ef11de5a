import { PAY_TIERS } from '../payout'
import { tierName } from './wording'

export { default as picker } from '../../../ui/DicePicker.vue'

/** The parameter that the picker edits. */
export const parameter = 'dice'

/** The bet is typed for the player, and not yet staked. */
export const betLabel = 'Bet'

const MISSES = ['45', '13', '26', '55']

/** A Natural, or a Point of 6 that is made on this roll after it. */
function winOn(count: number): string {
  const misses = Array.from({ length: count - 1 }, (_, index) => MISSES[index % MISSES.length])
  return count ? ['24', ...misses, '33'].join() : '34'
}

/** The quickest win in each tier of the pay table, and each way to lose. */
export const cases = {
  ...Object.fromEntries(
    PAY_TIERS.map((tier) => [`${tierName(tier)}: ${tier.multiple}×`, { dice: winOn(tier.from) }]),
  ),
  'Lose to a 7': { dice: '24,34' },
  'Lose to an 11': { dice: '24,56' },
  'Game over': { dice: '24,34', money: '10' },
}
