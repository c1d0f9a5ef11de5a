import { createInspector } from '@statelyai/inspect'
import { watch } from 'vue'
import { isMachineSnapshot } from 'xstate'
import type {
  AnyActorRef,
  AnyEventObject,
  AnyMachineSnapshot,
  InspectionEvent,
  Snapshot,
} from 'xstate'
import type { Listing, Visit } from '../../../ui/visit'
import { createViewer, type Viewer } from './viewer'

/** Of an actor with no `show` of its own, only these fields are sent. Others hold whole saves, or actors. */
const PUBLIC = [
  'isPractice',
  'unsavedMoves',
  'notice',
  'pending',
  'showsSecrets',
  'experiment',
  'progress',
  'problem',
]

/** An actor and all those under it. */
function familyOf(actor: AnyActorRef, listing: Listing): [AnyActorRef, Listing][] {
  const { children = {} } = actor.getSnapshot() as Partial<AnyMachineSnapshot>
  return [
    [actor, listing],
    ...Object.values<AnyActorRef>(children).flatMap((child) => familyOf(child, { parent: actor })),
  ]
}

function publicPart(context: object): object {
  return Object.fromEntries(Object.entries(context).filter(([name]) => PUBLIC.includes(name)))
}

function viewOf(snapshot: Snapshot<unknown>, { show = publicPart }: Listing): AnyMachineSnapshot {
  if (!isMachineSnapshot(snapshot)) return { status: snapshot.status } as AnyMachineSnapshot
  const { status, value, tags } = snapshot
  const context = show(snapshot.context as object)
  return { status, value, context, tags: [...tags], children: {} } as unknown as AnyMachineSnapshot
}

function feedOf({ app, actors }: Visit): Viewer {
  /** The actors that the viewer has been told of. */
  const known = new Map<AnyActorRef, Listing>()
  const viewer = createViewer(() => {
    known.clear()
    announce()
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

  function send(actor: AnyActorRef, event: AnyEventObject): void {
    const listing = known.get(actor)
    if (!listing) return
    const snapshot = viewOf(actor.getSnapshot() as Snapshot<unknown>, listing)
    // A game's events hold what the player chose. Others can carry a whole snapshot or save.
    const shown = listing.show ? event : { type: event.type }
    if (event.type === 'xstate.init') inspector.actor(actor, snapshot)
    else inspector.event(actor, shown)
    inspector.snapshot(actor, snapshot, { event: shown })
  }

  function announce(): void {
    if (!viewer.isListening()) return
    const listed = [...actors].flatMap(([actor, listing]) =>
      familyOf(actor, { parent: app, ...listing }),
    )
    const running = new Map([[app, {}], ...listed])
    for (const actor of known.keys()) {
      if (running.has(actor)) continue
      send(actor, { type: 'xstate.stop' })
      known.delete(actor)
    }
    for (const [actor, listing] of running) {
      if (known.has(actor)) continue
      known.set(actor, listing)
      send(actor, { type: 'xstate.init' })
    }
  }

  function overhear(seen: InspectionEvent): void {
    if (seen.type !== '@xstate.snapshot' || !viewer.isListening()) return
    if (seen.event.type !== 'xstate.init') send(seen.actorRef as AnyActorRef, seen.event)
    announce()
  }

  watch(
    () => [app, ...actors.keys()],
    (roots, _, onCleanup) => {
      for (const { system } of roots) onCleanup(system.inspect(overhear).unsubscribe)
      announce()
    },
    { immediate: true, flush: 'sync' },
  )
  return viewer
}

/** Opens the viewer, which is then sent every running actor. False means that the popup was blocked. */
export function openInspector(visit: Visit): boolean {
  return visit.once(feedOf).open()
}
