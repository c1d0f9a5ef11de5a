import { rollDice, totalOf } from '../../core/dice'
import { theoryOf } from '../../core/payouts'
import type { Random } from '../../core/random'
import type { LabGame, Player } from '../listing'
import { crapsPayouts, firstStage, meanRolls } from './odds'
import { payoutFor } from './payout'
import { effectAt } from './stages'

function crapsPlayer(random: Random): Player['play'] {
  const first = firstStage()
  return (stake) => {
    for (let count = 0, stage = first; ; count++) {
      const effect = effectAt(stage, totalOf(rollDice(random)))
      if (effect?.next) stage = effect.next
      else
        return { stake, net: payoutFor(stake, count, effect?.pays ?? 0) - stake, rolls: count + 1 }
    }
  }
}

/** Simple craps in the lab, where a round is a whole game. */
export const lab: LabGame<'roll'> = {
  playNames: { roll: 'Roll it out' },
  example: {
    money: '500',
    goal: '',
    rounds: '300',
    runs: '2000',
    setups: [{ play: 'roll' }, { play: 'roll', staking: 'kelly' }],
  },
  note: '',
  players: () => (random) => ({ play: crapsPlayer(random) }),
  theory: () => theoryOf(crapsPayouts()),
  figures: () => ({
    heading: 'Play',
    note: `A game lasts ${meanRolls().valueOf().toFixed(2)} rolls on average.`,
    rows: [{ name: lab.playNames.roll, payouts: crapsPayouts() }],
  }),
}
