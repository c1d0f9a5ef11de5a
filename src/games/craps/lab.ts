import { rollDice, totalOf } from '../../core/dice'
import { theoryOf } from '../../core/payouts'
import type { Random } from '../../core/random'
import type { LabGame, Player } from '../listing'
import { crapsPayouts, meanRolls } from './odds'
import { payoutFor } from './payout'
import { judgeRoll } from './rolls'

function crapsPlayer(random: Random): Player['play'] {
  return (stake) => {
    let point: number | null = null
    for (let count = 0; ; count++) {
      const total = totalOf(rollDice(random))
      const effect = judgeRoll(point, total)
      if (effect !== 'roll-on') {
        return {
          stake,
          net: (effect === 'win' ? payoutFor(stake, count) : 0) - stake,
          rolls: count + 1,
        }
      }
      point ??= total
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
