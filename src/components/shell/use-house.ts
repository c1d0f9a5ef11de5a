import { inject } from 'vue'
import { HOUSE, type House } from '../../browser/house'

/** The house that main.ts provides. Table views never use it. */
export function useHouse(): House {
  const house = inject(HOUSE)
  if (!house) throw new Error('No house was provided')
  return house
}
