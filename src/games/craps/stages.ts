// What is known of a craps chart once it has been solved, and what can be read off that. The solver is apart.
import { totalOf, type Dice } from '../../core/dice'
import { at } from '../../core/result'
import type { Review } from '../../core/review'
import type { Odds, Solution } from '../../explorer/analysis'
import type { ByPosition } from '../../explorer/position'
import type { CrapsRound } from './rules'

/** What a roll does: it ends the game and `pays` a multiple of the stake, or it leads on to another stage, by its index. */
export type Landing = { pays: number; next?: undefined } | { pays?: undefined; next: number }

/** A place where a game rests, and what it is worth from there. */
export interface RestingState {
  /** The moves that return most, in words, and the odds that they give. `stops` is what they pay if they roll no dice. */
  best: Odds & { way: string; stops?: number }
  /** The odds of never stopping by choice, if the dice can be rolled here. `isPoint` says that only the Point then wins. */
  rolledOut?: Odds & { way: string; isPoint: boolean }
  /** What the best roll here does: for each total from 2 to 12, or for each of the 36 rolls if the faces matter. */
  landings: Landing[]
}

/** One row of the strip of what can be paid. */
export interface PayRow {
  name: string
  multiple: number
  /** The most that it pays, if that is more than `multiple`. */
  upTo?: number
}

/** A craps chart, solved. Its first stage is that of a new table. */
export interface CrapsSolution extends Solution {
  stages: RestingState[]
  /** The index of each position's stage. */
  positions: ByPosition<number>
  /** Each multiple that it can pay, with a roll of a game on which it can, and some dice that show it. */
  payments: { multiple: number; roll?: number; dice?: string }[]
  /** The chart's pay table, in which no roll has two rows. */
  payRows: PayRow[]
  /** Whether a game's rolls tell every choice that was made in it, so that the history can be reviewed. */
  isReviewable: boolean
}

/** What a roll does at a stage. Undefined if the dice cannot be rolled there. */
export function landingOf({ landings }: RestingState, dice: Dice): Landing | undefined {
  return landings[landings.length === 36 ? 6 * dice[0] + dice[1] - 7 : totalOf(dice) - 2]
}

/** How many of the 36 rolls each of a stage's landings stands for. */
export function waysTo({ landings }: Pick<RestingState, 'landings'>, index: number): number {
  return landings.length === 36 ? 1 : 6 - Math.abs(index - 5)
}

/** The way to misplay craps is to stop while the stake is worth more, or to roll when it is not. */
export function reviewCrapsRound(
  { stages }: CrapsSolution,
  { stake, net, rolls }: CrapsRound,
): Review {
  const worthOf = ({ pays, next }: Landing): number => pays ?? at(stages, next).best.returns
  let stage: RestingState | undefined = at(stages, 0)
  let lost = 0
  for (const dice of rolls) {
    const here: RestingState | undefined = stage
    if (!here) break
    const { landings, best } = here
    if (best.stops !== undefined)
      lost +=
        best.returns -
        landings.reduce((sum, one, index) => sum + (waysTo(here, index) * worthOf(one)) / 36, 0)
    const next: number | undefined = landingOf(here, dice)?.next
    stage = next === undefined ? undefined : stages[next]
  }
  const givenUp = stage ? stake * stage.best.returns - stake - net : 0
  const played = { decisions: 0, bestMoves: 0 }
  // A cent is allowed for the rounding of a payout.
  return givenUp >= 1
    ? { ...played, expected: net, cost: stake * lost + givenUp }
    : { ...played, expected: stake * (at(stages, 0).best.returns - lost - 1), cost: stake * lost }
}
