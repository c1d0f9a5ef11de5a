import { createBrowserInspector } from '@statelyai/inspect'
import { effectScope, watch, watchEffect } from 'vue'
import type { AnyActorRef, AnyMachineSnapshot, EventObject } from 'xstate'
import type { Guide } from '../tables/table'
import type { House } from './house'
import type { TableHost } from './table-host'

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

/** A table's context as it may be shown: whole only in a practice game that asks for that. */
export function shownContext(
  house: House,
  host: TableHost,
  guide: Guide,
  { context }: AnyMachineSnapshot,
): object {
  const practice = house.practice.value
  return practice?.host === host && practice.reveal.value
    ? (context as object)
    : guide.conceal(context)
}

function startSession(house: House): { open(): boolean } {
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

  const app = {
    actor: house.app,
    view: () => plain(house.app.getSnapshot() as AnyMachineSnapshot, {}),
  }
  subjects.add(app)
  house.app.system.inspect((event) => {
    if (event.type === '@xstate.snapshot') report(app, event.event)
  })

  async function connect(host: TableHost, isRunning: () => boolean): Promise<void> {
    const guide = await host.table.loadGuide()
    const subject = {
      actor: host.actor.value,
      view: () => plain(host.snapshot, shownContext(house, host, guide, host.snapshot)),
    }
    if (!isRunning()) return
    subjects.add(subject)
    announce(subject)
    const stop = watch(
      () => isRunning() && host.timeline.value.at(-1),
      (step) => {
        if (step) return report(subject, step.event)
        subjects.delete(subject)
        stop()
      },
      { flush: 'sync' },
    )
  }

  const seen = new WeakSet<TableHost>()
  const running = (): TableHost[] => [
    ...house.saved.values(),
    ...(house.practice.value ? [house.practice.value.host] : []),
  ]
  // Detached, so that the viewer stays connected when the panel or the page goes.
  effectScope(true).run(() =>
    watchEffect(() => {
      for (const host of running().filter((one) => !seen.has(one))) {
        seen.add(host)
        connect(host, () => running().includes(host)).catch(() => seen.delete(host))
      }
    }),
  )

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
export function openInspector(house: House): boolean {
  session ??= startSession(house)
  return session.open()
}
