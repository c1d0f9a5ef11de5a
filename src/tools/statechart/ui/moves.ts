import type {
  AnyActorRef,
  AnyEventObject,
  AnyMachineSnapshot,
  AnyTransitionDefinition,
  EventObject,
} from 'xstate'
import { eventFor, type Control } from '../../../core/controls'
import type { Lighting } from '../lighting'

/** A machine at one step, and the transitions that brought it there. */
export interface Moment {
  snapshot: AnyMachineSnapshot
  taken: readonly AnyTransitionDefinition[]
  /** Set while the step is explained. Its marks then stand in for the usual ones. */
  lighting?: Lighting
}

/** One way in which a person can send an event now. Several of one type make a choice. */
export interface EventOption extends Pick<Control, 'label' | 'role' | 'option'> {
  event: AnyEventObject
  /** Makes the move for real, with whatever was typed or chosen. */
  make(event: AnyEventObject): void
}

/**
 * A running machine other than the game, and what a person might send it. What its own actors
 * report, such as `save.written`, is left out: pressing that would tell it something untrue.
 */
export interface Driven {
  actor: AnyActorRef
  moves(): EventOption[]
}

/** The moves among a game's controls that it can take now. */
export function movesAmong(
  controls: readonly Control<EventObject | null>[],
  snapshot: AnyMachineSnapshot,
  make: EventOption['make'],
): EventOption[] {
  return controls.flatMap(({ option, ...control }) => {
    const event = eventFor(snapshot, control)
    return event
      ? { ...control, event, make, option: event === control.event ? option : undefined }
      : []
  })
}
