import * as v from 'valibot'
import { checkStrategy, faultText, type Strategy } from '../../games/casino-craps/strategy/chart'
import type { RecordFormat } from '../../table/record-store'

/** The player's own strategies, each with a name of its own. */
export interface SavedStrategies {
  version: 2
  strategies: Strategy[]
}

/** Adds strategies, each in place of any that has its name. */
export function withStrategies(
  saved: SavedStrategies,
  added: readonly Strategy[],
): SavedStrategies {
  const others = saved.strategies.filter(({ id }) => !added.some((one) => one.id === id))
  return { ...saved, strategies: [...others, ...added].sort((a, b) => (a.id < b.id ? -1 : 1)) }
}

const strategy = v.pipe(
  v.unknown(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const checked = checkStrategy(dataset.value)
    if (checked.ok) return checked.value
    addIssue({ message: faultText(checked.problem) })
    return NEVER
  }),
)

/** How they are stored. Version 1 keyed stages and transitions by name, and is read in the order written. See docs/saves.md before changing it. */
export const STRATEGIES: RecordFormat<SavedStrategies> = {
  id: 'strategies',
  name: 'strategies',
  empty: { version: 2, strategies: [] },
  schema: v.strictObject({
    version: v.pipe(
      v.picklist([1, 2]),
      v.transform(() => 2 as const),
    ),
    strategies: v.array(strategy),
  }),
  merge: (stored, added) => withStrategies(stored, added.strategies),
  onImport: 'Its strategies are added to yours, in place of any with the same name.',
}
