import { BET_TEXT_LIMIT, type BetRefusal, type Misreading } from './bet'
import { formatMoney, type Cents } from './money'

const MISREADINGS: Record<Misreading, string> = {
  empty: 'Type a bet first, such as 10.',
  'too-long': `That bet is over ${BET_TEXT_LIMIT} characters long. Type just the dollars.`,
  zero: 'A bet cannot be zero. Bet at least $1.',
  negative: 'A bet cannot be negative. Bet at least $1.',
  ambiguous: 'That dot is ambiguous. Write thousands as 1000 or 1,000.',
  fraction: 'Bets are whole dollars, with no cents.',
  grouping: 'Commas and spaces can only group digits in threes, as in 1,000.',
  exponent: 'Write the bet out in digits, without an exponent.',
  hexadecimal: 'That looks hexadecimal. Write the bet in ordinary digits.',
  infinite: 'A bet cannot be infinite. Type a number of dollars.',
  'not-a-number': 'That is not a number. Use digits only, such as 10.',
}

/** Names the cause of a refused bet, and what would do instead. */
export function refusalText({ cause, most }: BetRefusal): string {
  if (cause === 'house-rule') return 'A house rule does not allow that bet.'
  if (cause === 'over-limit') return `That is over the table limit. ${mostText(most)}`
  if (cause !== 'over-money') return MISREADINGS[cause]
  if (most === 0) return 'You have nothing left for a new bet. Roll on for the one you have.'
  return `That is more than you have. ${mostText(most)}`
}

/** Names the largest bet that would be taken. */
export function mostText(most: Cents): string {
  return `The most you can bet is ${formatMoney(most)}.`
}

/** A count and its noun, such as `1 roll` or `2 rolls`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

/** Items in a sentence: `2, 3 or 12`. */
export function listText(items: readonly (string | number)[], last: 'or' | 'and' = 'or'): string {
  return [items.slice(0, -1).join(', '), items.at(-1)]
    .filter((part) => part !== '' && part !== undefined)
    .join(` ${last} `)
}
