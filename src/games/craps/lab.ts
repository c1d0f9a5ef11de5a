import { rollDice } from '../../core/dice'
import { theoryOf } from '../../core/payouts'
import type { Random } from '../../core/random'
import { at, fail, type Result } from '../../core/result'
import type { LabGame, Player } from '../listing'
import { analysis } from './analysis.build'
import { crapsFigures } from './odds'
import { payoutFor } from './payout'
import { landingOf, type CrapsSolution } from './stages'

/** The chart in machines/, if all of its games have the same exact odds. */
function solved(): Result<CrapsSolution> {
  const { solution } = analysis
  const odds = solution.ok ? solution.value.odds : solution
  return odds.ok ? solution : fail(`The lab cannot play this chart. ${odds.problem}`)
}

function solution(): CrapsSolution {
  const known = solved()
  if (!known.ok) throw new Error(known.problem)
  return known.value
}

function crapsPlayer({ stages }: CrapsSolution, random: Random): Player['play'] {
  return (stake) => {
    for (let rolls = 0, stage = at(stages, 0); ;) {
      let pays = stage.best.stops
      if (pays === undefined) {
        const landing = landingOf(stage, rollDice(random))
        rolls += 1
        pays = landing?.pays
        stage = at(stages, landing?.next ?? 0)
      }
      if (pays !== undefined) return { stake, net: payoutFor(stake, 0, pays) - stake, rolls }
    }
  }
}

const stopsEarly =
  analysis.solution.ok &&
  analysis.solution.value.stages.some(({ best }) => best.stops !== undefined)

/** Simple craps in the lab, where a round is a whole game, played for the best return. */
export const lab: LabGame<'roll'> = {
  playNames: { roll: stopsEarly ? 'Best play' : 'Roll it out' },
  example: {
    money: '500',
    goal: '',
    rounds: '300',
    runs: '2000',
    setups: [{ play: 'roll' }, { play: 'roll', staking: 'kelly' }],
  },
  note: '',
  players: () => (random) => ({ play: crapsPlayer(solution(), random) }),
  theory: () => theoryOf(crapsFigures(solution()).payouts),
  figures() {
    const known = solved()
    if (!known.ok) return { heading: 'Play', note: known.problem, rows: [] }
    const { payouts, meanRolls } = crapsFigures(known.value)
    return {
      heading: 'Play',
      note: `A game lasts ${meanRolls.valueOf().toFixed(2)} rolls on average.`,
      rows: [{ name: lab.playNames.roll, payouts }],
    }
  },
}
