import { createBrowserInspector } from '@statelyai/inspect'
import { waitFor } from 'xstate'
import type { AnyActorRef, AnyMachineSnapshot, EventObject } from 'xstate'
import type { TableActor } from '../../../machines/table'
import { loadGame } from '../../games/load'
import type { AppActor } from '../../table/open-table'
import { latestStep } from '../../table/table-context'

const VIEWER = String(import.meta.env.VITE_INSPECTOR_URL ?? 'https://stately.ai/inspect')

/** One machine as the viewer knows it. `actor` stays its name there even after a swap. */
interface Subject {
  actor: AnyActorRef
  view(): object
}

let session: { open(): boolean } | undefined

function plain({ status, value, tags }: AnyMachineSnapshot, context: unknown): object {
  return { status, value, context, tags: [...tags], children: {} }
}

function startSession(app: AppActor): { open(): boolean } {
  const inspector = createBrowserInspector({
    url: VIEWER,
    autoStart: false,
    // A buffer would evict the definitions. They are sent afresh at each handshake instead.
    maxDeferredEvents: 0,
    // Everything sent is plain data, so it needs none of the default serializer's depth limits.
    serialize: (event) => ({ ...event, rootId: event.sessionId }),
    serializationDepthLimit: 32,
  })
  const subjects = new Set<Subject>()
  const announce = ({ actor, view }: Subject): void => {
    inspector.actor(actor, view() as AnyMachineSnapshot)
    inspector.snapshot(actor, view(), { event: { type: 'xstate.init' } })
  }
  const report = ({ actor, view }: Subject, event: EventObject): void => {
    inspector.event(actor, event)
    inspector.snapshot(actor, view(), { event })
  }

  const root = { actor: app, view: () => plain(app.getSnapshot(), {}) }
  subjects.add(root)
  app.system.inspect((event) => {
    if (event.type === '@xstate.snapshot' && event.actorRef === app)
      report(root, { type: event.event.type })
  })

  async function connect(table: TableActor): Promise<void> {
    const game = await loadGame(table.getSnapshot().context.id)
    const { children, context, status } = await waitFor(
      table,
      (now) => now.context.timeline.length > 0,
    )
    if (!children.game || status !== 'active') return
    let step = latestStep(context)
    const view = (): object => {
      const { showsSecrets } = table.getSnapshot().context
      const { snapshot } = step
      return plain(snapshot, showsSecrets ? snapshot.context : game.conceal(snapshot.context))
    }
    const subject = { actor: children.game, view }
    subjects.add(subject)
    announce(subject)
    table.subscribe({
      next({ context }) {
        if (latestStep(context) === step) return
        step = latestStep(context)
        report(subject, step.event)
      },
      complete: () => subjects.delete(subject),
    })
  }

  const seen = new WeakSet<TableActor>()
  function connectNewTables(): void {
    const { saved, practice } = app.getSnapshot().context
    for (const table of [...Object.values(saved), practice]) {
      if (!table || seen.has(table)) continue
      seen.add(table)
      connect(table).catch(() => seen.delete(table))
    }
  }
  connectNewTables()
  app.subscribe(connectNewTables)

  function onMessage({ source, data }: MessageEvent<{ type?: string } | null>): void {
    if (source === inspector.adapter.targetWindow && data?.type === '@statelyai.connected') {
      subjects.forEach(announce)
    }
  }

  return {
    open() {
      inspector.start()
      // After `start`, so that the library has heard the handshake before this does.
      addEventListener('message', onMessage)
      return inspector.adapter.targetWindow !== null
    },
  }
}

/** Opens the viewer and connects every running actor. False means that the popup was blocked. */
export function openInspector(app: AppActor): boolean {
  session ??= startSession(app)
  return session.open()
}
