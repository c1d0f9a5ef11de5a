// A link and an experiment carry their strategies whole, and name them. The lab's form only points to them.
import type { Strategy } from '../../games/casino-craps/strategy/chart'
import { findStrategy } from '../../games/casino-craps/strategy/shipped'
import { referenceTo, strategyAt } from '../strategy/reference'
import { namedAmong, type StrategiesByKey } from '../strategy/saved'
import type { ExperimentForm } from './experiment'

/** A link's form, with each set-up pointing to the strategy that it names: the link's own, or else a saved one. */
export function withReferences(
  { strategies, ...form }: ExperimentForm,
  saved: StrategiesByKey,
): ExperimentForm {
  if (!strategies) return form
  const setups = form.setups.map((setup) => {
    const named = findStrategy(setup.play, [...strategies, ...saved.values()])
    return { ...setup, strategy: named && referenceTo(named, saved) }
  })
  return { ...form, setups }
}

/** The form to run or to share, holding each strategy that it points to, as that strategy is now. */
export function withStrategies(form: ExperimentForm, saved: StrategiesByKey): ExperimentForm {
  const strategies: Strategy[] = []
  const setups = form.setups.map(({ strategy: reference, ...setup }) => {
    if (!reference) return setup
    const strategy = strategyAt(reference, saved)
    if (!strategy || 'shipped' in reference) return { ...setup, play: strategy?.id ?? '' }
    const named = namedAmong(strategies, strategy)
    if (!strategies.some(({ id }) => id === named.id)) strategies.push(named)
    return { ...setup, play: named.id }
  })
  return { ...form, setups, strategies }
}
