// The one list of what a player can try. It comes from the game's controls, whether they are on or off.
import type { AnyMachineSnapshot } from 'xstate'
import { eventFor, type Control } from '../core/controls'
import { timersIn, type Timer } from '../core/timers'
import type { Explorable, Move } from './explorable'
import type { Standing } from './step'

/** A move that is made on one of the table's controls. */
export interface Press extends Move {
  control: Control<Move['event'] | null>
}

/** Every press and every text that is worth trying at a snapshot, including those that its chart would not take. */
export function pressesAt(
  { controls, moves }: Pick<Explorable, 'controls' | 'moves'>,
  snapshot: AnyMachineSnapshot,
): Press[] {
  const { context } = snapshot
  const isWorthTrying = (event?: Move['event'] | null): boolean =>
    Boolean(event) && (moves.isWorthTrying?.(event) ?? true)
  return controls(context).flatMap((control): Press[] => {
    const { label, role, eventWhenOff } = control
    if (role === 'textbox')
      return (moves.texts?.(context) ?? []).map((text) => ({
        control,
        name: 'Type',
        label: text ? `Type ${text}` : 'Empty the field',
        event: { ...control.event, text },
        facts: { Typed: text ? 'something' : 'nothing' },
        isTyping: true,
      }))
    if (![control.event, eventWhenOff].some(isWorthTrying)) return []
    const event = (eventWhenOff && eventFor(snapshot, control)) ?? control.event
    return isWorthTrying(event)
      ? [{ control, name: label, label, event, ...moves.describe?.(event, context) }]
      : []
  })
}

/** The timers that are running, soonest first. */
export function runningTimers({ snapshot, timers }: Omit<Standing, 'trace'>): Timer[] {
  return timers.length ? timersIn(snapshot).filter(({ event }) => timers.includes(event.type)) : []
}

/** The move of waiting for a timer. */
export function waitOf({ event, delay }: Pick<Timer, 'event' | 'delay'>): Move {
  const name = `Wait ${delay / 1000} s`
  return { name, label: name, event, delay }
}

/** How long a timer has still to run, once any sooner ones of its state have gone by. */
function timeLeft({ snapshot, timers }: Standing, { state, delay }: Timer): number {
  const gone = timersIn(snapshot).filter(
    (one) => one.state === state && !timers.includes(one.event.type),
  )
  return delay - Math.max(0, ...gone.map((one) => one.delay))
}

/** The soonest timer that would do something. */
function nextTimer(standing: Omit<Standing, 'trace'>): Timer | undefined {
  return runningTimers(standing).find(({ event }) => standing.snapshot.can(event))
}

/** Every move at a standing, with whether it can be made. Of several timers, only the next can be waited for. */
export function movesAt(game: Explorable, standing: Standing): [move: Move, isOn: boolean][] {
  const { snapshot } = standing
  if (snapshot.status !== 'active') return []
  const next = nextTimer(standing)
  const waits = runningTimers(standing).map((timer): [Move, boolean] => [
    { ...waitOf(timer), label: waitOf({ ...timer, delay: timeLeft(standing, timer) }).label },
    timer.event.type === next?.event.type,
  ])
  if (next?.delay === 0) return waits
  const presses = pressesAt(game, snapshot).map(
    ({ name, label, event, facts, isTyping }): [Move, boolean] => [
      { name, label, event, facts, isTyping },
      snapshot.can(event),
    ],
  )
  return [...presses, ...waits]
}
