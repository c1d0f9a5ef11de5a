import { quote } from '../../core/attempt'
import type { StateConfig } from '../../games/editing'
import { refuseAt } from '../statechart/parse-text'
import { didYouMean } from './spelling'

/** A target as it was written, and the path of the state that it was written in. */
export interface Aim {
  line: number
  source: string[]
  target: string
  /** The name as it was given to `stateIn`, which reads it from the top of the chart. */
  stateIn?: string
}

/** A state of a chart, with the names that lead to it from the top. */
export interface PlacedState {
  state: StateConfig
  path: string[]
}

/** A chart and every state in it, each before those inside it. */
export function placedStatesIn(state: StateConfig, path: string[] = []): PlacedState[] {
  const inside = Object.entries(state.states ?? {}).flatMap(([name, child]) =>
    placedStatesIn(child, [...path, name]),
  )
  return [{ state, path }, ...inside]
}

/** The state that a target leads to, as XState finds it. Of two states with one id, it takes the later. */
export function stateAimedAt(
  all: readonly PlacedState[],
  { source, target }: Omit<Aim, 'line'>,
): PlacedState | undefined {
  const [first = '', ...rest] = target.split('.')
  const start = first.startsWith('#')
    ? all.findLast(({ state }) => state.id === first.slice(1))?.path
    : first === ''
      ? source
      : source.length > 0 && [...source.slice(0, -1), first]
  const wanted = target && start && [...start, ...rest].join('.')
  return target ? all.find(({ path }) => path.join('.') === wanted) : undefined
}

/** The plainest way to name a state from where an aim was written. */
function spellingOf(meant: PlacedState, all: readonly PlacedState[], aim: Aim): string {
  const { source, stateIn } = aim
  const below = (depth: number): string => meant.path.slice(depth).join('.')
  const near = stateIn === undefined ? [`.${below(source.length)}`, below(source.length - 1)] : []
  return (
    [...near, `#${meant.state.id}`].find(
      (target) => stateAimedAt(all, { source, target }) === meant,
    ) ?? `#${[all[0]?.state.id, ...meant.path].join('.')}`
  )
}

function helpWith(all: readonly PlacedState[], aim: Aim, actions: readonly string[]): string {
  const { target } = aim
  const name = target.replace(/^.*[.#]/, '')
  const meant = all.find(({ path }) => path.at(-1) === name)
  if (meant) return ` From here, write “${spellingOf(meant, all, aim)}”.`
  if (actions.includes(target)) return ` It is an action, so write { actions: '${target}' }.`
  return didYouMean(
    name,
    all.flatMap(({ path }) => path.slice(-1)),
  )
}

/** Follows each target, and names the line of the first that leads nowhere. `actions` are the table's, since one may be written as a target. */
export function checkTargets(
  chart: StateConfig,
  aims: readonly Aim[],
  actions: readonly string[],
): void {
  const all = placedStatesIn(chart)
  for (const aim of aims) {
    if (stateAimedAt(all, aim)) continue
    const { target, line, stateIn } = aim
    const what =
      stateIn === undefined ? `the target ${quote(target)}` : `stateIn(${quote(stateIn)})`
    const id = /^#([^.]*)/.exec(target)?.[1]
    const [, ...repeats] = all.filter(({ state }) => id !== undefined && state.id === id)
    const repeat = repeats.at(-1)?.state.meta?.keys.id
    if (id && repeats.length)
      refuseAt(
        { line: repeat ?? line },
        `the id ${quote(id)} is used twice, so ${what} on line ${line} leads to no state. Give each state an id of its own.`,
      )
    refuseAt(aim, `${what} leads to no state.${helpWith(all, aim, actions)}`)
  }
}
