import { ref } from 'vue'
import { FIRST_CHIP } from '../controls'

/** The chip in the player's hand. It is no part of the game, but outlasts a change of page. */
export const chosenChip = ref(FIRST_CHIP)
