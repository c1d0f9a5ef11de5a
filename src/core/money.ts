/** All money is a whole number of cents. */
export type Cents = number

/** The smallest bet, and the least that keeps a player at a table. */
export const DOLLAR: Cents = 100

/** The most that one bet may be, at any table. */
export const BET_LIMIT: Cents = 1_000_000 * DOLLAR

/** The most that a practice game or a simulation may start with. */
export const STARTING_MONEY_LIMIT: Cents = 1_000_000_000 * DOLLAR

/** Drops the cents. */
export function wholeDollars(amount: Cents): Cents {
  return Math.floor(amount / DOLLAR) * DOLLAR
}

/** The largest bet that this money allows. */
export function mostToBet(money: Cents): Cents {
  return Math.min(wholeDollars(money), BET_LIMIT)
}

/** A count with its commas, such as `1,000`, whatever the reader's locale. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',')
}

/**
 * Writes an amount in cents as dollars. Cents show only when there are some.
 *
 * @example
 * formatMoney(100_000) // '$1,000'
 * formatMoney(250) // '$2.50'
 */
export function formatMoney(amount: Cents): string {
  const size = Math.round(Math.abs(amount))
  const cents = size % DOLLAR
  const sign = amount < 0 && size > 0 ? '−' : ''
  const tail = cents ? `.${String(cents).padStart(2, '0')}` : ''
  return `${sign}$${formatCount((size - cents) / DOLLAR)}${tail}`
}

/** A change in money, with a plus sign on a gain. */
export function formatGain(amount: Cents): string {
  return (Math.round(amount) > 0 ? '+' : '') + formatMoney(amount)
}

const SHORT = new Intl.NumberFormat('en-US', { notation: 'compact' })

/** An amount as a chip has room for it: `$1.2K` from a thousand up. */
export function formatShort(amount: Cents): string {
  return `$${SHORT.format(amount / DOLLAR)}`
}

/** A change as a tag has room for it: exact under $10,000, and then `+$1.2M`. */
export function formatShortGain(amount: Cents): string {
  const size = Math.abs(amount)
  return size < 10_000 * DOLLAR ? formatGain(amount) : (amount > 0 ? '+' : '−') + formatShort(size)
}
