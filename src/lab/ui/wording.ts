import type { LabGame } from '../../games/listing'
import type { Setup } from '../experiment'
import type { Estimate } from '../report'
import { formatMoney } from '../../core/money'
import { percent } from '../../ui/figures'

/** The words for each way of keeping the deck. */
export const DECK_NAMES: Record<Setup['deck'], string> = {
  fresh: 'Fresh',
  'dealt-down': 'Dealt down',
}

/** The words for each way of choosing the stake. */
export const STAKING_NAMES: Record<Setup['staking'], string> = {
  flat: 'Flat',
  fraction: 'Fraction',
  kelly: 'Kelly',
  martingale: 'Martingale',
}

/** `Best play, dealt down, flat $10`. */
export function describeSetup(
  { playNames }: LabGame,
  { play, deck, staking, amount }: Setup,
): string {
  const stakings = {
    flat: `flat ${formatMoney(amount)}`,
    martingale: `Martingale from ${formatMoney(amount)}`,
    fraction: `${Number((100 * amount).toFixed(6))}% of the money`,
    kelly: 'Kelly',
  }
  return `${playNames[play]}, ${deck === 'fresh' ? '' : 'dealt down, '}${stakings[staking]}`
}

/** What comes back for $1, to four places. */
export function perDollar(amount: number): string {
  return `$${amount.toFixed(4)}`
}

/** An estimate's value, and its interval. */
export function showEstimate(
  estimate: Estimate | null,
  show = percent,
): { value: string; range: string } {
  if (!estimate) return { value: 'unknown', range: 'too few bets' }
  return { value: show(estimate.value), range: `${show(estimate.low)} to ${show(estimate.high)}` }
}
