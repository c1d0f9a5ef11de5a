import { BET_LIMIT, DOLLAR, mostToBet, type Cents } from './money'
import { fail, ok, type Result } from './result'

/** The most characters that a typed bet may have. Longer text is refused unread. */
export const BET_TEXT_LIMIT = 64

/** Why a text is not a whole number of dollars. */
export type Misreading =
  | 'empty'
  | 'too-long'
  | 'zero'
  | 'negative'
  | 'ambiguous'
  | 'fraction'
  | 'grouping'
  | 'exponent'
  | 'hexadecimal'
  | 'infinite'
  | 'not-a-number'

/** Why a bet was turned down, and the most that the standard rules take. The cause is `house-rule` if only a changed guard objects. */
export interface BetRefusal {
  cause: Misreading | 'over-money' | 'over-limit' | 'house-rule'
  most: Cents
}

const WHOLE = /^(\d+|[1-9]\d{0,2}(?:[, ]\d{3})+)(?:\.00?)?$/

/** Tried in order on text that is not whole dollars; the first match names the cause. */
const MISREADINGS: [RegExp, Misreading][] = [
  [/^[-−–] ?\$?[\d.]/, 'negative'],
  [/^[1-9]\d{0,2}(\.\d{3})+$/, 'ambiguous'],
  [/^[\d, ]*\.\d+$/, 'fraction'],
  [/^\d[\d, ]*$/, 'grouping'],
  [/^[\d.]+e[-+]?\d+$/i, 'exponent'],
  [/^0x[\da-f]+$/i, 'hexadecimal'],
  [/^-?(infinity|∞)$/i, 'infinite'],
]

/** Reads a positive whole number as people type one. It never rounds and never guesses. */
export function parseWhole(text: string): Result<number, Misreading> {
  if (text.length > BET_TEXT_LIMIT) return fail('too-long')
  const body = text
    .normalize('NFKC')
    .trim()
    .replace(/^[+$] ?/, '')
  if (body === '') return fail('empty')
  const digits = WHOLE.exec(body)?.[1]
  if (digits === undefined) {
    return fail(MISREADINGS.find(([pattern]) => pattern.test(body))?.[1] ?? 'not-a-number')
  }
  const whole = Number(digits.replace(/[, ]/g, ''))
  return whole === 0 ? fail('zero') : ok(whole)
}

/** Reads a typed bet and holds it to the money and the table limit. */
export function parseBet(text: string, money: Cents): Result<Cents, BetRefusal> {
  const most = mostToBet(Math.max(money, 0))
  const dollars = parseWhole(text)
  if (!dollars.ok) return fail({ cause: dollars.problem, most })
  const bet = dollars.value * DOLLAR
  if (bet > most) return fail({ cause: most === BET_LIMIT ? 'over-limit' : 'over-money', most })
  return ok(bet)
}

/** Why a bet that a guard has turned down was refused: the fault that the standard rules find, or else a house rule. */
export function refusalOf(text: string, money: Cents): BetRefusal {
  const bet = parseBet(text, money)
  return bet.ok ? { cause: 'house-rule', most: mostToBet(money) } : bet.problem
}

/**
 * The stake for a bet that a guard has let through, and the text that the bet field is left with. It is held to
 * no limit, since that is the guard's job. A text that names no amount becomes the smallest bet, $1.
 */
export function stakeOf(betText: string): { stake: Cents; betText: string } {
  const whole = parseWhole(betText)
  const dollars = whole.ok ? whole.value : Number(betText.replace(/[$,]/g, ''))
  const stake = Math.round(dollars * DOLLAR)
  return Number.isSafeInteger(stake) && stake > 0
    ? { stake, betText }
    : { stake: DOLLAR, betText: '1' }
}

/** The most that can be bet, if the typed bet is more than the money or none is left; else null. */
export function mostIfTooLarge(text: string, money: Cents): Cents | null {
  const bet = parseBet(text, money)
  if (bet.ok) return null
  const { cause, most } = bet.problem
  return cause === 'over-money' || most === 0 ? most : null
}
