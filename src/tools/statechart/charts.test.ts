import { readFileSync } from 'node:fs'
import { extractMachinesFromFile } from '@statehouse/extractor'
import ELK from 'elkjs/lib/elk.bundled.js'
import { describe, expect, test, vi } from 'vitest'
import * as xstate from 'xstate'
import { cardsChart } from '../../../machines/cards'
import { casinoCrapsChart } from '../../../machines/casino-craps'
import { sourcesOf } from '../../../scripts/chart-sources'
import { diagramsPage } from '../../../scripts/machine-docs'
import { loadMachines } from '../../../scripts/machines'
import { bet, rolls, start } from '../../../test-support/play'
import { GAMES } from '../../games'
import { availabilityOf } from './availability'
import { diagramsOf } from './layout'
import { toMermaid } from './mermaid'
import { captionOf, outlineOf } from './outline'
import { transitionsTaken } from './replay'

const MACHINES = await loadMachines()

/** A chart with one of everything that a diagram must be able to draw. */
const SAMPLER = xstate.createMachine({
  id: 'sampler',
  initial: 'off',
  states: {
    off: { on: { flip: 'on.last' } },
    on: {
      initial: 'dim',
      invoke: { src: 'bulb', onError: 'blown' },
      on: { flip: 'off', reset: '.dim' },
      states: {
        dim: { on: { again: 'dim' }, after: { 500: 'bright' } },
        bright: {
          type: 'parallel',
          states: {
            hue: { initial: 'warm', states: { warm: { on: { cool: 'cold' } }, cold: {} } },
            beam: { initial: 'wide', states: { wide: { on: { up: '#sampler.on' } } } },
          },
        },
        last: { type: 'history', history: 'deep' },
      },
    },
    blown: { type: 'final' },
  },
})

function shapeOf(machine) {
  const { states, transitions } = outlineOf(machine)
  return {
    states: states.map(({ path, type }) => `${path} ${type}`),
    transitions: transitions.map(
      ({ source, event, definition: { guard }, targets }) =>
        `${source} ${event} ${guard?.type ?? guard} ${targets}`,
    ),
  }
}

/** The machine that Stately's extractor finds. It calls a guard `cond`. */
function extractedFrom(source) {
  const [found, ...others] = extractMachinesFromFile(source).machines
  expect(others).toEqual([])
  const config = JSON.stringify(found.toConfig()).replaceAll('"cond":', '"guard":')
  return shapeOf(xstate.createMachine(JSON.parse(config)))
}

const overlaps = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height

const holds = (outer, inner) =>
  outer.x <= inner.x &&
  outer.y <= inner.y &&
  outer.x + outer.width >= inner.x + inner.width &&
  outer.y + outer.height >= inner.y + inner.height

describe.each(MACHINES)('the $id machine', (chart) => {
  const { id } = chart

  test('Stately’s extractor reads its file as it runs', () => {
    // It warns at each `params` that is a function, which a game's chart must do without.
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    expect(extractedFrom(readFileSync(`machines/${id}.ts`, 'utf8'))).toEqual(shapeOf(chart))
    if (GAMES.some((game) => game.id === id)) expect(warn).not.toHaveBeenCalled()
    warn.mockRestore()
  })

  test('each state, guard and action has its source, as it stands at that line of its file', () => {
    const { state, guard, action } = sourcesOf(`machines/${id}.ts`)
    const { guards, actions } = chart.implementations
    expect(Object.keys(state)).toEqual(outlineOf(chart).states.map(({ path }) => path))
    expect([guard, action].map(Object.keys)).toEqual([guards, actions].map(Object.keys))
    const parts = [...Object.entries(guard), ...Object.entries(action)]
    expect(parts.filter(([, { description }]) => !description).map(([name]) => name)).toEqual([])
    const squeezed = (text) => text.replace(/\s+/g, '')
    for (const { file, line, code } of [
      ...Object.values(state),
      ...parts.flatMap(([, one]) => one.excerpts),
    ]) {
      const lines = readFileSync(file, 'utf8')
        .split('\n')
        .slice(line - 1, line - 1 + code.split('\n').length)
      expect(squeezed(lines.join(''))).toContain(squeezed(code))
    }
  })

  test('each state and guarded transition has a description', () => {
    const { states, transitions } = outlineOf(chart)
    expect(
      [...states, ...transitions.filter(({ guard }) => guard)].filter(
        ({ description }) => !description,
      ),
    ).toEqual([])
  })
})

const DRAWINGS = []
for (const chart of [...MACHINES, SAMPLER]) {
  for (const [detail, diagram] of Object.entries(await diagramsOf(new ELK(), chart)))
    DRAWINGS.push({ detail, outline: outlineOf(chart), ...diagram })
}

