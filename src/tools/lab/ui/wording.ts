import type { LabGame } from '../../../games/listing'
import type { Setup } from '../experiment'
import type { Estimate } from '../report'
import { formatMoney } from '../../../core/money'
import { percent } from '../../../ui/figures'
import { counted } from '../../../core/wording'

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

/** A set-up in a few words, such as `Best play, dealt down, flat $10`. */
export function describeSetup(
  { playNames }: Pick<LabGame, 'playNames'>,
  { play, deck, staking, amount }: Setup,
): string {
  const stakings = {
    flat: `flat ${formatMoney(amount)}`,
    martingale: `Martingale from ${formatMoney(amount)}`,
    fraction: `${Number((100 * amount).toFixed(6))}% of the money`,
    kelly: 'Kelly',
  }
  return `${playNames[play] ?? play}, ${deck === 'fresh' ? '' : 'dealt down, '}${stakings[staking]}`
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

/** A guess at a length of time, in one unit, such as `40 seconds`, `3 minutes` or `2 days`. */
export function durationText(seconds: number): string {
  const units = Object.entries({ day: 86_400, hour: 3600, minute: 60 })
  const [name, size] = units.find(([, length]) => seconds >= 1.5 * length) ?? ['second', 1]
  return counted(Math.max(1, Math.round(seconds / size)), name)
}
