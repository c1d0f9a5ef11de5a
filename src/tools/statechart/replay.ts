// Has XState work out an event again, with no effect on any running actor. Guards and assignments are pure, so it goes as it did.
import { createActor } from 'xstate'
import type { AnyActorScope, AnyMachineSnapshot, AnyStateMachine } from 'xstate'
import type { AnyTransitionDefinition, EventObject } from 'xstate'

/** Sends a snapshot an event, as often as one likes. Actions are resolved, but none is carried out. */
export type Replay = (before: AnyMachineSnapshot, event: EventObject) => AnyTransitionDefinition[]

/** Makes a `Replay` for a machine's snapshots, which gives the transitions that each microstep selected. */
export function replayerFor(machine: AnyStateMachine): Replay {
  const self = createActor(machine)
  const ignore = (): void => {}
  const quiet = { logger: ignore, defer: ignore, emit: ignore, stopChild: ignore }
  const scope = { ...quiet, self, id: '', sessionId: '', system: self.system }
  return (before, event) => {
    const selected: AnyTransitionDefinition[] = []
    const { unsubscribe } = self.system.inspect((seen) => {
      if (seen.type === '@xstate.microstep') selected.push(...seen._transitions)
    })
    machine.transition(before, event, { ...scope, actionExecutor: ignore } as AnyActorScope)
    unsubscribe()
    return selected
  }
}

/** The branches that an event takes through a chart, with the `always` and `onDone` ones that follow from it. */
export function transitionsTaken(
  before: AnyMachineSnapshot,
  event: EventObject,
): AnyTransitionDefinition[] {
  return before.can(event) ? replayerFor(before.machine)(before, event) : []
}
