import { createInspector } from '@statelyai/inspect'
import { watch } from 'vue'
import { isMachineSnapshot } from 'xstate'
import type { AnyActorRef, AnyEventObject, AnyMachineSnapshot, Snapshot } from 'xstate'
import type { InspectorEntry, Visit } from '../../../ui/visit'
import { traceCauses, type Happening } from '../causes'
import { createViewer, type Viewer } from './viewer'

/** Of an actor with no `show` of its own, only these fields are sent. Others hold whole saves, or actors. */
const PUBLIC = [
  'unsavedMoves',
  'notice',
  'pending',
  'showsSecrets',
  'experiment',
  'progress',
  'problem',
]

/** An actor and all those under it. */
function familyOf(actor: AnyActorRef, listing: InspectorEntry): [AnyActorRef, InspectorEntry][] {
  const { children = {} } = actor.getSnapshot() as Partial<AnyMachineSnapshot>
  return [
    [actor, listing],
    ...Object.values<AnyActorRef>(children).flatMap((child) => familyOf(child, { parent: actor })),
  ]
}

function publicPart(context: object): object {
  return Object.fromEntries(Object.entries(context).filter(([name]) => PUBLIC.includes(name)))
}

function viewOf(
  snapshot: Snapshot<unknown>,
  { show = publicPart }: InspectorEntry,
): AnyMachineSnapshot {
  if (!isMachineSnapshot(snapshot)) return { status: snapshot.status } as AnyMachineSnapshot
  const { status, value, tags } = snapshot
  const context = show(snapshot.context as object)
  return { status, value, context, tags: [...tags], children: {} } as unknown as AnyMachineSnapshot
}

const isLifeEvent = ({ type }: AnyEventObject): boolean =>
  type === 'xstate.init' || type === 'xstate.stop'

function feedOf({ app, actors }: Visit): Viewer {
  /** The actors that the viewer has been told of. */
  const known = new Map<AnyActorRef, InspectorEntry>()
  const viewer = createViewer(() => {
    known.clear()
    report([])
  })
  const inspector = createInspector(viewer, {
    serializationDepthLimit: 32,
    // These actors are roots of their own, so the library knows no parent; nor a name, but for a chart.
    serialize(event) {
      const [actor, listing] = [...known].find(([one]) => one.sessionId === event.sessionId) ?? []
      if (event.type !== '@xstate.actor' || !actor) return { ...event, rootId: app.sessionId }
      const unnamed = { name: actor.id, definition: JSON.stringify({ id: actor.id }) }
      const parentId = listing?.parent?.sessionId
      return { ...event, ...(!event.name && unnamed), parentId, rootId: app.sessionId }
    },
  })

  function tell(happening: Happening): void {
    const { actor, event } = happening
    const listing = known.get(actor)
    if (!listing || !event) return
    // A game's events hold what the player chose. Others can carry a whole snapshot or save.
    const shown = listing.show ? event : { type: event.type }
    if (happening.kind === 'sent') {
      const { source } = happening
      inspector.event(actor, shown, { source: source && known.has(source) ? source : undefined })
    } else if (happening.snapshot)
      inspector.snapshot(actor, viewOf(happening.snapshot, listing), { event: shown })
  }

  /** An actor is started and stopped by the one that it is listed under. */
  function tellOfLife(actor: AnyActorRef, type: string): void {
    const [event, snapshot] = [{ type }, actor.getSnapshot() as Snapshot<unknown>]
    tell({ kind: 'sent', actor, event, source: known.get(actor)?.parent })
    tell({ kind: 'handled', actor, event, snapshot })
  }

  function report(burst: Happening[]): void {
    if (!viewer.isListening()) return
    const listed = [...actors].flatMap(([actor, listing]) =>
      familyOf(actor, { parent: app, ...listing }),
    )
    const running = new Map<AnyActorRef, InspectorEntry>([[app, {}], ...listed])
    function introduce(actor?: AnyActorRef): void {
      const listing = actor && running.get(actor)
      if (!listing || known.has(actor)) return
      introduce(listing.parent)
      known.set(actor, listing)
      inspector.actor(actor, viewOf(actor.getSnapshot() as Snapshot<unknown>, listing))
      tellOfLife(actor, 'xstate.init')
    }
    for (const happening of burst) {
      if (happening.kind === 'sent') introduce(happening.source)
      introduce(happening.actor)
      if (happening.event && !isLifeEvent(happening.event)) tell(happening)
    }
    const ended = [...known.keys()].filter((actor) => !running.has(actor))
    for (const actor of ended) tellOfLife(actor, 'xstate.stop')
    for (const actor of ended) known.delete(actor)
    for (const actor of running.keys()) introduce(actor)
  }

  const overhear = traceCauses(report)
  watch(
    () => [app, ...actors.keys()],
    (roots, _, onCleanup) => {
      for (const { system } of roots) onCleanup(system.inspect(overhear).unsubscribe)
      // After the burst that changed the list, if one did.
      queueMicrotask(() => report([]))
    },
    { immediate: true, flush: 'sync' },
  )
  return viewer
}

/** Opens the viewer, which is then sent every running actor. False means that the popup was blocked. */
export function openInspector(visit: Visit): boolean {
  return visit.once(feedOf).open()
}
