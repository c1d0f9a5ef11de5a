import fc from 'fast-check'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { createMachine } from 'xstate'
import { fixture, FIXTURES } from '../../test-support/fixtures'
import { MODELS, SEEDED, start } from '../../test-support/play'
import { RULES } from '../../test-support/tables'
import { gameStateOf as stateIn, snapshotAt } from '../core/game-state'
import { PAY_TIERS } from '../games/craps/payout'
import { outlineOf } from '../tools/statechart/outline'
import { EMPTY_LEDGER, enter } from '../core/ledger'
import { checkSave, readSave } from './read-save'
import { SAVE_VERSION, writeSave } from './save'

const GAMES = Object.fromEntries(
  Object.entries(MODELS).map(([id, model]) => [id, { ...model, format: RULES[id] }]),
)
const resume = (id, { game }) =>
  start(GAMES[id].chart, { snapshot: snapshotAt(GAMES[id].chart, game) })
const withoutMessage = ({ value, context }) => ({ value, context: { ...context, message: null } })

describe('the fixtures', () => {
  test('of this version cover every state', () => {
    const resting = Object.entries(GAMES).flatMap(([id, { chart }]) =>
      outlineOf(chart)
        .states.filter(({ type, isTransient }) => type === 'atomic' && !isTransient)
        .map(({ name }) => `${id} ${name}`),
    )
    expect(
      FIXTURES.filter(({ version }) => version === SAVE_VERSION)
        .map(({ id, state }) => `${id} ${state}`)
        .sort(),
    ).toEqual(resting.sort())
  })

  test('of the casino’s version 1 open under the usual rules, with the shooter counted and Undo intact', () => {
    const { send } = resume(
      'casino-craps',
      readSave(GAMES['casino-craps'].format, fixture('casino-craps', 'point')).value,
    )
    expect(send().context).toMatchObject({
      rules: { odds: '345', field: 'double', commission: 'win', minimum: 1, watch: 'no' },
      shooter: { hand: { rolls: 3, points: 0 } },
    })
    expect([send('chip.undo'), send('chip.undo')].map(({ context }) => context.money)).toEqual([
      974_83, 979_83,
    ])
  })

  test.each(FIXTURES)('$id in $state opens whole from version $version', ({ id, state, text }) => {
    const save = readSave(GAMES[id].format, text).value
    expect(stateIn(resume(id, save).send())).toMatchObject({
      state,
      context: { money: JSON.parse(text).game.money },
    })
    const written = writeSave(GAMES[id].format, save)
    const { placed = [], ...game } = JSON.parse(text).game
    expect(JSON.parse(written)).toMatchObject({
      ...JSON.parse(text),
      game,
      version: SAVE_VERSION,
      writers: [],
    })
    if (placed.length)
      expect(save.game.context.undo.map(([{ spot }]) => spot)).toEqual(
        placed.map(({ spot }) => spot),
      )
    expect(readSave(GAMES[id].format, written).value).toEqual(save)
  })

  test('all still open, with what was paid, after a price is changed', () => {
    const tier = vi.spyOn(PAY_TIERS[1], 'multiple', 'get').mockReturnValue(1.6)
    onTestFinished(() => tier.mockRestore())
    for (const { id, text } of FIXTURES) expect(readSave(RULES[id], text).problem).toBeUndefined()
    expect(readSave(RULES.craps, fixture('craps', 'won')).value.game.context.outcome).toEqual({
      result: 'won',
      stake: 5_00,
      payout: 7_50,
      multiple: 1.5,
    })
  })

  test.each(FIXTURES)(
    '$id in $state, version $version, is refused with its money edited',
    ({ id, text }) => {
      const data = JSON.parse(text)
      data.game.money += 900_00
      expect(checkSave(RULES[id], data).problem.kind).toBe('damaged')
    },
  )
})

test.each(Object.keys(GAMES))(
  '%s: saving and loading at every step changes nothing that follows',
  (id) => {
    const { chart, format, input, events } = GAMES[id]
    fc.assert(
      fc.property(input, events, (setup, presses) => {
        const straight = start(chart, { input: setup })
        let save = { revision: 0, game: stateIn(straight.send()), ledger: EMPTY_LEDGER }
        for (const event of presses) {
          const loaded = readSave(format, writeSave(format, save))
          expect(loaded.problem).toBeUndefined()
          const { send, reports } = resume(id, loaded.value)
          const after = send(event)
          expect(withoutMessage(after)).toEqual(withoutMessage(straight.send(event)))
          save = {
            revision: 0,
            game: stateIn(after),
            ledger: reports.reduce(enter, loaded.value.ledger),
          }
        }
        expect(save.ledger).toEqual(straight.reports.reduce(enter, EMPTY_LEDGER))
      }),
      { ...SEEDED, numRuns: 30 },
    )
  },
)

