// Answers “Why did that happen?” for one event, as microsteps that list what XState did in each.
import type { AnyMachineSnapshot, EventObject } from 'xstate'
import { at } from '../../core/result'
import type { Answer } from './answers'
import { eventWords, outlineOf } from './outline'
import type { Outline, StateOutline, TransitionOutline } from './outline'
import { replayWithProbes, type ActionOwner } from './probes'
import { wordFor } from './words'

/** A branch that XState tried. One whose guard passed is still not taken if a parallel region's transition preempts it. */
export interface Attempt {
  kind: 'attempt'
  transition: TransitionOutline
  /** Undefined if the branch has no guard. */
  answer: Answer | undefined
  isTaken: boolean
}

/** One thing that XState did in a microstep. An action's contexts may hold hidden cards, so conceal them before showing them. */
export type Operation =
  | Attempt
  | { kind: 'exit' | 'entry'; state: StateOutline }
  | { kind: 'action'; name: string; owner: ActionOwner; before: object; after: object }
  | { kind: 'timer'; name: string; state: StateOutline; isStarted: boolean }

/** The branches that were tried for one event or for `always`, and then the exits, actions and entries of those taken. */
export interface Microstep {
  /** As the chart wrote it: `dice.roll`, `always`, `after 500 ms` or `done`. */
  event: string
  operations: Operation[]
}

/** XState starts and cancels the timer of an `after` with actions of its own, which name the timer's event. */
function timerIn(outline: Outline, action: unknown, owner: ActionOwner): Operation | undefined {
  const { event, sendId } = action as { event?: Partial<EventObject>; sendId?: unknown }
  const type = String(sendId ?? event?.type)
  if (!type.startsWith('xstate.after.') || owner.list === 'transition') return undefined
  return { kind: 'timer', name: eventWords(outline, type), state: owner.state, isStarted: !sendId }
}

/** All that XState did with an event, in order. Guards that were tried in vain at the end make a last entry, with nothing taken. */
export function explain(before: AnyMachineSnapshot, event: EventObject): Microstep[] {
  const outline = outlineOf(before.machine)
  const microsteps: Microstep[] = []
  const latest = (): Operation[] => at(microsteps, microsteps.length - 1).operations
  let context = before.context as object
  /** The event whose branches are being tried, until one is taken. */
  let selecting: EventObject | 'always' | undefined

  replayWithProbes(before, event, {
    tried(transition, heard, answer) {
      const trigger = transition.definition.eventType === '' ? 'always' : heard
      if (trigger !== selecting) {
        const words = trigger === 'always' ? trigger : eventWords(outline, trigger.type)
        microsteps.push({ event: words, operations: [] })
      }
      selecting = trigger
      latest().push({ kind: 'attempt', transition, answer, isTaken: false })
    },
    taken(transition) {
      selecting = undefined
      for (const one of latest())
        if (one.kind === 'attempt' && one.transition === transition) one.isTaken = true
    },
    exited: (state) => latest().push({ kind: 'exit', state }),
    entered: (state) => latest().push({ kind: 'entry', state }),
    ran(action, owner, after) {
      const name = wordFor('action', action).text.replace(/^xstate\./, '')
      const timer = timerIn(outline, action, owner)
      latest().push(timer ?? { kind: 'action', name, owner, before: context, after })
      context = after
    },
  })
  return microsteps
}
