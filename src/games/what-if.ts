// Asks a chart what it would do. The words, the coach and the odds learn the rules this way, and keep no copy.
import { transition, type AnyMachineSnapshot, type EventObject } from 'xstate'
import { giveUp } from '../core/attempt'
import { gameStateOf } from '../core/game-state'
import { timersIn } from '../core/timers'

/** The chance of winning a round, and what comes back for each dollar, under the play that returns most. */
export interface Odds {
  chance: number
  returns: number
}

const MOST_SITUATIONS = 1000

/** Where an event leads from a snapshot with this context. Undefined if it is not taken, or cannot run. */
export function stepFrom<Snapshot extends AnyMachineSnapshot>(
  snapshot: Snapshot,
  context: Snapshot['context'],
  event: EventObject,
): Snapshot | undefined {
  const from: AnyMachineSnapshot = { ...snapshot, context }
  try {
    return from.can(event) ? (transition(from.machine, from, event)[0] as Snapshot) : undefined
  } catch {
    return undefined
  }
}

/** These presses, and waiting for the next timer. It gives up if another timer would outlast that one. */
export function eventsAt(
  snapshot: AnyMachineSnapshot,
  presses: readonly EventObject[],
): EventObject[] {
  if (snapshot.status !== 'active') return []
  const [timer, ...later] = timersIn(snapshot).filter(({ event }) => snapshot.can(event))
  if (!timer) return [...presses]
  const next = later.length ? stepFrom(snapshot, snapshot.context, timer.event) : undefined
  if (
    next &&
    timersIn(next).some(({ event }) => later.some((one) => one.event.type === event.type))
  )
    giveUp('Two of its timers run at once, so what happens depends on the clock.')
  return timer.delay > 0 ? [...presses, timer.event] : [timer.event]
}

/** Alike for two snapshots that are in the same states, and agree on these facts. */
export function keyOf(snapshot: AnyMachineSnapshot, ...facts: unknown[]): string {
  const { state, place } = gameStateOf(snapshot)
  return JSON.stringify([state, place, facts])
}

/** A situation and all that `next` leads on to, each once. */
export function reach<Situation>(
  start: Situation,
  key: (situation: Situation) => unknown,
  next: (situation: Situation) => readonly Situation[],
): Situation[] {
  const found = new Map([[key(start), start]])
  for (const situation of found.values()) {
    if (found.size > MOST_SITUATIONS) giveUp('It has too many situations to work through.')
    for (const one of next(situation)) if (!found.has(key(one))) found.set(key(one), one)
  }
  return [...found.values()]
}
