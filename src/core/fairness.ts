import { ALL_ROLLS, totalOf, TOTALS, type Dice } from './dice'

/** How often one total came, beside how often fair dice would bring it. */
export interface TotalCount {
  total: number
  count: number
  expected: number
  /** Fair dice stay from `low` to `high` at least 19 times in 20. */
  low: number
  high: number
}

/** The central 95% of a binomial distribution. Logs keep long runs from underflowing. */
export function normalRange(trials: number, chance: number): [low: number, high: number] {
  let logMass = trials * Math.log1p(-chance)
  let below = 0
  let low = 0
  for (let count = 0; count < trials; count++) {
    below += Math.exp(logMass)
    if (below <= 0.025) low = count + 1
    if (below >= 0.975) return [low, count]
    logMass += Math.log(((trials - count) * chance) / ((count + 1) * (1 - chance)))
  }
  return [low, trials]
}

/** One tally for each total from 2 to 12. */
export function tallyRolls(rolls: readonly Dice[]): TotalCount[] {
  const counts = new Map<number, number>()
  for (const dice of rolls) counts.set(totalOf(dice), (counts.get(totalOf(dice)) ?? 0) + 1)
  return TOTALS.map((total) => {
    const chance = ALL_ROLLS.filter((dice) => totalOf(dice) === total).length / ALL_ROLLS.length
    const [low, high] = normalRange(rolls.length, chance)
    return { total, count: counts.get(total) ?? 0, expected: rolls.length * chance, low, high }
  })
}
