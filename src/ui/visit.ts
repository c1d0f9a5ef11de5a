import { effectScope, inject, provide, shallowReactive } from 'vue'
import type { EffectScope, InjectionKey } from 'vue'
import type { AnyActorRef } from 'xstate'

/** How the Inspector presents a running actor. */
export interface InspectorEntry {
  /** What it belongs under, if not the app. */
  parent?: AnyActorRef
  /** Gives the actor's context as it may be shown. If this is present, the actor's events are shown whole too. */
  show?(context: object): object
}

/** All that outlasts a change of page and Exit, and ends with a reload. */
export interface Visit {
  /** The app machine. */
  app: AnyActorRef
  /** The other actors that are running, without their children. */
  actors: ReadonlyMap<AnyActorRef, InspectorEntry>
  /** Puts an actor among `actors`, until it stops. */
  list(actor: AnyActorRef, listing?: InspectorEntry): void
  /** What `open` gave when it was first called here. */
  once<Value, More extends unknown[]>(
    open: (visit: Visit, ...more: More) => Value,
    ...more: More
  ): Value
  /** For watchers that must outlast the component that started them. */
  scope: EffectScope
}

const VISIT: InjectionKey<Visit> = Symbol('visit')

/** Begins the visit, for every component inside this one. */
export function provideVisit(app: AnyActorRef): Visit {
  const actors = shallowReactive(new Map<AnyActorRef, InspectorEntry>())
  const opened = new Map<unknown, unknown>()
  const visit: Visit = {
    app,
    actors,
    scope: effectScope(),
    list(actor, listing = {}) {
      actors.set(actor, listing)
      const drop = (): boolean => actors.delete(actor)
      actor.subscribe({ complete: drop, error: drop })
    },
    once(open, ...more) {
      if (!opened.has(open)) visit.scope.run(() => opened.set(open, open(visit, ...more)))
      return opened.get(open) as ReturnType<typeof open>
    },
  }
  provide(VISIT, visit)
  return visit
}

/** Gives a page or a tool the present visit. A game's view never needs it. */
export function useVisit(): Visit {
  const visit = inject(VISIT)
  if (!visit) throw new Error('No visit was provided')
  return visit
}
