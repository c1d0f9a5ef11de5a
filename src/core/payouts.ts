import Fraction from 'fraction.js'

/** One way for a bet to end. `returns` is all that comes back for each dollar staked. */
export interface Payout {
  returns: Fraction
  chance: Fraction
}

/** Adds fractions with no rounding. No terms make 0. */
function sum(terms: readonly Fraction[]): Fraction {
  return terms.reduce((total, term) => total.add(term), new Fraction(0))
}

/** The ways to win, and the loss that makes up the rest. */
export function withLoss(wins: readonly Payout[]): Payout[] {
  return [...wins, { returns: new Fraction(0), chance: new Fraction(1).sub(chanceOfWinning(wins)) }]
}

/** The chance that more than the stake comes back. */
export function chanceOfWinning(payouts: readonly Payout[]): Fraction {
  return sum(payouts.filter(({ returns }) => returns.gt(1)).map(({ chance }) => chance))
}

/** What comes back, on average, for each dollar staked. */
export function meanReturn(payouts: readonly Payout[]): Fraction {
  return sum(payouts.map(({ returns, chance }) => chance.mul(returns)))
}

/** The share of one's money to bet for the fastest growth: 0 if the bet loses on average. */
export function kellyFraction(payouts: readonly Payout[]): number {
  if (meanReturn(payouts).lte(1)) return 0
  const gains = payouts.map(({ returns, chance }) => ({
    gain: returns.valueOf() - 1,
    chance: chance.valueOf(),
  }))
  const slope = (share: number): number =>
    gains.reduce((total, { gain, chance }) => total + (chance * gain) / (1 + share * gain), 0)
  // The expected log of the money is concave, so halving finds where its slope is zero.
  let [low, high] = [0, 1]
  while (high - low > 1e-12) {
    const middle = (low + high) / 2
    if (slope(middle) > 0) low = middle
    else high = middle
  }
  return low
}

/** A bet's return on each dollar and its Kelly fraction, as plain numbers. */
export function theoryOf(payouts: readonly Payout[]): { meanReturn: number; kelly: number } {
  return { meanReturn: meanReturn(payouts).valueOf(), kelly: kellyFraction(payouts) }
}
