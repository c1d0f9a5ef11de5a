import * as v from 'valibot'
import { checkStrategy, type Strategy } from '../../games/casino-craps/strategy/chart'
import type { RecordFormat } from '../../table/record-store'

/** The player's own strategies, each with a name of its own. */
export interface SavedStrategies {
  version: 1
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

/** How they are stored. See docs/saves.md before changing it. */
export const STRATEGIES: RecordFormat<SavedStrategies> = {
  id: 'strategies',
  name: 'strategies',
  empty: { version: 1, strategies: [] },
  schema: v.strictObject({
    version: v.literal(1),
    strategies: v.array(v.custom<Strategy>((data) => checkStrategy(data).ok)),
  }),
  merge: (stored, added) => withStrategies(stored, added.strategies),
  onImport: 'Its strategies are added to yours, in place of any with the same name.',
}
