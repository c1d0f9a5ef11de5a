import { createInspector } from '@statelyai/inspect'
import { isMachineSnapshot } from 'xstate'
import type { AnyActorRef, AnyEventObject, AnyMachineSnapshot, Snapshot } from 'xstate'
import { loadExtras } from '../../../games/load-extras'
import type { AppActor } from '../../../table/open-table'
import type { TableContext } from '../../../table/table-context'
import { createViewer, type Viewer } from './viewer'

/** Of any machine but a game, only these fields are sent. Others hold whole saves, or actors. */
const PUBLIC = [
  'id',
  'isPractice',
  'revision',
  'unsavedMoves',
  'notice',
  'pending',
  'showsSecrets',
  'experiment',
  'progress',
  'problem',
]

/** Every running actor from this one down, with its parent. */
function treeOf(
  actor: AnyActorRef,
  parent?: AnyActorRef,
): [AnyActorRef, AnyActorRef | undefined][] {
  const { children = {} } = actor.getSnapshot() as Partial<AnyMachineSnapshot>
  return [
    [actor, parent],
    ...Object.values<AnyActorRef>(children).flatMap((child) => treeOf(child, actor)),
  ]
}

/** A game's context, and only a game's, is hidden as its table hides it. */
async function viewOf(
  snapshot: Snapshot<unknown>,
  table?: TableContext,
): Promise<AnyMachineSnapshot> {
  if (!isMachineSnapshot(snapshot)) return { status: snapshot.status } as AnyMachineSnapshot
  const { status, value, tags } = snapshot
  const all = snapshot.context as Record<string, unknown>
  let context: object = Object.fromEntries(
    Object.entries(all).filter(([name]) => PUBLIC.includes(name)),
  )
  if (table) context = table.showsSecrets ? all : (await loadExtras(table)).conceal(all)
  return { status, value, context, tags: [...tags], children: {} } as unknown as AnyMachineSnapshot
}

function startFeed(app: AppActor): Viewer {
  /** The actors that the viewer has been told of, with their parents. */
  const known = new Map<AnyActorRef, AnyActorRef | undefined>()
  const viewer = createViewer(() => {
    known.clear()
    announce()
  })
  let name = ''
  const inspector = createInspector(viewer, {
    serializationDepthLimit: 32,
    // The library names an actor for its chart, and one that is a callback has none.
    serialize: (event) => ({
      ...event,
      ...(event.type === '@xstate.actor' &&
        !event.name && { name, definition: JSON.stringify({ id: name }) }),
      rootId: app.sessionId,
    }),
  })

  /** Views take a moment to make, and must still arrive in order. */
  let queue: Promise<unknown> = Promise.resolve()
  function send(actor: AnyActorRef, event: AnyEventObject, isNew = false): void {
    const table =
      actor.id === 'game' ? (known.get(actor)?.getSnapshot().context as TableContext) : undefined
    const view = viewOf(actor.getSnapshot() as Snapshot<unknown>, table)
    // A game's events hold what the player chose. Others can carry a whole snapshot or save.
    const shown = table || event.type === 'press' ? event : { type: event.type }
    queue = Promise.all([view, queue])
      .then(([snapshot]) => {
        name = String((actor as { src?: unknown }).src)
        if (isNew) inspector.actor(actor, snapshot)
        else inspector.event(actor, shown)
        inspector.snapshot(actor, snapshot, { event: shown })
      })
      .catch(console.warn)
  }

  function announce(): void {
    const running = new Map(treeOf(app))
    for (const actor of known.keys()) {
      if (running.has(actor)) continue
      send(actor, { type: 'xstate.stop' })
      known.delete(actor)
    }
    for (const [actor, parent] of running) {
      if (known.has(actor)) continue
      known.set(actor, parent)
      send(actor, { type: 'xstate.init' }, true)
    }
  }

  app.system.inspect((inspected) => {
    if (inspected.type !== '@xstate.snapshot' || !viewer.isListening()) return
    const actor = inspected.actorRef as AnyActorRef
    if (known.has(actor) && inspected.event.type !== 'xstate.init') send(actor, inspected.event)
    announce()
  })
  return viewer
}

let feed: Viewer | undefined

/** Opens the viewer, which is then sent the whole tree of actors. False means that the popup was blocked. */
export function openInspector(app: AppActor): boolean {
  feed ??= startFeed(app)
  return feed.open()
}
