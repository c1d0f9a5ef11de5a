import { MOST_REPLACEMENTS, type CardsRound } from './deal'
import { at } from '../../core/result'
import type { Review } from '../../core/review'
import { advise, type Option } from './odds'

/** One moment of choice. `cost` is the expected cents that `made` gave up against `best`. */
interface Decision {
  made: Option
  best: Option
  cost: number
}

/** A card round's review, with its decisions in order. */
export interface CardsReview extends Review {
  steps: Decision[]
}

/** Judges each move by what the player knew when they made it. */
export function reviewCardsRound({ seen, opening, moves: played, stake }: CardsRound): CardsReview {
  // A round from the history may have been played when more replacements were allowed.
  const moves = played.slice(0, MOST_REPLACEMENTS)
  const choices = [...moves.map(({ position }) => position), 'stand']
  const all = choices.map((choice, index) => {
    const options = advise({ seen, opening, moves: moves.slice(0, index) })
    const made = at(
      options.filter((option) => option.choice === choice),
      0,
    )
    const best = made.isBest
      ? made
      : at(
          options.filter(({ isBest }) => isBest),
          0,
        )
    // At even money, a chance that turns from a loss to a win is worth twice the stake.
    return { made, best, cost: 2 * stake * (best.chance - made.chance) }
  })
  // Standing after the last replacement is forced, so it is no decision.
  const steps = all.slice(0, MOST_REPLACEMENTS)
  return {
    steps,
    decisions: steps.length,
    bestMoves: steps.filter(({ made }) => made.isBest).length,
    cost: steps.reduce((sum, { cost }) => sum + cost, 0),
    expected: stake * (2 * at(all, moves.length).made.chance - 1),
  }
}
