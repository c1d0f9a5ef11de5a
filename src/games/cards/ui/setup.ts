import { onDemand } from '../../../ui/on-demand'
import type { SetupSheetParts } from '../../game'

/** Each case is decided as it says if the player stands, but for the one that names a replacement. */
export const setup: SetupSheetParts = {
  parameter: 'cards',
  picker: onDemand('The cards', () => import('./CardPicker.vue')),
  betLabel: 'Bet',
  cases: {
    'Win by rule 1': { cards: 'KS,QH,2D,JC,4S,5H' },
    'Lose by rule 1': { cards: 'TS,TD,9C,JH,AS,9H' },
    'Win by rule 2': { cards: 'AS,AD,7C,2H,3H,3C' },
    'Lose by rule 2': { cards: '9S,8D,3C,AH,2H,4S' },
    'A tie: rule 3': { cards: 'KS,2H,3D,QC,AS,4H' },
    'Win by replacing': { cards: '2S,3H,4D,5C,6H,8S,KD' },
    'Game over': { cards: '2S,3H,4D,KC,QS,JH', bet: '100' },
  },
}
