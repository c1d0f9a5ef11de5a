import { MOST_REPLACEMENTS, POSITIONS, type Position } from './deal'
import type { Winner } from './score'

/** All the ways that the rest of a round can go. No guard can see a card, so it is the same for every hand. */
export interface DecisionTree {
  /** Who takes a tie if the player stands now. Null if the round cannot be settled yet. */
  tie: Winner | null
  /** Each replacement that can be made now, and what is left after it. */
  draws: { position: Position; then: DecisionTree }[]
}

function standardAfter(replaced: readonly Position[]): DecisionTree {
  const open =
    replaced.length < MOST_REPLACEMENTS ? POSITIONS.filter((one) => !replaced.includes(one)) : []
  return {
    tie: 'dealer',
    draws: open.map((position) => ({ position, then: standardAfter([...replaced, position]) })),
  }
}

/** The plan of a standard round, as it is dealt. */
export const STANDARD_PLAN = standardAfter([])

/** The most replacements that are left in a plan. */
export function depthOf({ draws }: DecisionTree): number {
  return Math.max(0, ...draws.map(({ then }) => 1 + depthOf(then)))
}

/** What is left of a plan after some replacements. Undefined if it does not allow them. */
export function planAfter(
  plan: DecisionTree,
  positions: readonly Position[],
): DecisionTree | undefined {
  return positions.reduce<DecisionTree | undefined>(
    (left, position) => left?.draws.find((draw) => draw.position === position)?.then,
    plan,
  )
}
