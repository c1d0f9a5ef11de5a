import { ref, watch } from 'vue'
import { FIRST_CHIP } from '../controls'
import { CHIPS } from '../rules'

const KEY = 'statehouse:chip'

function stored(): number | undefined {
  try {
    return CHIPS.find((chip) => String(chip) === localStorage.getItem(KEY))
  } catch {
    return undefined
  }
}

/** The chip in the player's hand. It is no part of the game, and is remembered wherever storage allows. */
export const chosenChip = ref(stored() ?? FIRST_CHIP)

watch(chosenChip, (chip) => {
  try {
    localStorage.setItem(KEY, String(chip))
  } catch {
    // It still holds for this visit, and the table has its own notice about storage.
  }
})
