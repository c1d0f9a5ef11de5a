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
  version: 3
  strategies: Strategy[]
  /** A strategy's key outlasts its edits. It is its name, unless this gives another for that name. */
  keys: Record<string, string>
}

/** The player's own strategies, by their keys. */
export type StrategiesByKey = ReadonlyMap<string, Strategy>

/** An edit or a deletion names the very strategy that it was made from, and so removes no other. */
export interface StrategiesChange extends SavedStrategies {
  replaced?: Strategy
}

/** The longest edit of a strategy that is kept as a draft, in characters. */
export const EDIT_LIMIT = 100_000

/** A draft also holds the strategy that its edit began from, which is never as long as 150,000 characters. */
const DRAFT_LIMIT = EDIT_LIMIT + 150_000

/** The strategies of a record, by their keys. */
export function byKey({ strategies, keys }: SavedStrategies): Map<string, Strategy> {
  return new Map(strategies.map((one) => [keys[one.id] ?? one.id, one]))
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
    // The cut must not leave half of an emoji.
    const stem = strategy.id.slice(0, LIMITS.name - suffix.length).replace(/\s*\p{Cs}?$/u, '')
    const id = number > 1 ? stem + suffix : strategy.id
    const holder = saved.find((one) => one.id === id)
    if (!holder || (mayShare && isSame(holder, { ...strategy, id }))) return { ...strategy, id }
  }
}

function merge(
  saved: SavedStrategies,
  { strategies, replaced }: StrategiesChange,
): SavedStrategies {
  const all = byKey(saved)
  const freed = [...all].filter(([, one]) => isSame(one, replaced)).map(([key]) => key)
  for (const key of freed) all.delete(key)
  const isTaken = ({ id }: Strategy): boolean => [...all.values()].some((one) => one.id === id)
  // Those whose names are free go first, so that no numbered copy takes one.
  for (const added of strategies.toSorted((a, b) => Number(isTaken(a)) - Number(isTaken(b)))) {
    const named = namedAmong([...all.values()], added)
    if (isTaken(named)) continue
    let key = freed.pop() ?? named.id
    while (all.has(key)) key += '+'
    all.set(key, named)
  }
  const sorted = [...all].sort(([, a], [, b]) => (a.id < b.id ? -1 : 1))
  return {
    version: 3,
    strategies: sorted.map(([, one]) => one),
    keys: Object.fromEntries(sorted.flatMap(([key, { id }]) => (key === id ? [] : [[id, key]]))),
  }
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

/** How the player's strategies are stored. See docs/formats.md before changing it. */
export const STRATEGIES: RecordFormat<SavedStrategies, StrategiesChange> = {
  id: 'strategies',
  name: 'strategies',
  empty: { version: 3, strategies: [], keys: {} },
  schema: v.strictObject({
    version: v.pipe(
      v.picklist([1, 2, 3]),
      v.transform(() => 3 as const),
    ),
    strategies: v.array(strategySchema),
    keys: v.optional(v.record(v.string(), v.string()), {}),
  }),
  merge,
  addedSince: (before, now) => ({
    ...now,
    strategies: now.strategies.filter((one) => !before.strategies.some((old) => isSame(one, old))),
  }),
  onImport: 'Its strategies are added to yours. One whose name is taken gets a number.',
}

/** How half-built strategies are stored. Each text is an `Unfinished`, as JSON. */
export const STRATEGY_DRAFTS = draftsFormat('strategy-drafts', DRAFT_LIMIT)
