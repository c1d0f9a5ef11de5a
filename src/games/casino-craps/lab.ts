import { rollDice } from '../../core/dice'
import type { Random } from '../../core/random'
import type { LabGame, Played, Player } from '../listing'
import type { CasinoPlay } from './listing'
import { payoutsOf } from './odds'
import { settle, sumUp, type Layout } from './settle'
import { ALL_SPOTS, spotOf } from './spots'
import { USUAL_RULES } from './table-rules'
import { placeBets, strategyReturn } from './strategies'

/** A round is one roll, and the stake is the unit for each spot. */
function casinoPlayer(play: CasinoPlay, random: Random, { isFlat }: { isFlat: boolean }): Player {
  let layout: Layout = { point: null, bets: [], rules: USUAL_RULES }
  function roll(before: Layout): Played {
    const after = settle(before, rollDice(random))
    const { stake, net } = sumUp(after.items)
    layout = after
    return { stake, net, rolls: 1 }
  }
  return {
    play: (unit, money) => roll(placeBets(play, layout, unit, money, !isFlat)),
    // A line bet on its point is not worth its face value, so counting it as money would bias the result.
    leave() {
      const total = { stake: 0, net: 0, rolls: 0 }
      layout = {
        ...layout,
        bets: layout.bets.filter(({ spot }) => !spotOf(spot).staysUp),
      }
      for (; layout.bets.length; total.rolls++) {
        const { stake, net } = roll(layout)
        total.stake += stake
        total.net += net
      }
      return total
    },
  }
}

/** Casino craps in the lab. A bet that travels is counted from where it is placed. */
export const lab: LabGame<CasinoPlay> = {
  playNames: {
    pass: 'Pass',
    'pass-odds': 'Pass with full odds',
    'dont-pass-odds': 'Don’t Pass with odds',
    'pass-come': 'Pass with two Come bets',
    'place-6-8': 'Place 6 and 8',
    'iron-cross': 'Iron Cross',
  },
  example: {
    money: '1000',
    goal: '',
    rounds: '1000',
    runs: '1000',
    setups: [{ play: 'pass' }, { play: 'iron-cross' }],
  },
  note: 'A round is one roll, and the bet is the unit for each spot. Iron Cross places 5, 6 and 8, and adds the Field while a point is on.',
  player: casinoPlayer,
  // No casino bet gains on average, so no mix of them does, and Kelly would bet nothing.
  theory: (play) => ({ meanReturn: strategyReturn(play), kelly: 0 }),
  figures: () => ({
    heading: 'Bet',
    note: 'For each bet played out. Line odds pay as Come odds do. No bet gains, so Kelly bets nothing.',
    rows: [
      ...ALL_SPOTS.filter(({ opens, backs }) => opens !== 'travelled' && !backs),
      ...ALL_SPOTS.filter(({ id }) => id.includes('come-odds')),
    ].map(({ id, name }) => ({ name, payouts: payoutsOf(id) })),
  }),
}
