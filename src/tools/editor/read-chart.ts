import { giveUp, quote } from '../../core/attempt'
import { initialTransition } from 'xstate'
import { ownFieldsIn, type OwnFields } from '../../core/own-fields'
import { statesIn } from '../../core/nesting'
import type { Branch, ChartConfig, Editing, Lines, Named, StateConfig } from '../../games/editing'
import { refuseAt, type Parsed } from '../statechart/parse-text'
import { OTHERWISE } from '../statechart/stately-text'
import { INLINE } from '../statechart/words'
import { branchFields, checkEvent, keyLinesIn, stateFields } from './keys'
import { LIMITS } from './limits'
import { readContext } from './read-context'
import { fieldsOf, listOf, textOf } from './read-fields'
import { readNames, type Use } from './read-names'
import { checkTargets, type Aim } from './targets'
import { COMBINERS, vocabularyOf, type Vocabulary } from './vocabulary'
import { modernBranch, modernState } from './xstate-4'

/** Whether a key of `on` is named for a guard, as the copy for Stately writes a branch of `always`. */
function isClick(name: string, { guards }: Vocabulary): boolean {
  return [...guards, ...COMBINERS, 'stateIn', INLINE, OTHERWISE].includes(name.split(' ')[0] ?? '')
}

/** Checks every event before anything else, since a machine for another game is best told so at once. */
function checkEvents({ value }: Parsed, vocabulary: Vocabulary): void {
  const inside = (key: string): Iterable<[string, Parsed]> => {
    const part = value instanceof Map ? value.get(key)?.value : undefined
    return part instanceof Map ? part : []
  }
  for (const [name, branches] of inside('on'))
    if (!isClick(name, vocabulary)) checkEvent(name, branches, vocabulary.events)
  for (const [, child] of inside('states')) checkEvents(child, vocabulary)
}

/** Leaves out what is empty, so that the chart reads well when it is copied for Stately. */
function tidy<Part extends object>(part: Part): Part {
  const isEmpty = (value: unknown): boolean =>
    typeof value === 'object' && !Object.keys(value ?? {}).length
  return Object.fromEntries(Object.entries(part).filter(([, value]) => !isEmpty(value))) as Part
}

/** Reads one written chart against a table's names. */
class ChartReader {
  /** Every target met, to be checked once all the states are known. */
  readonly aims: Aim[] = []
  private readonly counts = { states: -1, transitions: 0 }

  /** `editing` holds the table's own chart. */
  constructor(
    private readonly editing: Editing,
    private readonly vocabulary: Vocabulary,
    private readonly own: OwnFields,
    private readonly hasLines: boolean,
  ) {}

