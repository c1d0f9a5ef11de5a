import { toReactive, useStorage } from '@vueuse/core'

/** The player's switches, remembered wherever storage allows. Each tab follows only its own. */
export const preferences = toReactive<Record<'coach' | 'sound' | 'shortcuts', boolean>>(
  useStorage(
    'statehouse:preferences',
    { coach: false, sound: false, shortcuts: true },
    // Left to find `localStorage` itself, it copes with a browser that refuses even to name it.
    undefined,
    { mergeDefaults: true, writeDefaults: false, listenToStorageChanges: false },
  ),
)
