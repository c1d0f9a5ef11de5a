import { totalOf, type Dice } from '../../core/dice'
import { isBox, NATURALS, type Point } from './terms'

/** Every call that the stickman can make. */
export const CALLS = [
  'natural',
  'craps',
  'point-set',
  'point-made',
  'seven-out',
  'roll-on',
] as const

/** What a roll means for the line and the puck. */
export type Call = (typeof CALLS)[number]

/**
 * The call that the standard chart makes on a roll. The lab and the coach reckon on it, since they
 * settle millions of rolls with no chart running. A test holds the two together.
 */
export function usualCall(point: Point, dice: Dice): Call {
  const total = totalOf(dice)
  if (point !== null) return total === point ? 'point-made' : total === 7 ? 'seven-out' : 'roll-on'
  if (isBox(total)) return 'point-set'
  return NATURALS.includes(total) ? 'natural' : 'craps'
}
