import fc from 'fast-check'
import { createActor } from 'xstate'
import { stateOf } from '../src/core/nesting'
import { generatorFromSeed } from '../src/core/seed'
import { parseCard } from '../src/games/cards/link'

/** The settings of every property test: seeded, so that a failure repeats. */
export const SEEDED = { seed: 20261225, numRuns: 100 }

/** `'KS 10H'` as cards. */
export const cards = (text) => text.split(' ').map(parseCard)

/** A roll for each total. Even totals come the easy way, but for 2 and 12. */
export const rolls = (...totals) =>
  totals.map((total) => (total > 7 ? [total - 6, 6] : [1, total - 1]))

/** A generator that is the same in every run. */
export const GENERATOR = [608135816, -2052912941, 320440878, 57701188]

/**
 * Starts a machine, seeded unless its input says otherwise, and collects what it emits. `send` returns
 * the snapshot after its events.
 */
export function start(machine, options = {}) {
  const actor = createActor(machine, {
    ...options,
    input: { generator: GENERATOR, ...options.input },
  })
  const reports = []
  actor.on('*', (report) => reports.push(report))
  actor.start()
  const send = (...events) => {
    for (const event of events) actor.send(typeof event === 'string' ? { type: event } : event)
    return actor.getSnapshot()
  }
  return { actor, reports, send }
}

/** Matches a state value whose innermost state has this name. */
export const leaf = (name) => ({ asymmetricMatch: (value) => stateOf({ value }) === name })

/** Typing a bet. */
export const bet = (text) => ({ type: 'bet.edit', text })

function gameFor({ chart, random }) {
  const kinds = random.events.map(([weight, cases]) => ({
    weight,
    arbitrary: fc.constantFrom(...cases),
  }))
  return {
    chart,
    everyEvent: random.events.flatMap(([, cases]) => cases),
    input: fc.record({
      generator: fc.string().map(generatorFromSeed),
      money: fc.constantFrom(...random.dollars).map((dollars) => dollars * 100),
    }),
    events: fc.array(fc.oneof(...kinds), { minLength: 40, maxLength: 150, size: 'max' }),
  }
}

/** From each game's test model: its chart, random inputs, and random presses. */
export const MODELS = Object.fromEntries(
  Object.values(
    import.meta.glob('../src/games/*/test-model.ts', { import: 'model', eager: true }),
  ).map((model) => [model.chart.id, gameFor(model)]),
)

/** Checks every step of random games at one table. */
export function forEveryStep(id, check, numRuns = SEEDED.numRuns) {
  const { chart, input, events } = MODELS[id]
  fc.assert(
    fc.property(input, events, (setup, presses) => {
      const { send, reports } = start(chart, { input: setup })
      for (const event of presses) {
        const before = send()
        const after = send(event)
        check({ before, event, after, reports: reports.splice(0) })
      }
    }),
    { ...SEEDED, numRuns },
  )
}