test.each([
  ['cards', 'dealt', ({ game }) => (game.deck[0] = game.deal.dealer[0]), 'a card twice'],
  ['cards', 'dealt', ({ game }) => (game.money = -100), 'game.money'],
  ['cards', 'dealt', ({ game }) => (game.deal.stake = game.money + 100), 'does not fit'],
  ['cards', 'replaced-twice', ({ game }) => (game.state = 'dealt'), 'does not fit'],
  ['cards', 'evaluated', ({ game }) => (game.state = 'settling'), 'game.state'],
  ['cards', 'evaluated', ({ history }) => (history[0].net *= -1), 'totals do not match'],
  ['cards', 'evaluated', ({ history }) => (history[0].money += 100), 'history.1'],
  ['cards', 'evaluated', ({ totals }) => (totals.staked += 100), 'totals do not match'],
  ['cards', 'evaluated', ({ game }) => (game.deck = []), 'too few cards'],
  ['cards', 'evaluated', ({ game }) => (game.x = 1), 'game.x: does not belong'],
  ['cards', 'evaluated', ({ game }) => delete game.deck, 'game.deck: is missing'],
  ['craps', 'point', ({ game }) => (game.money += 0.5), 'game.money'],
  ['craps', 'lost', ({ game }) => (game.state = 'won'), 'does not fit'],
  ['craps', 'idle', ({ game }) => game.generator.fill(0), 'all zeros'],
  [
    'casino-craps',
    'point',
    ({ game }) => game.bets.push({ spot: 'dont-pass-odds', stake: 100 }),
    'would not take',
  ],
  [
    'casino-craps',
    'point',
    ({ game }) => game.placed.push({ spot: 'pass', stake: 100 }),
    'moves to undo',
  ],
])('%s in %s: broken invariant %# is named', (id, state, damage, cause) => {
  const data = JSON.parse(fixture(id, state))
  damage(data)
  expect(checkSave(GAMES[id].format, data).problem).toEqual({
    kind: 'damaged',
    cause: expect.stringContaining(cause),
  })
})

function placesIn(value) {
  if (typeof value !== 'object' || value === null) return []
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
}

const JUNK = [
  undefined,
  null,
  -1,
  0,
  1,
  0.5,
  7,
  100,
  1e300,
  '',
  'KS',
  'point',
  'dealt',
  'pass',
  true,
  [],
  {},
  [1, 1],
]
const DAMAGES = [
  (text, a) => text.slice(0, a % text.length),
  (text, a, b) =>
    text.slice(0, a % text.length) + '0159K",]}-'[b % 10] + text.slice((a % text.length) + 1),
  ...[
    (_, b) => JUNK[b % JUNK.length],
    (places, b) => structuredClone(places[b % places.length][0][places[b % places.length][1]]),
  ].map((pick) => (text, a, b) => {
    const data = JSON.parse(text)
    const places = placesIn(data)
    const [parent, key] = places[a % places.length]
    parent[key] = pick(places, b)
    return JSON.stringify(data)
  }),
]

test.each(Object.keys(GAMES))(
  '%s: a save damaged at random is refused, or plays on soundly',
  (id) => {
    const { format, events } = GAMES[id]
    const saves = fc.constantFrom(...FIXTURES.filter((one) => one.id === id))
    const place = fc.noBias(fc.nat())
    const seen = { opened: 0, refused: 0 }
    fc.assert(
      fc.property(
        saves,
        fc.constantFrom(...DAMAGES),
        place,
        place,
        events,
        ({ text }, damage, a, b, presses) => {
          const save = readSave(format, damage(text, a, b))
          seen[save.ok ? 'opened' : 'refused'] += 1
          if (!save.ok)
            return void expect(save.problem.cause).not.toMatch(/Invalid|Expected|received/)
          const { send, reports } = resume(id, save.value)
          for (const event of presses.slice(0, 25)) {
            const after = send(event)
            expect(after.status).toBe('active')
            const ledger = reports.reduce(enter, save.value.ledger)
            expect(
              readSave(format, writeSave(format, { revision: 1, game: stateIn(after), ledger }))
                .problem,
            ).toBeUndefined()
          }
        },
      ),
      { ...SEEDED, numRuns: 1200 },
    )
    expect(Math.min(seen.opened, seen.refused)).toBeGreaterThan(20)
  },
)

test('the ledger keeps 1,000 rounds and all its totals, and fresh money is not winnings', () => {
  const settled = (net) => ({ type: 'round.settled', round: { stake: 100, net, money: 0 } })
  const reset = { type: 'money.reset' }
  const ledger = [
    reset,
    ...Array(1200).fill(settled(100)),
    settled(0),
    settled(-100),
    reset,
    reset,
  ].reduce(enter, EMPTY_LEDGER)
  expect(ledger.totals).toEqual({
    rounds: 1202,
    won: 1200,
    lost: 1,
    staked: 120_200,
    net: 119_900,
    resets: 1,
  })
  expect(ledger.history).toHaveLength(1000)
  expect(ledger.history.at(-1)).toEqual({ stake: 100, net: -100, money: 0, reset: true })
})

test.each(Object.keys(MODELS))(
  '%s: a field that is added in machines/ is saved, and an older save gains it',
  (id) => {
    const { config, implementations } = RULES[id].chart
    const context = (args) => ({ ...config.context(args), lives: 3, lucky: false })
    const rules = { ...RULES[id], chart: createMachine({ ...config, context }, implementations) }
    const older = readSave(rules, FIXTURES.find((one) => one.id === id).text).value
    expect(older.game.context).toMatchObject({ lives: 3, lucky: false })
    const game = { ...older.game, context: { ...older.game.context, lives: 0, lucky: true } }
    expect(readSave(rules, writeSave(rules, { ...older, game })).value.game).toEqual(game)
  },
)
