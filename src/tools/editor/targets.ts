import { quote } from '../../core/attempt'
import { refuseAt } from '../statechart/parse-text'

interface State {
  id?: string
  states?: Record<string, State>
}

/** A target as it was written, and the path of the state that it was written in. */
export interface Aim {
  line: number
  source: string[]
  target: string
}

function pathsIn(state: State, path: string[] = []): { path: string[]; id?: string }[] {
  const inside = Object.entries(state.states ?? {}).flatMap(([name, child]) =>
    pathsIn(child, [...path, name]),
  )
  return [{ path, id: state.id }, ...inside]
}

/** Follows each target as XState would, and names the line of the first that leads nowhere. */
export function checkTargets(chart: State, aims: readonly Aim[]): void {
  const all = pathsIn(chart)
  for (const aim of aims) {
    const { source, target } = aim
    const [first = '', ...rest] = target.split('.')
    const start = first.startsWith('#')
      ? all.find(({ id }) => id === first.slice(1))?.path
      : first === ''
        ? source
        : source.length > 0 && [...source.slice(0, -1), first]
    const wanted = start && [...start, ...rest].join('.')
    if (target && all.some(({ path }) => path.join('.') === wanted)) continue
    const meant = all.find(({ path }) => path.at(-1) === (rest.at(-1) ?? first.replace('#', '')))
    const help = meant ? ` From here, write “#${[chart.id, ...meant.path].join('.')}”.` : ''
    refuseAt(aim, `the target ${quote(target)} leads to no state.${help}`)
  }
}
