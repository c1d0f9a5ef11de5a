// Plays two charts side by side on one clock, to find the shortest run on which a player could tell them apart.
import type { EventObject } from 'xstate'
import { at } from '../core/result'
import { timersIn, type Timer } from '../core/timers'
import type { Explorable, Move } from './explorable'
import type { Run } from './graph'
import { pressesAt, waitOf } from './moves'
import { Probe, type Send, type Subject } from './probe'
import type { Standing } from './step'

/** Where one of two compared charts stands, with its running timers, soonest first. `left` is in milliseconds. */
interface Side extends Standing {
  clock: (Timer & { left: number })[]
}

type Pair = readonly [Side, Side]

/** What to try on two charts, and how to tell them apart. */
export interface Comparison<Found> {
  /** Whether a press is part of the comparison. */
  tries(event: EventObject): boolean
  /** What differs after a move, if anything. `isNew` says that no earlier run led to this pair of situations. */
  differ(one: Standing, other: Standing, isNew: boolean): Found | undefined
}

/** How a comparison ended: with a run and what differs after it, or with none and any doubt that there is none. */
export type Compared<Found> = { run: Run; found: Found } | { run?: undefined; doubt?: string }

/** A timer of no length fires before anyone can see the table. This many in a row are taken to be endless. */
const MOST_AT_ONCE = 20

/** A side after a step, which was given no timers, and so lists just those that it started. */
function withClock(made: Standing, earlier: Side['clock']): Side {
  const running = made.snapshot.status === 'active' ? timersIn(made.snapshot) : []
  const clock = running.flatMap((timer) =>
    made.timers.includes(timer.event.type)
      ? { ...timer, left: timer.delay }
      : earlier.filter(({ event }) => event.type === timer.event.type),
  )
  const timers = clock.map(({ event }) => event.type)
  return { ...made, timers, clock: clock.sort((a, b) => a.left - b.left) }
}

function take(send: Send, side: Side, event: EventObject): Side {
  const made = send({ snapshot: side.snapshot, timers: [] }, event)
  const others = side.clock.filter((timer) => timer.event.type !== event.type)
  return withClock({ ...made, trace: [...side.trace, ...made.trace] }, others)
}

/** Makes a press or lets time go by, and then fires every timer that is due. */
function play(send: Send, before: Side, { event, delay }: Move): Side {
  const clock = before.clock.map((timer) => ({ ...timer, left: timer.left - (delay ?? 0) }))
  let side: Side = { ...before, clock, trace: [] }
  if (delay === undefined && side.snapshot.status === 'active') side = take(send, side, event)
  for (let fired = 0; side.clock[0]?.left === 0 && fired < MOST_AT_ONCE; fired++)
    side = take(send, side, at(side.clock, 0).event)
  return side
}

/** Waiting for the next timer of either chart; and for half of a fresh one, which shows whether a press starts it again. */
function waitsAt(pair: Pair): Move[] {
  const [next] = pair.flatMap(({ clock }) => clock).sort((a, b) => a.left - b.left)
  if (!next) return []
  const half = next.left === next.delay && next.left > 1 ? [Math.floor(next.left / 2)] : []
  return [next.left, ...half].map((delay) => waitOf({ ...next, delay }))
}

/** A run as a player would make it, in which waits that follow each other are one. */
function joinWaits({ moves, items }: Run): Run {
  const joined: Move[] = []
  for (const move of moves) {
    const last = joined.at(-1)
    if (last?.delay === undefined || move.delay === undefined || last.label !== last.name)
      joined.push(move)
    else {
      const wait = waitOf({ event: move.event, delay: last.delay + move.delay })
      joined.splice(-1, 1, { ...wait, label: move.label.replace(move.name, wait.name) })
    }
  }
  return { moves: joined, items }
}

function firstDifference<Found>(
  game: Explorable,
  probe: Probe,
  { tries, differ }: Comparison<Found>,
  starts: Pair,
): { run: Run; found: Found } | undefined {
  const met = new Map<string, [Pair, Run]>()

  function arrive(pair: Pair, run: Run): ReturnType<typeof firstDifference<Found>> {
    const key = pair
      .map((side) => `${probe.describe(side)[0]} ${side.clock.map(({ left }) => left).join()}`)
      .join('\n')
    const found = differ(...pair, !met.has(key))
    if (!met.has(key)) met.set(key, [pair, run])
    return found === undefined ? undefined : { run: joinWaits(run), found }
  }

  const both = (send: Send, [one, other]: Pair, move: Move): Pair => [
    play(send, one, move),
    play(send, other, move),
  ]
  const noRun: Run = { moves: [], items: [] }
  const noWait = waitOf({ event: { type: '' }, delay: 0 })
  for (const { made, run } of probe.tryMove(noRun, noWait, (send) => both(send, starts, noWait))) {
    const difference = arrive(made, { ...run, moves: [] })
    if (difference) return difference
  }
  // The map grows as the loop goes.
  for (const [pair, from] of met.values()) {
    for (const side of pair) probe.meet(probe.describe(side)[1])
    if (probe.mustStop(met.size)) break
    const presses = pressesAt(game, pair[0].snapshot)
      .filter(({ event }) => tries(event) && pair.some(({ snapshot }) => isOn(snapshot, event)))
      .map(({ name, label, event }) => ({ name, label, event }))
    for (const move of [...presses, ...waitsAt(pair)])
      for (const { made, run } of probe.tryMove(from, move, (send) => both(send, pair, move))) {
        const difference = arrive(made, run)
        if (difference) return difference
      }
  }
  return undefined
}

/** Whether a chart would take an event now. One that has ended takes none. */
export function isOn(snapshot: Standing['snapshot'], event: EventObject): boolean {
  return snapshot.status === 'active' && snapshot.can(event)
}

/** Compares two charts of one game. Call it inside `attempt`, as for `explore`. */
export function compare<Found>(
  game: Explorable,
  subjects: readonly [Subject, Subject],
  comparison: Comparison<Found>,
): Compared<Found> {
  const probe = new Probe(game, subjects)
  let first: Compared<Found> | undefined
  probe.search((starts) => {
    const pair = [withClock(at(starts, 0), []), withClock(at(starts, 1), [])] as const
    first ??= firstDifference(game, probe, comparison, pair)
  })
  return first ?? { doubt: probe.readings.doubt }
}
