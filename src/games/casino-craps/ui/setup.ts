import DicePicker from '../../../ui/DicePicker.vue'
import type { SetupSheetParts } from '../../game'
import type { CasinoGame } from '../rules'
import { rulesQuery } from '../table-rules'
import RulesFields from './RulesFields.vue'

/** What Set up a game offers at the casino: a case for each of the stickman's calls, and a long hand to bet through. */
export const setup: SetupSheetParts = {
  parameter: 'dice',
  picker: DicePicker,
  more: { fields: RulesFields, of: (game) => rulesQuery((game as CasinoGame).rules) },
  betLabel: 'Pass Line bet',
  cases: {
    'A natural': { dice: '34' },
    Craps: { dice: '12' },
    'Point made': { dice: '24,45,33' },
    'Seven out': { dice: '24,45,34' },
    'A hot hand': { dice: '22,35,45,33,55,13,26,14,24,44,34' },
    'Game over': { dice: '66', money: '10' },
  },
}
