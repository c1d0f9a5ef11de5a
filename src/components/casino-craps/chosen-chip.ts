import { ref } from 'vue'
import { DOLLAR, type Cents } from '../../rules/money'

/** The chip in the player's hand. It is no part of the game, but outlasts a change of page. */
export const chosenChip = ref<Cents>(5 * DOLLAR)
