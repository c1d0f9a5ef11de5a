// A saved strategy is held only in its record. The panel, a running strategy and the lab each point to it by its
// key, so an edit or a new name, made in any tab, is there for all of them.
import type { Strategy } from '../../games/casino-craps/strategy/chart'
import { findStrategy } from '../../games/casino-craps/strategy/shipped'
import { isSame, type StrategiesByKey } from './saved'

/** Points to a strategy: a shipped one by its name, or a saved one by its key. One from a link is held here alone. */
export type StrategyReference = { shipped: string } | { saved: string } | { linked: Strategy }

/** The strategy that a reference points to, as it is now. Undefined if it has been deleted. */
export function strategyAt(
  reference: StrategyReference,
  saved: StrategiesByKey,
): Strategy | undefined {
  if ('linked' in reference) return reference.linked
  return 'saved' in reference ? saved.get(reference.saved) : findStrategy(reference.shipped)
}

/** A reference to a strategy. One that is alike in every way to a saved or shipped one is that one. */
export function referenceTo(strategy: Strategy, saved: StrategiesByKey): StrategyReference {
  const [key] = [...saved].find(([, one]) => isSame(one, strategy)) ?? []
  if (key !== undefined) return { saved: key }
  return isSame(strategy, findStrategy(strategy.id))
    ? { shipped: strategy.id }
    : { linked: strategy }
}

/** The saved strategy that a link's strategy hides, by having the same name and other contents. */
export function hiddenBy(
  reference: StrategyReference | undefined,
  saved: StrategiesByKey,
): Strategy | undefined {
  if (!reference || !('linked' in reference)) return undefined
  const { linked } = reference
  return [...saved.values()].find((one) => one.id === linked.id && !isSame(one, linked))
}
