import * as v from 'valibot'
import {
  checkStrategy,
  faultText,
  LIMITS,
  type Strategy,
} from '../../games/casino-craps/strategy/chart'
import type { RecordFormat } from '../../table/store/record-format'
import { draftsFormat } from '../editor/drafts'

/** The player's own strategies, each with a name of its own. */
export interface SavedStrategies {
  version: 2
  strategies: Strategy[]
}

/** An edit or a deletion names the very strategy that it was made from, and so removes no other. */
export interface StrategiesChange extends SavedStrategies {
  replaced?: Strategy
}

/** Whether two checked strategies are alike in every way. */
export function isSame(one: Strategy, other?: Strategy): boolean {
  return JSON.stringify(one) === JSON.stringify(other)
}

/** A strategy as it would be saved: with a number after its name, if different work has that name. */
export function namedAmong(
  saved: readonly Strategy[],
  strategy: Strategy,
  mayShare = true,
): Strategy {
  for (let number = 1; ; number++) {
    const suffix = ` ${number}`
    const id =
      number > 1
        ? strategy.id.slice(0, LIMITS.name - suffix.length).trimEnd() + suffix
        : strategy.id
    const holder = saved.find((one) => one.id === id)
    if (!holder || (mayShare && isSame(holder, { ...strategy, id }))) return { ...strategy, id }
  }
}

function withStrategies(
  saved: SavedStrategies,
  { strategies, replaced }: StrategiesChange,
): SavedStrategies {
  const all = saved.strategies.filter((one) => !isSame(one, replaced))
  // Those whose names are free go first, so that no numbered copy takes one.
  const isTaken = ({ id }: Strategy): number => Number(all.some((one) => one.id === id))
  for (const added of strategies.toSorted((a, b) => isTaken(a) - isTaken(b))) {
    const named = namedAmong(all, added)
    if (!isTaken(named)) all.push(named)
  }
  return { ...saved, strategies: all.sort((a, b) => (a.id < b.id ? -1 : 1)) }
}

/** Reads one strategy, of either version. */
export const strategySchema = v.pipe(
  v.unknown(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const checked = checkStrategy(dataset.value)
    if (checked.ok) return checked.value
    addIssue({ message: faultText(checked.problem) })
    return NEVER
  }),
)

/** How they are stored. Version 1 keyed stages and transitions by name, and is read in the order written. See docs/saves.md before changing it. */
export const STRATEGIES: RecordFormat<SavedStrategies, StrategiesChange> = {
  id: 'strategies',
  name: 'strategies',
  empty: { version: 2, strategies: [] },
  schema: v.strictObject({
    version: v.pipe(
      v.picklist([1, 2]),
      v.transform(() => 2 as const),
    ),
    strategies: v.array(strategySchema),
  }),
  merge: withStrategies,
  addedSince: (before, now) => ({
    ...now,
    strategies: now.strategies.filter((one) => !before.strategies.some((old) => isSame(one, old))),
  }),
  onImport: 'Its strategies are added to yours. One whose name is taken gets a number.',
}

/** How half-built strategies are stored. Each text is an `Unfinished`, as JSON. */
export const STRATEGY_DRAFTS = draftsFormat('strategy-drafts')
