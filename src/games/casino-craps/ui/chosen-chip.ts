import { useStorage } from '@vueuse/core'
import { FIRST_CHIP } from '../controls'
import { CHIPS } from '../rules'

const read = (text: string): number => CHIPS.find((chip) => String(chip) === text) ?? FIRST_CHIP

/** The chip in the player's hand. It is no part of the game, and is remembered wherever storage allows. */
export const chosenChip = useStorage('statehouse:chip', FIRST_CHIP, undefined, {
  serializer: { read, write: String },
  writeDefaults: false,
  listenToStorageChanges: false,
})
