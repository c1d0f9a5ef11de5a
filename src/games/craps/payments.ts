import { multipleIn, roundIn, type Graph } from '../../explorer/graph'
import { ROLLS } from './exploring'
import type { CrapsRound } from './rules'
import type { CrapsSolution } from './stages'

/** `Roll 1`, `Rolls 2–5`, `Rolls 10+`, or `Some rolls` if the counts have gaps. */
function nameFor(counts: ReadonlySet<number>, isEndless: boolean): string {
  const [first, last] = [Math.min(...counts), Math.max(...counts)]
  if (counts.size <= last - first) return 'Some rolls'
  if (isEndless) return `Rolls ${first}+`
  return first === last ? `Roll ${first}` : `Rolls ${first}–${last}`
}

/** Each multiple that a craps graph can pay: on which rolls of a game, or without a roll. */
export function paymentsIn({ situations }: Graph): CrapsSolution['payments'] {
  const found = new Map<
    string,
    { multiple: number; counts: Set<number>; isEndless: boolean; dice?: string }
  >()
  for (const { edges, facts, run } of situations)
    for (const { move, outcomes } of edges)
      for (const outcome of outcomes) {
        const round = roundIn(outcome) as CrapsRound | undefined
        const multiple = round && Number(multipleIn(round).toFixed(2))
        if (!round || !multiple) continue
        const { chanceCase } = outcome
        const key = [
          multiple,
          Boolean(chanceCase),
          round.rolls.length === 1 && Boolean(chanceCase),
        ].join()
        const payment = found.get(key) ?? { multiple, counts: new Set(), isEndless: false }
        found.set(key, payment)
        if (!chanceCase) continue
        payment.counts.add(round.rolls.length)
        payment.isEndless ||= String(facts[ROLLS]).endsWith('or more') && round.rolls.length > 1
        if ([...run.moves, move].every(({ event }) => event.type === 'dice.roll'))
          payment.dice ??= [...run.items, chanceCase.item].join()
      }
  return [...found.values()]
    .sort((a, b) => Math.min(...a.counts) - Math.min(...b.counts) || 0)
    .map(({ multiple, counts, isEndless, dice }) => ({
      name: counts.size ? nameFor(counts, isEndless) : 'No roll',
      multiple,
      dice,
    }))
}
