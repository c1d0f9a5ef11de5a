import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createActor, SimulatedClock } from 'xstate'
import { randomFrom } from '../src/core/random'
import { generatorFromSeed } from '../src/core/seed'
import { lab } from '../src/games/casino-craps/lab'
import { worthOf } from '../src/games/casino-craps/rules'
import {
  BET_NAMES,
  checkStrategy,
  isOdds,
  usualComeOut,
  WINS,
} from '../src/games/casino-craps/strategy/chart'
import { findStrategy } from '../src/games/casino-craps/strategy/shipped'
import { RULE_CHOICES, USUAL_RULES } from '../src/games/casino-craps/table-rules'
import { ReturnMeter } from '../src/tools/lab/estimates'
import { SimulatedRun } from '../src/tools/lab/run'
import { sitDown } from '../src/tools/strategy/sit-down'
import { rolls, SEEDED } from '../test-support/play'
import { casinoCrapsChart } from './casino-craps'

function sit(chart, input, unit = 10_00) {
  const strategy = checkStrategy(chart).value
  const game = createActor(casinoCrapsChart, { input }).start()
  const clock = new SimulatedClock()
  const autoplay = sitDown(game, { strategy, unit, pace: 1000 }, { clock })
  const send = (...events) => {
    for (const event of events) autoplay.send(typeof event === 'string' ? { type: event } : event)
    return autoplay.getSnapshot()
  }
  const dollars = (bets) => Object.fromEntries(bets.map(({ spot, stake }) => [spot, stake / 100]))
  return {
    game,
    clock,
    send,
    stage: () => send().context.chart.getSnapshot().value,
    /** Takes a step, and gives the bets that its roll met. */
    step: () => (send('step'), dollars(game.getSnapshot().context.earlier)),
  }
}

const on = (id, ...totals) => sit(findStrategy(id), { listed: rolls(...totals) })

test('three-point-molly keeps three numbers working with full odds', () => {
  const { step } = on('three-point-molly', 4, 5, 6, 8)
  expect([step(), step(), step(), step()].at(-1)).toEqual({
    pass: 10,
    'pass-odds': 30,
    'come-5': 10,
    'come-odds-5': 40,
    'come-6': 10,
    'come-odds-6': 50,
  })
})

test('inside-press doubles a number that hits, and starts small after a seven-out', () => {
  const { step } = on('inside-press', 4, 6, 6, 7, 4)
  expect(Array.from({ length: 5 }, () => step()['place-6'])).toEqual([12, 12, 24, 48, 12])
})

test('regression halves its bets after one hit', () => {
  const { step, stage } = on('regression', 4, 8, 7, 4)
  expect(Array.from({ length: 4 }, () => `${step()['place-6']} ${stage()}`)).toEqual([
    '24 high',
    '24 low',
    '12 high',
    '24 high',
  ])
})

test('hammerlock takes two hits and comes down to the line', () => {
  const { step } = on('hammerlock', 4, 6, 9, 5)
  const line = { pass: 10, 'dont-pass': 10, 'dont-pass-odds': 60 }
  expect([step(), step(), step(), step()].slice(1)).toEqual([
    { ...line, 'place-6': 24, 'place-8': 24 },
    { ...line, 'place-5': 10, 'place-6': 12, 'place-8': 12, 'place-9': 10 },
    line,
  ])
})

test.each([
  ['made point', 4],
  ['seven-out', 7],
])('hammerlock starts again after a %s, and says so', (words, total) => {
  const { step } = on('hammerlock', 4, 6, 9, total, 5, 2)
  expect(Array.from({ length: 6 }, () => step()['place-6'] ?? 0)).toEqual([0, 24, 12, 0, 0, 24])
  expect(findStrategy('hammerlock').description).toContain(words)
})

test('a bet of any size is one move, and one step for Undo', () => {
  const bets = [
    { bet: 'pass', units: 7 },
    { bet: 'pass-odds', units: 'full' },
  ]
  const { step, game } = sit(
    { id: 'big', initial: 'a', states: { a: { meta: { bets } } } },
    { money: 1_000_000_00, listed: rolls(4, 2), rules: { ...USUAL_RULES, odds: '100' } },
    999_00,
  )
  const moves = []
  game.subscribe(({ context }) => moves.push(context.undo.length))
  expect([step(), step()].at(-1)).toEqual({ pass: 6993, 'pass-odds': 699_300 })
  expect(moves).toEqual([1, 0, 1, 0])
})

