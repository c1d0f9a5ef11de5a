import type { AnyMachineSnapshot, AnyStateMachine, EventObject } from 'xstate'
import { parseQuery } from '../../core/address'
import { giveUp } from '../../core/attempt'
import { eventFor } from '../../core/controls'
import { memoize } from '../../core/memoize'
import { fail, ok, type Result } from '../../core/result'
import { timersIn } from '../../core/timers'
import type { Editing } from '../../games/editing'
import { faultAt, tryStep, type Reached } from './build-chart'

/** The search stops after this many situations, which the standard games are well within. */
const MOST_SITUATIONS = 2000

/** Enough cards or dice for a chart that deals or rolls several times on one event. */
const LUCK_AT_HAND = 8

/** Something that a player does. With a `delay`, it is waiting for a timer, whose event this is. */
export interface Press {
  label: string
  event: EventObject
  delay?: number
}

/** Some presses, and the link parameters that make them go as they did. */
export interface Run {
  presses: Press[]
  luck: string[]
}

/** Where a run has left each of the charts being searched. The first is the edited one. */
export interface Situation extends Run {
  snapshots: Reached[]
}

/** The parameters of the practice link on which a run plays out. */
export function linkFor({ search, luck }: Editing, run: Pick<Run, 'luck'>): string {
  const listed = run.luck.length ? `&${luck.parameter}=${run.luck.join(luck.separator)}` : ''
  return `seed=edit&${search.start}${listed}`
}

/** A chart's input for a link that is known to be good. */
function inputFor({ parseLink }: Editing, link: string): unknown {
  const input = parseLink(parseQuery(link))
  return input.ok ? input.value : giveUp(input.problem)
}

/** The timers that are running and would do something, soonest first. */
export function waitsIn(snapshot: AnyMachineSnapshot): Press[] {
  return timersIn(snapshot).flatMap(({ event, delay }) =>
    snapshot.can(event) ? { label: `Wait ${delay / 1000} s`, event, delay } : [],
  )
}

/** What can be done from here. Of several timers, only the soonest. */
export function pressesFrom({ controls, search }: Editing, snapshot: AnyMachineSnapshot): Press[] {
  if (snapshot.status !== 'active') return []
  const presses = controls(snapshot.context).flatMap((control): Press[] => {
    if (control.role !== 'textbox') {
      const event = eventFor(snapshot, control)
      return event ? [{ label: control.label, event }] : []
    }
    return (search.texts ?? []).map((text) => ({
      label: text ? `Type ${text}` : 'Empty the field',
      event: { type: control.event?.type ?? '', text },
    }))
  })
  return [
    ...presses.filter(
      ({ event }) => snapshot.can(event) && (search.isWorthTrying?.(event) ?? true),
    ),
    ...waitsIn(snapshot).slice(0, 1),
  ]
}

/** A step that also fails if it leaves the game in a way that the table cannot show. */
function checkedStep(editing: Editing, ...step: Parameters<typeof tryStep>): Result<Reached> {
  const reached = tryStep(...step)
  if (!reached.ok) return reached
  const isOverAtOnce = 'input' in step[1] && reached.value.status === 'done'
  const fault = isOverAtOnce
    ? 'the chart has ended before anything can be pressed'
    : editing.faultAtRest?.(reached.value)
  return fault ? fail(faultAt(reached.value, `${fault}.`)) : reached
}

/** Each case of luck, with the input that makes it come again and again. */
const casesOf = memoize((editing: Editing) => {
  const { parameter, separator, cases } = editing.luck
  return Object.entries(cases).map(([item, words]) => {
    const list = Array(LUCK_AT_HAND).fill(item).join(separator)
    return { item, words, setup: inputFor(editing, `${parameter}=${list}`) }
  })
})

/** Each way that a press can turn out. It gives up, with the run, if the edited chart cannot go on. */
function outcomesOf(editing: Editing, from: Situation, press: Press): Situation[] {
  const { rig, left } = editing.luck
  const outcomes: Situation[] = []
  for (const { item, words, setup } of casesOf(editing)) {
    const results = from.snapshots.map((before): Result<Reached> => {
      const snapshot = { ...before, context: rig(before.context, setup), emitted: [] }
      // Each chart has timers of its own.
      const event = press.delay === undefined ? press.event : waitsIn(before)[0]?.event
      return event && before.status === 'active' && before.can(event)
        ? checkedStep(editing, before.machine, { snapshot, event })
        : ok(snapshot)
    })
    const snapshots = results.map((result) => {
      // If an earlier case went well, it is this one that shows the fault.
      const last = outcomes.length ? `${press.label} (${words})` : press.label
      const run = [...from.presses.map(({ label }) => label), last].join(', ')
      return result.ok ? result.value : giveUp(`${result.problem} It happens after: ${run}.`)
    })
    const used = Math.max(...snapshots.map(({ context }) => LUCK_AT_HAND - left(context)))
    outcomes.push({
      snapshots,
      presses: [...from.presses, used ? { ...press, label: `${press.label} (${words})` } : press],
      luck: [...from.luck, ...Array<string>(used).fill(item)],
    })
    if (!used) break
  }
  return outcomes
}

/** Plays charts side by side, breadth first, so that each situation comes by its shortest run. */
export function* situationsOf(editing: Editing, charts: AnyStateMachine[]): Generator<Situation> {
  const input = inputFor(editing, linkFor(editing, { luck: [] }))
  const snapshots = charts.map((chart) => {
    const start = checkedStep(editing, chart, { input })
    return start.ok ? start.value : giveUp(start.problem)
  })
  const queue: Situation[] = [{ snapshots, presses: [], luck: [] }]
  const seen = new Set<string>()
  // The queue grows as the loop goes.
  for (const situation of queue) {
    yield situation
    const key = JSON.stringify(
      situation.snapshots.map(({ value, context }) => [value, editing.search.summary(context)]),
    )
    const [edited] = situation.snapshots
    if (!edited || seen.has(key) || seen.size >= MOST_SITUATIONS) continue
    seen.add(key)
    for (const press of pressesFrom(editing, edited))
      queue.push(...outcomesOf(editing, situation, press))
  }
}
