import { useSelector } from '@xstate/vue'
import { inject, ref, watch, type InjectionKey, type Ref } from 'vue'
import { GAMES } from '../../games'
import type { AppActor } from '../open-table'

/** Provided by main.ts. */
export const APP: InjectionKey<AppActor> = Symbol('app')

/** The root actor. A game's view never uses it. */
export function useApp(): AppActor {
  const app = inject(APP)
  if (!app) throw new Error('No app actor was provided')
  return app
}

/** The names of the open tables that are failing to save. */
export function useUnsavedTables(): Readonly<Ref<string[]>> {
  const tables = useSelector(useApp(), ({ context }) => context.saved)
  const names = ref<string[]>([])
  watch(
    tables,
    (open, _, onCleanup) => {
      const update = (): void => {
        const failing = GAMES.filter(({ id }) => open[id]?.getSnapshot().hasTag('unsaved'))
        if (failing.length || names.value.length) names.value = failing.map(({ name }) => name)
      }
      for (const table of Object.values(open)) {
        const subscription = table?.subscribe(update)
        onCleanup(() => subscription?.unsubscribe())
      }
      update()
    },
    { immediate: true },
  )
  return names
}
