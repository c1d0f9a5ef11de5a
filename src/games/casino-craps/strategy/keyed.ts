// XState keys a chart's states and transitions by name. A strategy lists them, since their order matters and
// JSON does not promise to keep the order of keys. This reads the first form as the second, and checks nothing.

type Fields = Record<string, unknown>

function isFields(data: unknown): data is Fields {
  return typeof data === 'object' && data !== null && !Array.isArray(data)
}

/** Takes `order` out of a state's `meta`, and `meta` too if that leaves it empty. */
function splitOrder({ meta, ...state }: Fields): [order: unknown[], state: Fields] {
  if (!isFields(meta)) return [[], meta === undefined ? state : { ...state, meta }]
  const { order = [], ...rest } = meta
  if (!Array.isArray(order)) return [[], { ...state, meta }]
  return [order, Object.keys(rest).length ? { ...state, meta: rest } : state]
}

/** An object's entries, with the keys that `order` names first, and the rest as they are written. */
function entriesIn(keyed: Fields, order: unknown[]): [string, unknown][] {
  const rank = (key: string): number => (order.includes(key) ? order.indexOf(key) : order.length)
  return Object.entries(keyed).sort(([a], [b]) => rank(a) - rank(b))
}

/** XState takes a transition as a target, an object, or a list of either. */
function transitionsOn(event: string, written: unknown): Fields[] {
  return [written].flat().map((branch) => {
    const { target, guard, cond } = isFields(branch) ? branch : ({ target: branch } as Fields)
    return {
      event,
      target: Array.isArray(target) && target.length === 1 ? target[0] : target,
      ...(Boolean(guard ?? cond) && { guard: guard ?? cond }),
    }
  })
}

function withListedTransitions(written: unknown): unknown {
  if (!isFields(written)) return written
  const [order, stage] = splitOrder(written)
  if (!isFields(stage.on)) return stage
  return { ...stage, on: entriesIn(stage.on, order).flatMap((entry) => transitionsOn(...entry)) }
}

/** Unchecked data, with its stages and their transitions in lists. What is a list already stays as it is. */
export function withLists(data: unknown): unknown {
  if (!isFields(data)) return data
  const [order, chart] = splitOrder(data)
  const stages = isFields(chart.states)
    ? entriesIn(chart.states, order).map(([name, stage]) =>
        isFields(stage) ? { ...stage, name } : stage,
      )
    : chart.states
  return Array.isArray(stages) ? { ...chart, states: stages.map(withListedTransitions) } : chart
}
