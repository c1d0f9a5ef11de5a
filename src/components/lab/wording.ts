import type { LabGame, Setup } from '../../rules/lab/experiment'
import type { Estimate } from '../../rules/lab/report'
import { formatMoney } from '../../rules/money'
import { percent } from '../coach/figures'

/** The words for each name that an address uses. */
export const NAMES: Record<LabGame | Setup['play' | 'deck' | 'staking'], string> = {
  cards: 'Cards',
  craps: 'Craps',
  'casino-craps': 'Casino craps',
  never: 'Never replace',
  thumb: 'Rule of thumb',
  best: 'Best play',
  roll: 'Roll it out',
  pass: 'Pass',
  'pass-odds': 'Pass with full odds',
  'dont-pass-odds': 'Don’t Pass with odds',
  'pass-come': 'Pass with two Come bets',
  'place-6-8': 'Place 6 and 8',
  'iron-cross': 'Iron Cross',
  fresh: 'Fresh',
  'dealt-down': 'Dealt down',
  flat: 'Flat',
  fraction: 'Fraction',
  kelly: 'Kelly',
  martingale: 'Martingale',
}

/** A name in words, or as it is if it has none. */
export function nameOf(name: string): string {
  return Object.hasOwn(NAMES, name) ? NAMES[name as keyof typeof NAMES] : name
}

/** `Best play, dealt down, flat $10`. */
export function describeSetup({ play, deck, staking, amount }: Setup): string {
  const stakings = {
    flat: `flat ${formatMoney(amount)}`,
    martingale: `Martingale from ${formatMoney(amount)}`,
    fraction: `${Number((100 * amount).toFixed(6))}% of the money`,
    kelly: 'Kelly',
  }
  return `${NAMES[play]}, ${deck === 'fresh' ? '' : 'dealt down, '}${stakings[staking]}`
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
