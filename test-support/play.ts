import fc from 'fast-check'
import { createActor } from 'xstate'
import { cardsMachine } from '../machines/cards'
import { casinoCrapsMachine } from '../machines/casino-craps'
import { crapsMachine } from '../machines/craps'
import { parseCard } from '../src/links/cards'
import { ALL_SPOTS } from '../src/rules/casino-craps/spots'
import { generatorFromSeed } from '../src/rules/seed'
import { cardsFormat } from '../src/saves/cards'
import { casinoFormat } from '../src/saves/casino-craps'
import { crapsFormat } from '../src/saves/craps'

/** The settings of every property test: seeded, so that a failure repeats. */
export const SEEDED = { seed: 20261225, numRuns: 100 }

/** `'KS 10H'` as cards. */
export const cards = (text) => text.split(' ').map(parseCard)

/** A roll for each total. Even totals come the easy way, but for 2 and 12. */
export const rolls = (...totals) =>
  totals.map((total) => (total > 7 ? [total - 6, 6] : [1, total - 1]))

/** Starts a machine, and collects what it emits. `send` returns the snapshot after its events. */
export function start(machine, options = {}) {
  const actor = createActor(machine, options)
  const reports = []
  actor.on('*', (report) => reports.push(report))
  actor.start()
  const send = (...events) => {
    for (const event of events) actor.send(typeof event === 'string' ? { type: event } : event)
    return actor.getSnapshot()
  }
  return { actor, reports, send }
}

/** Typing a bet. */
export const bet = (text) => ({ type: 'bet.edit', text })

const often = (weight, arbitrary) => ({ weight, arbitrary })
const press = (weight, type) => often(weight, fc.constant({ type }))
const typing = fc.constantFrom('1', '7', '10', '25', '100', '500', '', 'x', '2.5').map(bet)
const spot = fc.oneof(
  fc.constantFrom(...ALL_SPOTS.map(({ id }) => id)),
  fc.constantFrom('pass', 'pass-odds', 'dont-pass', 'dont-pass-odds', 'come', 'dont-come'),
  fc.constantFrom(...ALL_SPOTS.filter(({ backs }) => backs).map(({ id }) => id)),
)

const session = (...events) =>
  fc.array(fc.oneof(...events), { minLength: 40, maxLength: 150, size: 'max' })
const input = (...dollars) =>
  fc.record({
    generator: fc.string().map(generatorFromSeed),
    money: fc.constantFrom(...dollars).map((amount) => amount * 100),
  })

/** For each table: its machine and format, random inputs, and random presses, allowed or not. */
export const GAMES = {
  cards: {
    machine: cardsMachine,
    format: cardsFormat,
    input: input(10, 100, 5000),
    events: session(
      often(3, typing),
      press(6, 'round.start'),
      often(
        8,
        fc.integer({ min: 0, max: 4 }).map((position) => ({ type: 'card.replace', position })),
      ),
      press(4, 'round.result'),
      often(
        1,
        fc.oneof(
          fc.constant({ type: 'game.new' }),
          fc.boolean().map((fresh) => ({ type: 'deck.option', fresh })),
        ),
      ),
    ),
  },
  craps: {
    machine: crapsMachine,
    format: crapsFormat,
    input: input(10, 10.5, 500),
    events: session(
      often(2, typing),
      press(12, 'dice.roll'),
      press(4, 'game.new'),
      press(1, 'account.reset'),
    ),
  },
  'casino-craps': {
    machine: casinoCrapsMachine,
    format: casinoFormat,
    input: input(5.5, 100, 1000, 100_000),
    events: session(
      often(
        20,
        fc.record({
          type: fc.constant('chip.place'),
          spot,
          chip: fc.constantFrom(100, 500, 2500, 10_000),
        }),
      ),
      often(3, fc.record({ type: fc.constantFrom('bet.remove', 'spot.explain'), spot })),
      press(10, 'dice.roll'),
      press(2, 'chip.undo'),
      press(2, 'bets.repeat'),
      press(1, 'bets.clear'),
      press(1, 'account.reset'),
    ),
  },
}

/** Checks every step of random games at one table. */
export function forEveryStep(id, check) {
  const { machine, input, events } = GAMES[id]
  fc.assert(
    fc.property(input, events, (setup, presses) => {
      const { send, reports } = start(machine, { input: setup })
      for (const event of presses) {
        const before = send()
        const after = send(event)
        check({ before, event, after, reports: reports.splice(0) })
      }
    }),
    SEEDED,
  )
}
