// The standard chart's figures as exact fractions, for the lab.
import Fraction from 'fraction.js'
import { crapsChart } from '../../../machines/craps'
import { ALL_ROLLS, totalOf } from '../../core/dice'
import { sum, withLoss, type Payout } from '../../core/payouts'
import { at } from '../../core/result'
import { multipleOf, PAY_TIERS } from './payout'
import { effectAt, stagesOf, type Effect, type Stage } from './stages'

/** Where each of the standard chart's games begins. */
export function firstStage(): Stage {
  const stages = stagesOf(crapsChart)
  if (!stages.ok) throw new Error(stages.problem)
  return at(stages.value.firsts, 0)
}

const ONE_ROLL = new Fraction(1, ALL_ROLLS.length)
const effectsAt = (stage: Stage): Effect[] =>
  ALL_ROLLS.flatMap((dice) => effectAt(stage, totalOf(dice)) ?? [])
const rollsOn = (stage: Stage): Fraction =>
  ONE_ROLL.mul(effectsAt(stage).filter(({ next }) => next).length)

/** How a game with a Point on can win, a tier at a time. A roll that decides nothing leaves the rules as they were. */
function pointWins(stage: Stage): Payout[] {
  const reaches = (roll: number): Fraction => rollsOn(stage).pow(Math.max(0, roll - 1))
  const made = ONE_ROLL.div(new Fraction(1).sub(rollsOn(stage)))
  return PAY_TIERS.flatMap(({ from }, index) => {
    const next = PAY_TIERS[index + 1]
    const chance = made.mul(reaches(from).sub(next ? reaches(next.from) : 0))
    return effectsAt(stage).flatMap(({ pays }) =>
      pays ? { returns: new Fraction(multipleOf(pays, from)), chance } : [],
    )
  })
}

/** How a stake can end, with one entry for each multiple. */
export function crapsPayouts(): Payout[] {
  const wins = effectsAt(firstStage()).flatMap(({ pays, next }) => {
    if (next) return pointWins(next)
    return pays ? { returns: new Fraction(multipleOf(pays, 0)), chance: new Fraction(1) } : []
  })
  const multiples = [...new Set(wins.map(({ returns }) => returns.valueOf()))]
  return withLoss(
    multiples.map((multiple) => ({
      returns: new Fraction(multiple),
      chance: sum(
        wins.filter(({ returns }) => returns.equals(multiple)).map(({ chance }) => chance),
      ).mul(ONE_ROLL),
    })),
  )
}

/** The mean length of a game, the first roll included. */
export function meanRolls(): Fraction {
  const waits = effectsAt(firstStage()).flatMap(({ next }) =>
    next ? new Fraction(1).sub(rollsOn(next)).inverse() : [],
  )
  return sum(waits).mul(ONE_ROLL).add(1)
}
