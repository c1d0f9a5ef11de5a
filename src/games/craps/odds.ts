import Fraction from 'fraction.js'
import type { CrapsRound } from './rules'
import { PAY_TIERS, tierFor } from './payout'
import { followRolls, judgeRoll, type RollEffect } from './rolls'
import { ALL_ROLLS, totalOf } from '../../core/dice'
import { meanReturn, sum, withLoss, type Payout } from '../../core/payouts'
import type { Review } from '../../core/review'

function chanceOf(point: number | null, effect: RollEffect): Fraction {
  const ways = ALL_ROLLS.filter((dice) => judgeRoll(point, totalOf(dice)) === effect).length
  return new Fraction(ways, ALL_ROLLS.length)
}

/** One entry for each of the 36 first rolls that sets a Point. */
const POINTS = ALL_ROLLS.map(totalOf).filter((total) => judgeRoll(null, total) === 'roll-on')

/** How a game with a Point on can win, a tier at a time, after `count` rolls that missed. */
function pointWins(point: number, count: number): Payout[] {
  const rollsOn = chanceOf(point, 'roll-on')
  const made = chanceOf(point, 'win').div(new Fraction(1).sub(rollsOn))
  const reaches = (roll: number): Fraction => rollsOn.pow(Math.max(0, roll - count - 1))
  return PAY_TIERS.map(({ from, multiple }, index) => {
    const next = PAY_TIERS[index + 1]
    return {
      returns: new Fraction(multiple),
      chance: made.mul(reaches(from).sub(next ? reaches(next.from) : 0)),
    }
  })
}

/** How the stake can end from here: before the first roll, or `count` rolls after a Point. */
export function crapsPayouts(point: number | null = null, count = 0): Payout[] {
  if (point !== null) return withLoss(pointWins(point, count))
  const later = POINTS.flatMap((total) => pointWins(total, 0))
  return withLoss(
    PAY_TIERS.map((tier, index) => {
      const natural = tier === tierFor(0) ? chanceOf(null, 'win') : 0
      const chances = later
        .filter((_, place) => place % PAY_TIERS.length === index)
        .map(({ chance }) => chance)
      return {
        returns: new Fraction(tier.multiple),
        chance: sum(chances).div(ALL_ROLLS.length).add(natural),
      }
    }),
  )
}

/** The mean length of a game, the first roll included. */
export function meanRolls(): Fraction {
  const waits = POINTS.map((point) => new Fraction(1).sub(chanceOf(point, 'roll-on')).inverse())
  return sum(waits).div(ALL_ROLLS.length).add(1)
}

const GAME_RETURN = meanReturn(crapsPayouts()).valueOf()

/** The only way to misplay craps is to forfeit, which gives up what the stake was still worth. */
export function reviewCrapsRound({ stake, rolls }: CrapsRound): Review {
  const { point, end } = followRolls(rolls)
  const played = { decisions: 0, bestMoves: 0 }
  if (end !== 'roll-on') return { ...played, expected: stake * (GAME_RETURN - 1), cost: 0 }
  const worth = meanReturn(crapsPayouts(point, rolls.length - 1)).valueOf()
  return { ...played, expected: -stake, cost: stake * worth }
}
