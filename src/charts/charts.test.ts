import { readdirSync, readFileSync } from 'node:fs'
import { extractMachinesFromFile } from '@statehouse/extractor'
import { describe, expect, test } from 'vitest'
import * as xstate from 'xstate'
import { cardsMachine } from '../../machines/cards'
import { MACHINES, machinesPage } from '../../scripts/machine-docs'
import { bet, start } from '../../test-support/play'
import { availabilityOf, transitionsFrom } from './availability'
import { changesBetween } from './changes'
import { layOut } from './layout'
import { ANY_STATE, outlineOf } from './outline'
import { toStatelyText } from './stately-text'

function shapeOf(machine) {
  const { states, transitions } = outlineOf(machine)
  return {
    states: states.map(({ name }) => name),
    transitions: transitions.map(
      ({ source, event, guard, target }) => `${source} ${event} ${guard} ${target}`,
    ),
  }
}

/** What Stately's extractor finds, read without any of our own code. It calls a guard `cond`. */
function extractedFrom(source) {
  const [found, ...others] = extractMachinesFromFile(source).machines
  expect(others).toEqual([])
  const config = found.toConfig()
  const nodes = [[ANY_STATE, config], ...Object.entries(config.states)]
  const transitions = nodes.flatMap(([name, { on, always }]) =>
    Object.entries({ ...on, always }).flatMap(([event, branches]) =>
      [branches ?? []].flat().map((branch) => {
        const target = [branch.target ?? []].flat()[0]?.replace('.', '') ?? null
        return `${name} ${event} ${branch.cond?.type ?? null} ${target}`
      }),
    ),
  )
  return { states: Object.keys(config.states), transitions }
}

const overlaps = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height

test('every file in machines/ is listed for export', () => {
  const files = readdirSync('machines').filter((name) => !name.includes('.test.'))
  expect(MACHINES.map(({ id }) => `${id}.ts`).sort()).toEqual(files)
})

describe.each(MACHINES.map((machine) => [machine.id, machine]))('the %s machine', (id, machine) => {
  test('Stately’s extractor reads its file as it runs', () => {
    expect(extractedFrom(readFileSync(`machines/${id}.ts`, 'utf8'))).toEqual(shapeOf(machine))
  })

  test('Stately’s extractor reads its exported text as it runs', () => {
    expect(extractedFrom(toStatelyText(machine))).toEqual(shapeOf(machine))
  })

  test('its exported text runs with XState alone', () => {
    const body = toStatelyText(machine)
      .replace(/^import (.*) from "xstate"/, 'const $1 = xstate')
      .replace('export const machine =', 'return')
    const copy = new Function('xstate', body)(xstate)
    expect(shapeOf(copy)).toEqual(shapeOf(machine))
    const events = machine.events.filter((type) => !type.startsWith('xstate'))
    expect(start(copy).send(...events, ...events).status).toBe('active')
  })

  test('each state and guarded transition has a description', () => {
    const { states, transitions } = outlineOf(machine)
    expect(
      [...states, ...transitions.filter(({ guard }) => guard)].filter(
        ({ description }) => !description,
      ),
    ).toEqual([])
  })

  test('its diagram has every transition, and nothing overlaps', () => {
    const outline = outlineOf(machine)
    const { states, arrows } = layOut(outline, (text) => text.length * 8)
    const drawn = new Set(
      [...states, ...arrows].flatMap(({ lines }) =>
        lines.flatMap(({ transition }) => transition ?? []),
      ),
    )
    expect(drawn.size).toBe(outline.transitions.length)
    const boxes = [...states, ...arrows.map(({ label }) => label)]
    expect(boxes.filter((a) => boxes.some((b) => a !== b && overlaps(a, b)))).toEqual([])
  })

  test('no arrow passes behind a state', () => {
    const { states, arrows } = layOut(outlineOf(machine), (text) => text.length * 8)
    // Each piece of a path stays within the rectangle between its two ends.
    const pieces = arrows.flatMap(({ path }) => {
      let [x, y] = path.match(/[\d.]+/g).map(Number)
      return path.match(/[CV][^CV]+/g).map((piece) => {
        const [nextY, nextX = x] = piece.slice(1).split(' ').map(Number).reverse()
        const box = {
          x: Math.min(x, nextX),
          y: Math.min(y, nextY) + 0.1,
          width: Math.abs(nextX - x),
          height: Math.abs(nextY - y) - 0.2,
        }
        ;[x, y] = [nextX, nextY]
        return box
      })
    })
    expect(pieces.filter((piece) => states.some((state) => overlaps(piece, state)))).toEqual([])
  })
})

test('a machine never seen before gets a diagram', () => {
  const machine = xstate.createMachine({
    initial: 'off',
    states: {
      off: { on: { flip: 'on' } },
      on: {
        initial: 'dim',
        states: { dim: { on: { again: 'dim' }, after: { 5: 'bright' } }, bright: {} },
      },
    },
  })
  const { states, arrows, starts } = layOut(outlineOf(machine), (text) => text.length * 8)
  expect(states.map(({ state }) => state.name)).toEqual(['off', 'on', 'on.dim', 'on.bright'])
  expect([arrows.length, starts.length]).toEqual([3, 2])
  expect(arrows.map(({ path }) => path).join()).not.toContain('NaN')
})

test('the diagrams in docs/machines.md are fresh (npm run machines:export rewrites them)', () => {
  const page = readFileSync('docs/machines.md', 'utf8')
  expect(page).toContain('stateDiagram-v2')
  expect(page).toBe(machinesPage(page))
})

test('a button is possible, not in this state, or blocked by a named guard', () => {
  const replace = (position) => ({ type: 'card.replace', position })
  const snapshot = start(cardsMachine).send(bet('1'), 'round.start', replace(1))
  const ask = (event) =>
    availabilityOf(snapshot, transitionsFrom(outlineOf(cardsMachine), snapshot), event)
  expect(ask(replace(2))).toEqual({ status: 'possible' })
  expect(ask({ type: 'round.start' })).toEqual({ status: 'not-in-state' })
  expect(ask(replace(1))).toMatchObject({
    status: 'blocked',
    guards: [{ guard: 'isCardUnreplaced' }],
  })
})

test('a change names its path, and leaves out what a long list kept', () => {
  expect(
    changesBetween({ a: { b: 1, c: [1] }, d: [1, 2, 3] }, { a: { b: 2, c: [1] }, d: [1, 2, 3, 4] }),
  ).toEqual([
    { path: 'a.b', from: '1', to: '2' },
    { path: 'd', from: '[…]', to: '[…, 4]' },
  ])
})
