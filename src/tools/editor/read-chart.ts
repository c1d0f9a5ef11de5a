import { giveUp, quote } from '../../core/attempt'
import type { Editing } from '../../games/editing'
import { OTHERWISE } from '../statechart/stately-text'
import { CODE, refuseAt, type Parsed } from '../statechart/parse-text'
import { LIMITS } from './limits'
import { checkTargets, type Aim } from './targets'
import { eventsReadBy, vocabularyOf } from './vocabulary'

interface Branch {
  guard?: string
  description?: string
  target?: string | string[]
  actions?: string[]
  reenter?: boolean
}

/** A state of an edited chart, as plain data that holds nothing but checked names. */
export interface StateConfig {
  id?: string
  description?: string
  type?: string
  history?: string
  target?: string
  initial?: string
  tags?: string[]
  entry?: string[]
  exit?: string[]
  on?: Record<string, Branch[]>
  always?: Branch[]
  after?: Record<string, Branch[]>
  onDone?: Branch[]
  states?: Record<string, StateConfig>
}

const STATE_KEYS =
  'id description type history target initial tags entry exit on always after onDone states'
const BRANCH_KEYS = 'guard cond target actions description reenter'
/** Stately's tools write these, and they mean nothing at a table. */
const IGNORED =
  'context meta types schema schemas tsTypes version output internal predictableActionArguments preserveActionOrder'

function fieldsOf(parsed: Parsed | undefined, what: string, keys?: string): Map<string, Parsed> {
  if (!parsed || parsed.value === null) return new Map()
  const { value } = notCode(parsed)
  if (!(value instanceof Map)) refuseAt(parsed, `${what} must be an object, in braces.`)
  for (const [key, field] of keys ? value : []) {
    const isEmptyList = Array.isArray(field.value) && field.value.length === 0
    if (`${keys} ${IGNORED}`.split(' ').includes(key) || isEmptyList) continue
    if (key === 'invoke') refuseAt(field, 'this table has no actors to invoke.')
    refuseAt(
      field,
      `${what} cannot have ${quote(key)}. It can have: ${keys?.replaceAll(' ', ', ')}.`,
    )
  }
  return value
}

/** Leaves out what is empty, so that the chart reads well when it is copied for Stately. */
function tidy<Part extends object>(part: Part): Part {
  const isEmpty = (value: unknown): boolean =>
    typeof value === 'object' && !Object.keys(value ?? {}).length
  return Object.fromEntries(Object.entries(part).filter(([, value]) => !isEmpty(value))) as Part
}

function notCode(parsed: Parsed): Parsed {
  if (parsed.value !== CODE) return parsed
  return refuseAt(
    parsed,
    'this is inline code, which is never run. Write a name in quotes, such as one of the table’s guards or actions.',
  )
}

function listOf(parsed: Parsed | undefined): Parsed[] {
  if (!parsed || parsed.value === null) return []
  return Array.isArray(parsed.value) ? parsed.value : [parsed]
}

function textOf(parsed: Parsed | undefined, what: string, choices?: string[]): string | undefined {
  if (!parsed || parsed.value === null) return
  const { value } = notCode(parsed)
  if (typeof value !== 'string') refuseAt(parsed, `${what} must be text, in quotes.`)
  if (choices && !choices.includes(value))
    refuseAt(parsed, `there is no ${what} named ${quote(value)}. There are: ${choices.join(', ')}.`)
  return value
}

/** Reads one written chart against a table's names. */
class ChartReader {
  /** Every target met, to be checked once all the states are known. */
  readonly aims: Aim[] = []
  private readonly counts = { states: -1, transitions: 0 }

  /** `editing` holds the table's own chart. */
  constructor(private readonly editing: Editing) {}

  /** `path` is empty for the chart itself. */
  state(parsed: Parsed, path: string[]): StateConfig {
    this.count('states')
    const fields = fieldsOf(parsed, path.length ? 'a state' : 'the chart', STATE_KEYS)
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
      entry: this.names('actions', fields.get('entry'), null),
      exit: this.names('actions', fields.get('exit'), null),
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
    const { events, guards } = vocabularyOf(this.editing.chart)
    const on: Record<string, Branch[]> = {}
    const clicks: Branch[] = []
    for (const [name, branches] of fieldsOf(parsed, '“on”')) {
      if (guards.includes(name) || name === OTHERWISE) {
        const [guard] =
          name === OTHERWISE ? [] : this.names('guard', { ...branches, value: name }, null)
        clicks.push(
          ...this.branches(branches, path, null).map((branch) => ({
            ...branch,
            guard: guard ?? branch.guard,
          })),
        )
      } else {
        textOf({ ...branches, value: name }, 'event', events)
        // An event with nothing after it is XState's way to turn off a parent's transition.
        on[name] = branches.value === null ? [{ actions: [] }] : this.branches(branches, path, name)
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
      if (typeof branch.value === 'string') return { target: this.targets(branch, path) }
      const fields = fieldsOf(branch, 'a transition', BRANCH_KEYS)
      const [guard, second] = this.names('guard', fields.get('guard') ?? fields.get('cond'), event)
      if (second) refuseAt(branch, 'a transition can have only one guard.')
      return tidy({
        guard,
        description: textOf(fields.get('description'), 'a description'),
        target: this.targets(fields.get('target'), path),
        actions: this.names('actions', fields.get('actions'), event),
        reenter: fields.get('reenter')?.value === true || undefined,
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

  /** Guards or actions, each written as its name or as `{ type: name }`. */
  private names(
    kind: 'guard' | 'actions',
    parsed: Parsed | undefined,
    event: string | null,
  ): string[] {
    const { guards, actions } = vocabularyOf(this.editing.chart)
    return listOf(parsed).map((one) => {
      const named =
        one.value instanceof Map
          ? fieldsOf(one, 'a guard or action', 'type params').get('type')
          : one
      const name =
        textOf(named, kind === 'guard' ? 'guard' : 'action', kind === 'guard' ? guards : actions) ??
        refuseAt(one, 'a guard or action needs its name, as “type”.')
      const needed = eventsReadBy(this.editing, name)
      if (needed && !needed.includes(event ?? ''))
        refuseAt(
          one,
          `${quote(name)} reads the event ${needed.map((type) => `“${type}”`).join(' or ')}, so it can only be used on that event.`,
        )
      return name
    })
  }

  private count(what: 'states' | 'transitions'): void {
    if (++this.counts[what] > LIMITS[what])
      giveUp(`The chart is over the limit of ${LIMITS[what]} ${what}.`)
  }
}

/** Turns a written chart into a config, and gives up at the first thing that the table cannot play. */
export function readChart(editing: Editing, parsed: Parsed): StateConfig {
  const reader = new ChartReader(editing)
  const config = reader.state(parsed, [])
  if (!config.states) refuseAt(parsed, 'the chart has no states.')
  config.id ??= editing.chart.id
  checkTargets(config, reader.aims)
  return config
}
