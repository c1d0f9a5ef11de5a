import { rollDice } from '../../core/dice'
import { DOLLAR } from '../../core/money'
import type { Random } from '../../core/random'
import type { Conditions, LabGame, SimulatedRound, Player } from '../listing'
import { totalStaked } from './layout'
import { payoutsOf } from './odds'
import { settleAsUsual, sumUp, type Layout } from './settle'
import { ALL_SPOTS, spotOf } from './spots'
import type { Strategy } from './strategy/chart'
import { exactReturn, returnAtAnyUnit } from './strategy/exact-return'
import { PositionGraph } from './strategy/graph'
import { findStrategy, SHIPPED, strategyNames } from './strategy/shipped'
import { leastFor, type Standstill } from './strategy/turn'
import { rulesText, USUAL_RULES } from './table-rules'

const NOT_PLAYED: Record<Standstill, SimulatedRound> = {
  money: { stake: 0, net: 0, rolls: 0, isRuined: true },
  'no-bet': { stake: 0, net: 0, rolls: 0, isStuck: true },
}

function strategyFor(play: string, { strategies }: Conditions): Strategy {
  const strategy = findStrategy(play, strategies)
  if (!strategy) throw new RangeError(`No strategy is named ${play}`)
  return strategy
}

/** A line bet on its point is not worth its face value, so counting it as money would bias the result. */
function playOut(table: Layout, random: Random): SimulatedRound & Pick<Layout, 'point' | 'bets'> {
  const total = { stake: 0, net: 0, rolls: 0 }
  let layout: Layout = { ...table, bets: table.bets.filter(({ spot }) => !spotOf(spot).staysUp) }
  for (; layout.bets.length; total.rolls++) {
    const after = settleAsUsual(layout, rollDice(random))
    const { stake, net } = sumUp(after.items)
    total.stake += stake
    total.net += net
    layout = after
  }
  return { ...total, point: layout.point, bets: [] }
}

/** Each play is one roll, and its stake is the strategy's unit. The runs share one graph. */
function players(play: string, conditions: Conditions): (random: Random) => Player {
  const { rules = USUAL_RULES, flatStake } = conditions
  const strategy = strategyFor(play, conditions)
  const graph = new PositionGraph(strategy, rules, flatStake ?? 0)
  const least = leastFor(strategy, rules)
  return (random) => {
    let last = graph.start
    let profit = 0
    return {
      least,
      play(stake, worth) {
        // A flat unit stays as it is when money is short, as it does at the table.
        const unit = flatStake ?? stake
        const known = unit === graph.unit ? graph.follow(last) : null
        const ready =
          known && known.staked <= worth
            ? known
            : graph.bet(last, {
                unit,
                money: worth - totalStaked(last.table.bets),
                resizes: !flatStake,
              })
        if (ready.standstill) return NOT_PLAYED[ready.standstill]
        last = graph.roll(ready, rollDice(random), profit)
        profit += last.net
        return last
      },
      // Playing out can drop the money back under the goal, and then the run goes on.
      leave() {
        const { table } = last.isLast ? graph.bet(last, { unit: 0, money: 0 }) : last
        const { point, bets, ...played } = playOut(table, random)
        last = { ...last, table: { ...table, point, bets }, next: undefined }
        return played
      },
    }
  }
}

/** Casino craps in the lab. A bet that travels is counted from where it is placed. */
export const lab: LabGame = {
  plays: SHIPPED.map(({ strategy }) => strategy.id),
  playNames: strategyNames(),
  example: {
    money: '1000',
    goal: '',
    rounds: '1000',
    runs: '1000',
    setups: [{ play: 'pass' }, { play: 'iron-cross' }],
  },
  note: 'The bet is the strategy’s unit. To write a strategy of your own, open Strategy at the casino table.',
  players,
  // No casino bet gains on average, so no mix of them does, and Kelly would bet nothing.
  theory(play, conditions) {
    const { rules = USUAL_RULES, flatStake, leastStake = DOLLAR } = conditions
    const strategy = strategyFor(play, conditions)
    const exact = flatStake
      ? exactReturn(strategy, rules, flatStake)
      : returnAtAnyUnit(strategy, rules, leastStake)
    return exact.ok
      ? { meanReturn: exact.value, kelly: 0 }
      : { meanReturn: null, whyNone: exact.problem, kelly: 0 }
  },
  figures: (rules = USUAL_RULES) => ({
    heading: 'Bet',
    note: `For each bet played out, with ${rulesText(rules)}. Line odds and Put odds pay as Come odds do. No bet gains, so Kelly bets nothing.`,
    rows: [
      ...ALL_SPOTS.filter(({ opens, backs }) => opens !== 'travelled' && !backs),
      ...ALL_SPOTS.filter(({ id }) => id.includes('come-odds')),
    ].map(({ id, name }) => ({ name, payouts: payoutsOf(id, rules) })),
  }),
}
