import type { AnyActorRef, AnyEventObject, InspectionEvent, Snapshot } from 'xstate'

/** An event on its way to an actor. A player's press comes from no actor. */
interface Sent {
  kind: 'sent'
  actor: AnyActorRef
  event: AnyEventObject
  source?: AnyActorRef
}

/** An actor's answer to an event. It has no snapshot if an action threw. */
interface Handled {
  kind: 'handled'
  actor: AnyActorRef
  event?: AnyEventObject
  snapshot?: Snapshot<unknown>
}

/** One thing that happened among the actors. */
export type Happening = Sent | Handled

/**
 * An observer for `system.inspect`, on any number of systems. It reports each burst of events once that has
 * ended, with causes first. XState gives an actor's snapshot only after its listeners have run, and names no
 * source for what they send to another system. Here the source is the actor that was at work.
 */
export function traceCauses(report: (burst: Happening[]) => void): (seen: InspectionEvent) => void {
  let burst: Happening[] = []
  /** The steps that have begun and not ended, innermost last. */
  let open: Handled[] = []

  function add(happening: Happening): void {
    if (burst.push(happening) > 1) return
    queueMicrotask(() => {
      const ended = burst
      burst = []
      open = []
      report(ended)
    })
  }

  function stepOf(actor: AnyActorRef): Handled {
    const begun = open.find((step) => step.actor === actor)
    if (begun) return begun
    const step: Handled = { kind: 'handled', actor }
    open.push(step)
    add(step)
    return step
  }

  return (seen) => {
    const actor = seen.actorRef as AnyActorRef
    if (seen.type === '@xstate.event') {
      const source = (seen.sourceRef as AnyActorRef | undefined) ?? open.at(-1)?.actor
      add({ kind: 'sent', actor, event: seen.event, source })
    } else if (seen.type === '@xstate.snapshot') {
      const step = Object.assign(stepOf(actor), { event: seen.event, snapshot: seen.snapshot })
      open = open.slice(0, open.indexOf(step))
    } else if (
      seen.type === '@xstate.action' ||
      // A child works out its first state when it is made, which is before it starts.
      (seen.type === '@xstate.microstep' && seen.event.type !== 'xstate.init')
    )
      stepOf(actor)
  }
}
