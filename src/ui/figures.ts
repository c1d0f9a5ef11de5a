import { formatMoney } from '../core/money'

/** A share as a percentage with two decimals, such as `83.40%`. */
export function percent(share: number): string {
  return `${(100 * share).toFixed(2)}%`
}

/** What a misplay gave up, in cents that need not be whole. It never reads as nothing. */
export function costText(cost: number): string {
  return cost < 0.5 ? 'under 1¢' : formatMoney(cost)
}
