// A lab form holds copies of the strategies that it names, since a link may carry one that is not saved here.
import type { Strategy } from '../../games/casino-craps/strategy/chart'
import type { ExperimentForm } from './experiment'

const isSame = (one: Strategy, other: Strategy): boolean =>
  JSON.stringify(one) === JSON.stringify(other)

/** The form, holding a strategy for each name in its set-ups: the copy that it has, or else the saved one. */
export function withSaved(form: ExperimentForm, saved: readonly Strategy[]): ExperimentForm {
  const offered = [...(form.strategies ?? []), ...saved]
  const names = [...new Set(form.setups.map(({ play }) => play))]
  return {
    ...form,
    strategies: names.flatMap((name) => offered.find(({ id }) => id === name) ?? []),
  }
}

/** The form, with whatever has been saved between `before` and `now` in place of its copy. */
export function withEdits(
  form: ExperimentForm,
  before: readonly Strategy[],
  now: readonly Strategy[],
): ExperimentForm {
  const edited = now.filter((one) => !before.some((old) => isSame(old, one)))
  const strategies = form.strategies?.map((copy) => edited.find(({ id }) => id === copy.id) ?? copy)
  return { ...form, strategies }
}

/** The saved strategies that the form names, and would not run, since a link brought another of that name. */
export function passedOver(
  { setups, strategies = [] }: ExperimentForm,
  saved: readonly Strategy[],
): Strategy[] {
  return saved.filter(
    (one) =>
      setups.some(({ play }) => play === one.id) &&
      strategies.some((copy) => copy.id === one.id && !isSame(copy, one)),
  )
}
