import { BET_TEXT_LIMIT, type BetRefusal, type Misreading } from '../core/bet'
import { formatMoney, type Cents } from '../core/money'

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
  if (cause === 'over-limit') return `That is over the table limit. ${mostText(most)}`
  if (cause !== 'over-money') return MISREADINGS[cause]
  if (most === 0) return 'You have nothing left for a new bet. Roll on for the one you have.'
  return `That is more than you have. ${mostText(most)}`
}

/** Names the largest bet that would be taken. */
export function mostText(most: Cents): string {
  return `The most you can bet is ${formatMoney(most)}.`
}

/** `1 roll`, `2 rolls`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

/** `a 7 or 11`, `an 8`; or with no article, `2, 3 or 12`. */
export function totalsText(
  totals: readonly number[],
  article = [8, 11].includes(totals[0] ?? 0) ? 'an ' : 'a ',
): string {
  return article + [totals.slice(0, -1).join(', '), totals.at(-1)].filter(Boolean).join(' or ')
}
