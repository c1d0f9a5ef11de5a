import { extractMachinesFromFile } from '@statehouse/extractor'
import { expect, test } from 'vitest'
import * as xstate from 'xstate'
import { loadMachines } from '../../../scripts/machines'
import { statesIn } from '../../core/nesting'
import { definitionOf, toStatelyText } from './stately-text'

const MACHINES = await loadMachines()

function machineIn(text) {
  const body = text
    .replace(/^import (.*) from "xstate"/, 'const $1 = xstate')
    .replace('export const machine =', 'return')
  return new Function('xstate', body)(xstate)
}

/**
 * The states that clicks never reach in Sketch. There a guard is true when the clicked transition names
 * it, one that only `always` uses is true after an unguarded click, and `always` cannot be clicked.
 * It replaces no guard that is named `and`, `or` or `not`.
 */
function missedInSketch(written) {
  const nodes = [written.root, ...statesIn(written.root)]
  const typeOf = (guard) => guard?.type ?? guard
  const guardsOf = (branches) =>
    branches
      .flatMap(({ guard }) => typeOf(guard) ?? [])
      .filter((name) => !/^(and|or|not)$/.test(name))
  const clickable = guardsOf(nodes.flatMap((node) => [...node.transitions.values()].flat()))
  const automatic = guardsOf(nodes.flatMap((node) => node.always ?? []))
  const passes =
    (name) =>
    ({ event: { '@xstate.guard': clicked } }) =>
      clicked ? clicked === name : !clickable.includes(name)
  const machine = written.provide({
    guards: Object.fromEntries([...clickable, ...automatic].map((name) => [name, passes(name)])),
  })
  const keyOf = ({ value }) => JSON.stringify(value)
  const [first] = xstate.initialTransition(machine)
  const seen = new Map([[keyOf(first), first]])
  for (const snapshot of seen.values()) {
    for (const { eventType: type, guard } of xstate.getNextTransitions(snapshot)) {
      if (!type) continue
      const [next] = xstate.transition(machine, snapshot, {
        type: type.replace('*', 'any'),
        '@xstate.guard': typeOf(guard),
      })
      if (!seen.has(keyOf(next))) seen.set(keyOf(next), next)
    }
  }
  const paths = nodes.slice(1).map(({ path }) => path.join('.'))
  return paths.filter((path) => ![...seen.values()].some((snapshot) => snapshot.matches(path)))
}

test.each(MACHINES)('in Sketch, clicks reach every state of the copy of $id', (chart) => {
  expect(missedInSketch(machineIn(toStatelyText(chart)))).toEqual([])
})

test.each(MACHINES)(
  'every named delay in the copy of $id has a value, or Sketch would freeze',
  (chart) => {
    const { root, implementations } = machineIn(toStatelyText(chart))
    const delays = [root, ...statesIn(root)].flatMap(({ after }) => after.map(({ delay }) => delay))
    expect(delays.filter((delay) => !((implementations.delays[delay] ?? delay) > 0))).toEqual([])
  },
)

test('branches with parameters and combinators each get a click of their own, and keep their guards', () => {
  const total = (...totals) => ({ type: 'isTotal', params: { totals } })
  const not = { type: 'not', params: { guard: 'isRich' } }
  const and = { type: 'and', params: { guards: [total(4), not] } }
  const guards = [total(7), total(2, 3), not, and, 'isRich', undefined]
  const always = guards.map((guard, index) => ({ guard, target: `end${index}` }))
  const copy = machineIn(
    toStatelyText(
      xstate.createMachine({
        initial: 'ready',
        states: {
          ready: { on: { '*': [{ guard: not, target: 'reading' }, 'passing'] } },
          reading: { always },
          passing: { always: 'last' },
          last: {},
          ...Object.fromEntries(always.map(({ target }) => [target, {}])),
        },
      }),
    ),
  )
  expect(Object.entries(copy.config.states.reading.on)).toEqual([
    ['isTotal 7', always[0]],
    ['isTotal 2, 3', always[1]],
    ['not isRich', always[2]],
    ['and (isTotal 4; not isRich)', always[3]],
    ['isRich', { target: 'end4' }],
    ['otherwise', { target: 'end5' }],
  ])
  expect(missedInSketch(copy)).toEqual([])
})

test('with `always` left in, they do not', () => {
  const chart = MACHINES.find(({ id }) => id === 'cards')
  expect(missedInSketch(xstate.createMachine(definitionOf(chart)))).toContain(
    'between-rounds.open.evaluated',
  )
})

test.each(MACHINES)('Stately’s extractor finds every nested state in the copy of $id', (chart) => {
  const config = extractMachinesFromFile(toStatelyText(chart)).machines[0].toConfig()
  const names = ({ states = {} }) =>
    Object.entries(states).map(([name, state]) => [name, names(state)])
  expect(names(config)).toEqual(names(chart.config))
})