test('a bet is turned on for the come-out by one stage, and off again by the next', () => {
  const place = { bet: 'place-6', units: 1.2 }
  const states = {
    a: { meta: { bets: [{ ...place, comeOut: 'on' }] }, on: { 'point.set': 'b' } },
    b: { meta: { bets: [place] } },
  }
  const { send } = sit({ id: 'work', initial: 'a', states }, { listed: rolls(6, 6, 6) })
  expect([1, 2, 3].map(() => send('step').context.profit)).toEqual([14_00, 28_00, 28_00])
})

test('hammerlock takes no win on the line for a hit', () => {
  const { step } = on('hammerlock', 7, 11, 4, 5)
  expect([step(), step(), step(), step()].at(-1)['place-6']).toBe(24)
})

test('the first transition that applies is taken, even after the keys were sorted', () => {
  const states = {
    a: {
      meta: { bets: [{ bet: 'pass', units: 1 }] },
      on: { 'profit.10': 'done', 'point.made': 'big' },
    },
    big: { meta: { bets: [{ bet: 'pass', units: 10 }] } },
    done: { type: 'final' },
  }
  const { value } = checkStrategy({ id: 'first', initial: 'a', states })
  const keys = [...new Set(JSON.stringify(value).match(/[\w.]+(?=":)/g))].sort()
  const { send, game } = sit(JSON.parse(JSON.stringify(value, keys)), { listed: rolls(4, 4, 2) })
  send('step', 'step', 'step')
  expect(game.getSnapshot().context.money).toBe(1010_00)
})

test('a Come bet that is to be taken down stays down after it has travelled and won', () => {
  const bets = [
    { bet: 'pass', units: 1 },
    { bet: 'come', units: 1, upTo: 1 },
  ]
  const states = { a: { meta: { bets, win: 'take-down' } } }
  const { step } = sit({ id: 'once', initial: 'a', states }, { listed: rolls(6, 9, 9, 4) })
  expect([step(), step(), step(), step()].at(-1)).toEqual({ pass: 10 })
})

test('its profit leaves out the player’s own bets, and it cannot play with no unit', () => {
  const { send, game } = on('pass', 12)
  game.send({ type: 'chip.place', spot: 'field', chip: 100_00 })
  expect(send('step').context.profit).toBe(-10_00)
  expect(sit(findStrategy('pass'), {}, 0).send().can({ type: 'step' })).toBe(false)
})

test.each(['pause', 'tab.hidden', 'a chip'])('Play rolls at its pace until %s', (cause) => {
  const { send, clock, game } = on('pass')
  send('play')
  clock.increment(1000)
  expect(send().context.rolls).toBe(2)
  if (cause === 'a chip') game.send({ type: 'chip.place', spot: 'field', chip: 100 })
  else send(cause)
  clock.increment(5000)
  expect(send()).toMatchObject({ value: { waiting: 'paused' }, context: { rolls: 2 } })
})

test('short of money it bets what is left, in order, and stops once it can bet nothing', () => {
  const { send, step } = sit(findStrategy('place-6-8'), { money: 15_50, listed: rolls(4, 7) })
  expect([step(), send().context.isShort]).toEqual([{ 'place-6': 10, 'place-8': 5 }, true])
  expect(send('step', 'play')).toMatchObject({
    value: { waiting: 'stopped' },
    context: { halt: 'money', rolls: 2 },
  })
})

test('at a final stage it takes its bets down, leaves the player’s own, and is done', () => {
  const states = {
    a: { meta: { bets: [{ bet: 'place-6', units: 3 }] }, on: { 'profit.30': 'b' } },
    b: { type: 'final' },
  }
  const { send, game } = sit({ id: 'quit', initial: 'a', states }, { listed: rolls(4, 6) })
  game.send({ type: 'chip.place', spot: 'hard-10', chip: 100 })
  expect(send('step', 'step', 'step').context).toMatchObject({
    halt: 'finished',
    rolls: 2,
  })
  expect([game.getSnapshot().context.bets, send().can({ type: 'step' })]).toEqual([
    [{ spot: 'hard-10', stake: 100 }],
    false,
  ])
})

const COMMON = [
  'pass',
  'pass-odds',
  'dont-pass',
  'dont-pass-odds',
  'come',
  'come-odds',
  'dont-come',
  'dont-come-odds',
  'place-6',
  'buy-4',
  'lay-5',
  'field',
  'put-8',
  'put-odds-8',
  'small',
  'fire',
]
const betName = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...COMMON) },
  fc.constantFrom(...Object.keys(BET_NAMES)),
)
const maybe = (...values) => fc.constantFrom(undefined, ...values)
const keptBet = fc
  .record({
    bet: betName,
    units: fc.constantFrom(0.3, 1, 1.2, 2.5),
    when: maybe(undefined, 'point'),
    upTo: maybe(1, 2),
    comeOut: maybe(undefined, 'on', 'off'),
    isFull: fc.boolean(),
  })
  .map(({ isFull, ...one }) => ({
    ...one,
    units: isFull && isOdds(one.bet) ? 'full' : one.units,
    comeOut: usualComeOut(one.bet) && one.comeOut,
    upTo: /^(dont-)?come$/.test(one.bet) ? one.upTo : undefined,
  }))
const trigger = fc.oneof(
  fc.constantFrom(
    'point.set',
    'point.made',
    'seven.out',
    'hits.1',
    'hits.3',
    'profit.40',
    'loss.75',
  ),
  fc.tuple(fc.constantFrom('won', 'lost'), betName).map((parts) => parts.join('.')),
)
const stage = fc.record({
  meta: fc.record({
    bets: fc.uniqueArray(keptBet, { selector: ({ bet }) => bet, minLength: 2, maxLength: 7 }),
    win: fc.constantFrom(...WINS),
  }),
  on: fc.dictionary(trigger, fc.constantFrom('a', 'b', 'c', 'a', 'b', 'c', 'a', 'b', 'c', 'end'), {
    minKeys: 1,
    maxKeys: 3,
  }),
})
const strategy = fc
  .record({ a: stage, b: stage, c: stage })
  .map((states) =>
    checkStrategy(
      JSON.parse(
        JSON.stringify({
          id: 'random',
          initial: 'a',
          states: { ...states, end: { type: 'final' } },
        }),
      ),
    ),
  )
  .filter(({ ok }) => ok)
  .map(({ value }) => value)
const rules = fc.record({
  ...Object.fromEntries(
    Object.entries(RULE_CHOICES).map(([name, values]) => [
      name,
      fc.constantFrom(...Object.keys(values)),
    ]),
  ),
  watch: fc.constantFrom('yes', 'yes', 'yes', 'no'),
  minimum: fc.constantFrom(USUAL_RULES.minimum, 15),
})

/** The money once every bet that is left has been decided. */
function playedOut(game) {
  while (game.getSnapshot().context.bets.length) game.send({ type: 'dice.roll' })
  return game.getSnapshot().context.money
}

/** A run of the lab's, at a flat $7. */
function labRun(chart, rules, generator, money) {
  const seat = lab.players(chart.id, { strategies: [chart], rules, flatStake: 7_00 })
  const experiment = { money, goal: null, rounds: Infinity }
  return new SimulatedRun(
    experiment,
    { staking: 'flat', amount: 7_00 },
    null,
    seat(randomFrom(generator)),
  )
}

test('over random charts, rules, money and dice, the simulator and the table agree to the cent, and stop together', () => {
  const met = { rolls: 0, short: 0, money: 0, finished: 0, 'no-bet': 0 }
  const moneys = fc.constantFrom(5_00, 16_50, 40_00, 100_00, 300_00, 20_000_00)
  fc.assert(
    fc.property(strategy, rules, fc.string(), moneys, (chart, table, seed, money) => {
      const generator = generatorFromSeed(seed)
      const { send, game } = sit(chart, { generator, money, rules: table }, 7_00)
      const run = labRun(chart, table, generator, money)
      for (let roll = 1; roll <= 40; roll++) {
        const { halt, isShort } = send('step').context
        run.playTo(roll, new ReturnMeter())
        if (halt) {
          // Coming to a final stage, a run plays its bets out at once.
          expect(halt === 'finished' ? playedOut(game) : worthOf(game.getSnapshot().context)).toBe(
            run.money,
          )
          expect([run.hasStopped, run.rounds, run.isStuck]).toEqual([
            true,
            roll - 1,
            halt === 'no-bet',
          ])
          if (halt !== 'finished') expect(run.isRuined).toBe(halt === 'money')
          return void (met[halt] += 1)
        }
        expect(run.rounds).toBe(roll)
        if (!run.hasStopped) expect(worthOf(game.getSnapshot().context)).toBe(run.money)
        met.rolls += 1
        met.short += isShort
      }
    }),
    { ...SEEDED, numRuns: 200 },
  )
  expect(met.rolls).toBeGreaterThan(1500)
  expect(met.short).toBeGreaterThan(300)
  expect(Math.min(met.money, met.finished, met['no-bet'])).toBeGreaterThan(2)
})
