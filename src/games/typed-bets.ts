import { DOLLAR, mostToBet, type Cents } from '../core/money'

/** In dollars. An exploring player bets this where the money covers it twice. */
const USUAL_BET = 10

/** Texts for the bet field, given the money: a small bet, all of it, one that a loss would leave too large, and a bad one. */
export function textsToTry(money: Cents): Record<'small' | 'all' | 'large' | 'bad', string> {
  const dollars = Math.floor(mostToBet(money) / DOLLAR)
  return {
    small: String(Math.max(1, Math.min(USUAL_BET, Math.floor(dollars / 2)))),
    all: String(dollars),
    large: String(Math.ceil(0.6 * dollars)),
    bad: 'x',
  }
}
