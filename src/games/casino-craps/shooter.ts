import { totalOf, type Dice } from '../../core/dice'
import { usualCall, type Call } from './calls'
import type { Point } from './terms'

/** One shooter's turn with the dice, which ends with a seven-out. */
export interface ShooterHand {
  rolls: number
  /** How many points were made. */
  points: number
}

/** What the table remembers of the dice. */
export interface Shooter {
  hand: ShooterHand
  /** The longest hand so far, this one included. */
  best: ShooterHand
  /** The latest rolls of any shooter, oldest first. */
  recent: readonly Dice[]
}

/** How many rolls the strip keeps. */
export const RECENT_ROLLS = 12

/** Before a shooter's first roll. */
export const NO_HAND: ShooterHand = { rolls: 0, points: 0 }

/** A table at which nobody has rolled. */
export const FIRST_SHOOTER: Shooter = { hand: NO_HAND, best: NO_HAND, recent: [] }

/** Counts a roll for `point`. A seven-out is its hand's last roll. */
export function afterRoll(
  { hand, best, recent }: Shooter,
  point: Point,
  dice: Dice,
  call: Call = usualCall(point, dice),
): Shooter {
  const now = { rolls: hand.rolls + 1, points: hand.points + Number(call === 'point-made') }
  return {
    hand: call === 'seven-out' ? NO_HAND : now,
    best: now.rolls > best.rolls ? now : best,
    recent: [...recent.slice(1 - RECENT_ROLLS), dice],
  }
}

/** What has just happened that opens the bets which gather. A new shooter opens them all. */
export type Fresh = 'new-shooter' | 'after-seven' | null

/** Whether the shooter is new, or has just rolled a 7. It is null at any other point in a hand. */
export function freshnessOf({ hand, recent }: Shooter): Fresh {
  const last = recent.at(-1)
  if (hand.rolls === 0) return 'new-shooter'
  return last && totalOf(last) === 7 ? 'after-seven' : null
}
