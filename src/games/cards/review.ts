import type { CardsRound } from './deal'
import { at } from '../../core/result'
import type { Review } from '../../core/review'
import type { Option } from './odds'
import { planAfter, STANDARD_PLAN, type DecisionTree } from './plan'
import { adviseOn } from './solver'

/** One moment of choice. `cost` is the expected cents that `made` gave up against `best`. */
export interface Decision {
  made: Option
  best: Option
  cost: number
}

/** A card round's review, with its decisions in order. */
export interface CardsReview extends Review {
  steps: Decision[]
}

/** Judges each move by what the player knew when they made it. */
export function reviewCardsRound(
  { seen, opening, moves: played, stake }: CardsRound,
  plan = STANDARD_PLAN,
): CardsReview {
  const planAt = (made: number): DecisionTree | undefined =>
    planAfter(
      plan,
      played.slice(0, made).map(({ position }) => position),
    )
  // A round from the history may have been played when more replacements were allowed.
  const moves = played.filter((_, index) => planAt(index + 1))
  const all = [...moves.map(({ position }) => position), 'stand'].map((choice, index) => {
    const options = adviseOn(planAt(index), { seen, opening, moves: moves.slice(0, index) })
    const bests = options.filter(({ isBest }) => isBest)
    const made = options.find((option) => option.choice === choice) ?? at(bests, 0)
    const best = made.isBest ? made : at(bests, 0)
    return { made, best, cost: stake * (best.returns - made.returns) }
  })
  // Standing after the last replacement is forced, so it is no decision.
  const steps = all.filter((_, index) => planAt(index)?.draws.length)
  return {
    steps,
    decisions: steps.length,
    bestMoves: steps.filter(({ made }) => made.isBest).length,
    cost: steps.reduce((sum, { cost }) => sum + cost, 0),
    expected: stake * (at(all, moves.length).made.returns - 1),
  }
}