  /** `path` is empty for the chart itself. */
  state(parsed: Parsed, path: string[]): StateConfig {
    this.count('states')
    const fields = stateFields(
      parsed,
      path.length ? 'a state' : 'the chart',
      this.vocabulary.events,
    )
    const children = [...fieldsOf(fields.get('states'), '“states”')]
    for (const [name, child] of children) {
      if (!/^[^.#]{1,40}$/.test(name) || name in Object.prototype)
        refuseAt(
          child,
          `${quote(name)} cannot name a state. Use up to 40 characters, without “.” or “#”.`,
        )
    }
    const type = textOf(fields.get('type'), 'type', [
      'atomic',
      'compound',
      'parallel',
      'history',
      'final',
    ])
    const initial = children.length
      ? textOf(
          fields.get('initial'),
          'state here',
          children.map(([name]) => name),
        )
      : undefined
    if (children.length && !initial && type !== 'parallel')
      refuseAt(
        parsed,
        `${path.length ? quote(path.at(-1) ?? '') : 'the chart'} needs an “initial”, to say which of its states comes first.`,
      )
    const first = fieldsOf(children.find(([name]) => name === initial)?.[1], 'a state')
    if (first.get('type')?.value === 'history' || first.get('history')?.value)
      refuseAt(
        fields.get('initial') ?? parsed,
        'a history state has nothing to remember yet, so it cannot come first.',
      )
    if (type === 'history' && (children.length || !path.length))
      refuseAt(fields.get('type') ?? parsed, 'a history state stands among others, and holds none.')
    const branchesAt = (key: string): Branch[] => this.branches(fields.get(key), path, null)
    const { on, clicks } = this.events(fields.get('on'), path)
    const history = fields.get('history')
    return tidy({
      id: textOf(fields.get('id'), 'an id'),
      description: textOf(fields.get('description'), 'a description'),
      // Whether a state is atomic or compound follows from what is in it.
      type: type === 'atomic' || type === 'compound' ? undefined : type,
      history:
        typeof history?.value === 'string'
          ? textOf(history, 'kind of history', ['shallow', 'deep'])
          : undefined,
      target: [this.targets(fields.get('target'), path)].flat()[0],
      initial,
      tags: listOf(fields.get('tags')).flatMap((tag) => textOf(tag, 'a tag') ?? []),
      meta: this.lines(parsed, fields),
      entry: this.names('action', fields.get('entry'), null),
      exit: this.names('action', fields.get('exit'), null),
      on,
      always: [...branchesAt('always'), ...clicks],
      after: this.timers(fields.get('after'), path),
      onDone: branchesAt('onDone'),
      states: Object.fromEntries(
        children.map(([name, child]) => [name, this.state(child, [...path, name])]),
      ),
    })
  }

  /** An event named for a guard is one of the copy's clicks, and goes back to being an `always`. */
  private events(
    parsed: Parsed | undefined,
    path: string[],
  ): { on: Record<string, Branch[]>; clicks: Branch[] } {
    const on: Record<string, Branch[]> = {}
    const clicks: Branch[] = []
    for (const [name, branches] of fieldsOf(parsed, '“on”')) {
      const [word = ''] = name.split(' ')
      if (isClick(name, this.vocabulary)) {
        for (const branch of this.branches(branches, path, null)) {
          const isNamed = !branch.guard && word !== OTHERWISE
          clicks.push(
            isNamed
              ? { ...branch, guard: this.names('guard', { ...branches, value: word }, null)[0] }
              : branch,
          )
        }
      } else {
        // An event with nothing after it is XState's way to turn off a parent's transition.
        on[name] =
          branches.value === null
            ? [{ actions: [], meta: this.lines(branches) }]
            : this.branches(branches, path, name)
      }
    }
    return { on, clicks: clicks.sort((a, b) => Number(!a.guard) - Number(!b.guard)) }
  }

  private timers(parsed: Parsed | undefined, path: string[]): StateConfig['after'] {
    const timers = [...fieldsOf(parsed, '“after”')].map(([delay, branches]) => {
      if (!/^\d+$/.test(delay) || Number(delay) > LIMITS.delay)
        refuseAt(
          branches,
          `${quote(delay)} is no delay. Write whole milliseconds, up to an hour, as in 2000.`,
        )
      return [Number(delay), this.branches(branches, path, null)] as const
    })
    return Object.fromEntries(timers)
  }

  private branches(parsed: Parsed | undefined, path: string[], event: string | null): Branch[] {
    return listOf(parsed).map((branch) => {
      this.count('transitions')
      if (typeof branch.value === 'string')
        return { target: this.targets(branch, path), meta: this.lines(branch) }
      const fields = branchFields(modernBranch(branch), this.vocabulary.events)
      const [guard, second] = this.names('guard', fields.get('guard') ?? fields.get('cond'), event)
      if (second)
        refuseAt(
          branch,
          'a transition can have only one guard. To test several, write and([…]) or or([…]).',
        )
      return tidy({
        guard,
        description: textOf(fields.get('description'), 'a description'),
        target: this.targets(fields.get('target'), path),
        actions: this.names('action', fields.get('actions'), event),
        reenter:
          fields.get('reenter')?.value === true ||
          fields.get('internal')?.value === false ||
          undefined,
        meta: this.lines(branch, fields),
      })
    })
  }

  private targets(parsed: Parsed | undefined, source: string[]): Branch['target'] {
    const targets = listOf(parsed).map((one) => {
      const target = textOf(one, 'a target') ?? ''
      this.aims.push({ line: one.line, source, target })
      return target
    })
    return targets.length > 1 ? targets : targets[0]
  }

  private names(kind: Use['kind'], parsed: Parsed | undefined, event: string | null): Named[] {
    const { editing, own, hasLines } = this
    const aimAt = (state: string, line: number): unknown =>
      this.aims.push({ line, source: [], target: state.replace(/^(?!#)/, '.'), stateIn: state })
    return readNames(parsed, { editing, own, hasLines, kind, event, aimAt })
  }

  private lines({ line }: Parsed, fields = new Map<string, Parsed>()): Lines | undefined {
    return this.hasLines ? { line, keys: keyLinesIn(fields) } : undefined
  }

  private count(what: 'states' | 'transitions'): void {
    if (++this.counts[what] > LIMITS[what])
      giveUp(`The chart is over the limit of ${LIMITS[what]} ${what}.`)
  }
}

/** Every state inside one, with its name. */
export function statesOf({ states = {} }: StateConfig): [name: string, state: StateConfig][] {
  return Object.entries(states).flatMap((entry) => [entry, ...statesOf(entry[1])])
}

/** A tag that a chart uses nowhere goes on the states named as the standard chart's are. Links from before there were tags rest on this. */
function addTags({ chart }: Editing, config: StateConfig): void {
  const states = statesOf(config)
  const used = new Set(states.flatMap(([, { tags = [] }]) => tags))
  for (const { key, tags } of statesIn(chart.root))
    for (const [name, state] of states) {
      const missing = tags.filter((tag) => !used.has(tag))
      if (name === key && missing.length) state.tags = [...(state.tags ?? []), ...missing]
    }
}

/**
 * Turns a written chart into a config, and gives up at the first thing that the table cannot play. With
 * `hasLines`, its states and actions know their lines, for naming a fault that shows only in play.
 */
export function readChart(editing: Editing, parsed: Parsed, hasLines = false): ChartConfig {
  const { own } = readContext(fieldsOf(parsed, 'the chart').get('context'), editing.fields)
  // The chart in machines/ may have fields of its own too.
  const inherited = ownFieldsIn(
    initialTransition(editing.chart)[0].context as object,
    editing.fields,
  )
  const context = { ...inherited, ...own }
  const vocabulary = vocabularyOf(editing.chart)
  const chart = modernState(parsed)
  checkEvents(chart, vocabulary)
  const reader = new ChartReader(editing, vocabulary, context, hasLines)
  const config: ChartConfig = { ...tidy({ context }), ...reader.state(chart, []) }
  if (!config.states) refuseAt(parsed, 'the chart has no states. Write them inside states: { … }.')
  config.id ??= editing.chart.id
  checkTargets(config, reader.aims, vocabulary.actions)
  addTags(editing, config)
  return config
}
