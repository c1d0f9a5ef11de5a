import { toReactive, useLocalStorage } from '@vueuse/core'

/** The player's switches, remembered wherever storage allows. Each tab follows only its own. */
export const preferences = toReactive<Record<'coach' | 'sound' | 'shortcuts', boolean>>(
  useLocalStorage(
    'statehouse:preferences',
    { coach: false, sound: false, shortcuts: true },
    { mergeDefaults: true, writeDefaults: false, listenToStorageChanges: false },
  ),
)
