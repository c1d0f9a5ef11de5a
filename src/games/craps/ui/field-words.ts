import { asTyped, diceWords, inDollars, listOf, type FieldWords } from '../../../core/field-words'
import type { BetRefusal } from '../../../core/bet'
import { formatMoney, type Cents } from '../../../core/money'
import type { Result } from '../../../core/result'

/** Dollars for cents, and each roll as its two faces. */
export const fieldWords: FieldWords = {
  ...inDollars('money', 'stake', 'payout', 'most', 'forfeited'),
  betText: asTyped,
  text: asTyped,
  bet: (bet: Result<Cents, BetRefusal>) => (bet.ok ? formatMoney(bet.value) : bet.problem.cause),
  dice: diceWords,
  rolls: listOf(diceWords),
  listed: listOf(diceWords),
}
