import { expect, test } from 'vitest'
import { findStrategy } from '../../games/casino-craps/strategy/shipped'
import { ENTERING } from '../../games/casino-craps/strategy/progress'
import { planTurn } from '../../games/casino-craps/strategy/turn'
import { USUAL_RULES } from '../../games/casino-craps/table-rules'
import { gameNamed, loadLabGames } from './games'
import { simulate } from './simulate'

const casino = gameNamed(await loadLabGames(), 'casino-craps')

/** The table once a strategy that is under way has put its bets down. */
function placeBets(play, layout, unit, worth, resizes = true) {
  const strategy = findStrategy(play)
  const money = layout.bets.reduce((left, { stake }) => left - stake, worth)
  const table = { ...layout, rules: USUAL_RULES, fresh: null }
  const { point, bets } = planTurn(
    strategy,
    strategy.states[0],
    { ...ENTERING, isEntering: false },
    table,
    { unit, money, resizes },
  ).table
  return { point, bets }
}

/** Every roll that played a bet out: the staking's unit, the player's money and the stakes. */
function rollsOf(setup) {
  const rolls = []
  const players =
    (...args) =>
    (random) => {
      const real = casino.players(...args)(random)
      return {
        play(unit, money) {
          const played = real.play(unit, money)
          if (played.stake) rolls.push({ unit, money, ...played })
          return played
        },
      }
    }
  const plan = { money: 1_000_000_00, goal: null, rounds: 500, runs: 1, seed: 'stays up' }
  simulate({ ...casino, players }, { ...plan, setups: [{ play: 'place-6-8', ...setup }] })
  return rolls
}

test('Martingale’s Place bets double after a loss, and go back after one win', () => {
  let unit = 6_00
  for (const { stake, net } of rollsOf({ staking: 'martingale', amount: 6_00 })) {
    expect(stake).toBe(net > 0 ? unit : 2 * unit)
    unit = net > 0 ? 6_00 : 2 * unit
  }
})

test('a fraction’s Place bets follow the money', () => {
  for (const { money, stake, net } of rollsOf({ staking: 'fraction', amount: 0.01 }))
    expect(stake).toBe((net > 0 ? 1 : 2) * Math.floor(money / 100_00) * 100)
})

test.each([
  [
    'a bet placed short is made up',
    ['place-6-8', { 'place-6': 10, 'place-8': 4 }, 10, 17.5],
    { 'place-6': 10, 'place-8': 7 },
  ],
  [
    'what comes off one bet pays for another',
    ['iron-cross', { 'place-5': 20, 'place-6': 20, 'place-8': 20 }, 5, 60],
    { field: 5, 'place-5': 5, 'place-6': 5, 'place-8': 5 },
  ],
  ['a line bet keeps its size', ['pass-come', { pass: 20 }, 5, 100], { pass: 20, come: 5 }],
])('%s', (_, [play, before, unit, worth], after) => {
  const start = Object.entries(before).map(([spot, dollars]) => ({ spot, stake: dollars * 100 }))
  const { bets } = placeBets(play, { point: 4, bets: start }, unit * 100, worth * 100)
  expect(Object.fromEntries(bets.map(({ spot, stake }) => [spot, stake / 100]))).toEqual(after)
})

test('flat staking leaves a bet that was placed short as it is, as released links do', () => {
  const layout = {
    point: 4,
    bets: [
      { spot: 'place-6', stake: 4_00 },
      { spot: 'place-8', stake: 10_00 },
    ],
  }
  expect(placeBets('place-6-8', layout, 10_00, 100_00, false)).toEqual(layout)
})