describe.each(DRAWINGS)(
  'the $detail diagram of $outline.id',
  ({ outline, detail, states, arrows }) => {
    const cards = states.map(({ card }) => card)

    test('has every transition, and no label or card overlaps another', () => {
      const drawn = [...states, ...arrows].flatMap(({ lines }) =>
        lines.flatMap(({ transition }) => transition ?? []),
      )
      const wanted = outline.transitions.filter((one) => detail === 'full' || !one.isHousekeeping)
      expect(new Set(drawn).size).toBe(wanted.length)
      const boxes = [...cards, ...arrows.map(({ label }) => label)]
      expect(boxes.filter((a) => boxes.some((b) => a !== b && overlaps(a, b)))).toEqual([])
    })

    test('has each state inside its parents, and clear of every other parent', () => {
      for (const { state, card } of states) {
        const { path } = outline.states[state]
        for (const { state: other, frame } of states.filter(({ frame }) => frame)) {
          const parent = outline.states[other].path
          const belongs = parent === '' || `${path}.`.startsWith(`${parent}.`)
          expect([holds(frame, card), overlaps(frame, card)], path).toEqual([belongs, belongs])
        }
      }
    })

    test('has no arrow that passes behind a card, or behind another arrow’s label', () => {
      for (const { points, label } of arrows) {
        const others = [...cards, ...arrows.map((one) => one.label).filter((one) => one !== label)]
        const pieces = points.slice(1).map(({ x, y }, index) => ({
          x: Math.min(x, points[index].x) + 1,
          y: Math.min(y, points[index].y) + 1,
          width: Math.abs(x - points[index].x) - 2,
          height: Math.abs(y - points[index].y) - 2,
        }))
        expect(pieces.length).toBeGreaterThan(0)
        expect(pieces.filter((piece) => others.some((box) => overlaps(piece, box)))).toEqual([])
      }
    })
  },
)

test('Mermaid nests, and draws regions, timers, history, final states and invoked actors', () => {
  expect(toMermaid(outlineOf(SAMPLER))).toMatchInlineSnapshot(`
    "stateDiagram-v2
      state "off" as off
      [*] --> off
      state "on" as on {
        state "dim" as on_dim
        [*] --> on_dim
        state "bright" as on_bright {
          state "hue" as on_bright_hue {
            state "warm" as on_bright_hue_warm
            [*] --> on_bright_hue_warm
            state "cold" as on_bright_hue_cold
          }
          --
          state "beam" as on_bright_beam {
            state "wide" as on_bright_beam_wide
            [*] --> on_bright_beam_wide
          }
        }
        state "H*" as on_last
      }
      note right of on
        invoke / bulb
      end note
      state "blown" as blown
      blown --> [*]
      off --> on_last : flip
      on --> off : flip
      on --> on_dim : reset → dim
      on --> blown : error bulb
      on_dim --> on_dim : again
      on_dim --> on_bright : after 500 ms
      on_bright_hue_warm --> on_bright_hue_cold : cool
      on_bright_beam_wide --> on : up
    "
  `)
})

test('docs/diagrams.md is fresh (npm run machines:export rewrites it)', () => {
  expect(readFileSync('docs/diagrams.md', 'utf8')).toBe(diagramsPage(MACHINES))
})

test('a button is possible, not in this state, or blocked by a named guard', () => {
  const replace = (position) => ({ type: 'card.replace', position })
  const snapshot = start(cardsChart).send(bet('1'), 'round.start', replace(1))
  const ask = (event) => availabilityOf(outlineOf(cardsChart), snapshot, event)
  expect(ask(replace(2))).toEqual({ status: 'possible' })
  expect(ask({ type: 'round.start' })).toMatchObject({
    status: 'not-in-state',
    state: { name: 'in-round' },
  })
  expect(ask(replace(1))).toMatchObject({
    status: 'blocked',
    guard: 'isCardUnreplaced',
  })
  const twice = start(cardsChart).send(bet('1'), 'round.start', replace(1), replace(2))
  expect(availabilityOf(outlineOf(cardsChart), twice, replace(3)).state.description).toBe(
    'No replacement is left.',
  )
})

test.each([
  [[11], 'always [isTotal 7, 11] / settle natural'],
  [[12], 'always [isTotal 2, 3, 12] / settle craps'],
  [[6], 'always [else] / settle point-set'],
  [[6, 11], 'always [else] / settle roll-on'],
  [[6, 6], 'always [isPointMade] / settle point-made'],
  [[6, 7], 'always [isTotal 7] / settle seven-out', 'always [isOutOfMoney]'],
])('at the casino, %j lights %s', (totals, ...branches) => {
  const { send } = start(casinoCrapsChart, { input: { listed: rolls(...totals), money: 6_00 } })
  send(
    ...[500, 100]
      .map((chip) => ({ type: 'chip.place', spot: 'pass', chip }))
      .slice(0, branches.length),
  )
  const taken = transitionsTaken(send(...totals.slice(1).map(() => 'dice.roll')), {
    type: 'dice.roll',
  })
  const { transitions } = outlineOf(casinoCrapsChart)
  expect(
    taken.map((one) => captionOf(transitions.find(({ definition }) => definition === one))),
  ).toEqual(['dice.roll [mayRoll]', ...branches])
})
