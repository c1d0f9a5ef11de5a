// Copies a chart so that it tells what its guards and assignments read, and which of its branches it takes.
import { createMachine, type AnyStateMachine } from 'xstate'
import { bodyOf } from '../core/inline-code'
import type { Explorable } from './explorable'

/** A guard or an assignment that reads the context. */
export interface Reader {
  /** The guard's or action's name in the chart's `setup`, if it is not written inline. */
  name?: string
  /** The one field that it works out, if it is part of an `assign`. */
  writes?: string
}

/** Hears each step of the way to a value that is read: first `['rolls']`, and then `['rolls', 'length']`. */
export type OnRead = (path: string[], context: object, reader: Reader) => void

/** The action that a watched chart runs to say which described branch it took, or what an action of its own does. */
export const REMARK = 'explorer.remark'

/** The parameters of a `REMARK`. */
export type Remark = { description: string } | { rule: string }

type Part = Record<string, unknown>

/** A value that tells of each read inside it, and goes on to what is read for as long as `hear` gives true. */
function watched(value: unknown, path: string[], hear: (path: string[]) => boolean): unknown {
  if (typeof value !== 'object' || value === null) return value
  return new Proxy(value, {
    get(target, key) {
      const inner: unknown = Reflect.get(target, key)
      if (typeof key === 'symbol') return inner
      return hear([...path, key]) ? watched(inner, [...path, key], hear) : inner
    },
  })
}

const mapValues = (part: unknown, map: (value: unknown, key: string) => unknown): Part =>
  Object.fromEntries(Object.entries(part ?? {}).map(([key, value]) => [key, map(value, key)]))

/** XState's own guards and actions, such as `and` and `assign`, are functions that keep their parts as properties. */
const withParts = (builtIn: object, parts: Part): unknown => Object.assign(() => {}, builtIn, parts)

/** What an action that is none of the game's does, as a sentence. */
function ruleOf(action: unknown): string {
  if (typeof action !== 'function') return `It runs “${String((action as Part).type ?? action)}”.`
  const { assignment } = action as { assignment?: unknown }
  if (typeof assignment !== 'object') return 'It runs an action of its own.'
  return Object.entries(assignment ?? {})
    .map(([field, value]) => `“${field}” becomes ${bodyOf(String(value))}.`)
    .join(' ')
}

/** A copy of a chart that plays the same, calls `onRead` as its context is read, and runs remarks. */
export function watch(game: Explorable, chart: AnyStateMachine, onRead: OnRead): AnyStateMachine {
  const isGameAction = (name: unknown): boolean =>
    typeof name === 'string' && (name in game.effects || name.startsWith('report'))

  function reading(code: unknown, reader: Reader): unknown {
    if (typeof code !== 'function') return code
    return (args: { context: object }, params: unknown): unknown => {
      const context = watched(args.context, [], (path) => {
        onRead(path, args.context, reader)
        return !(reader.name && game.isTrusted(reader.name, path[0] ?? ''))
      })
      return code({ ...args, context }, params)
    }
  }

  /** Any guard or action, as it is written in a chart or in its `setup`. */
  function part(written: unknown, name?: string): unknown {
    if (typeof written === 'object' && written !== null && 'params' in written)
      return { ...written, params: reading(written.params, {}) }
    if (typeof written !== 'function') return written
    const { guards, assignment, collect, check, resolve } = written as unknown as Part
    if (Array.isArray(guards))
      return withParts(written, { guards: guards.map((one) => part(one, name)) })
    if (collect) return withParts(written, { collect: reading(collect, { name }) })
    if (typeof assignment === 'object') {
      const fields = mapValues(assignment, (code, writes) => reading(code, { name, writes }))
      return withParts(written, { assignment: fields })
    }
    if (assignment) return withParts(written, { assignment: reading(assignment, { name }) })
    return check || resolve ? written : reading(written, { name })
  }

  const remark = (params: Remark): Part => ({ type: REMARK, params })

  function actions(written: unknown): unknown[] {
    return [written ?? []].flat().flatMap((action: unknown) => {
      const isOwn = !isGameAction((action as Part).type ?? action)
      return isOwn ? [part(action), remark({ rule: ruleOf(action) })] : [part(action)]
    })
  }

  function branches(written: unknown): unknown {
    if (written === undefined) return undefined
    return [written].flat().map((branch: unknown) => {
      if (typeof branch !== 'object') return branch
      const { guard, target, description, ...rest } = branch as Part
      const own = actions(rest.actions)
      // A branch with no target and no action turns its event off, and must stay so.
      const isDescribed =
        typeof description === 'string' && (target !== undefined || own.length > 0)
      const all = isDescribed ? [remark({ description }), ...own] : own
      return { ...rest, guard: part(guard), target, actions: all }
    })
  }

  function state(written: unknown): Part {
    const { on, after, always, onDone, entry, exit, states, ...rest } = written as Part
    return {
      ...rest,
      on: mapValues(on, branches),
      after: mapValues(after, branches),
      always: branches(always),
      onDone: branches(onDone),
      entry: actions(entry),
      exit: actions(exit),
      states: mapValues(states, state),
    }
  }

  const { implementations } = chart
  return createMachine(
    state(chart.config) as never,
    {
      ...implementations,
      guards: mapValues(implementations.guards, part),
      actions: mapValues(implementations.actions, (action, name) =>
        isGameAction(name) ? action : part(action, name),
      ),
    } as never,
  )
}
