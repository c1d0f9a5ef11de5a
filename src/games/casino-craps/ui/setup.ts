export { default as picker } from '../../../ui/DicePicker.vue'

/** The parameter that the picker edits. */
export const parameter = 'dice'

/** The table has no bet field, so a link's bet is already down. */
export const betLabel = 'Pass Line bet'

/** One for each of the stickman's calls, and a long hand to bet through. */
export const cases = {
  'A natural': { dice: '34' },
  Craps: { dice: '12' },
  'Point made': { dice: '24,45,33' },
  'Seven out': { dice: '24,45,34' },
  'A hot hand': { dice: '22,35,45,33,55,13,26,14,24,44,34' },
  'Game over': { dice: '66', money: '10' },
}
