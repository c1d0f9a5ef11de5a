import { extractMachinesFromFile } from '@statehouse/extractor'
import { expect, test } from 'vitest'
import * as xstate from 'xstate'
import { loadMachines } from '../../../scripts/machines'
import { statesIn } from '../../core/nesting'
import { toRunnableText, toStatelyText } from './stately-text'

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
 */
function missedInSketch(text) {
  const written = machineIn(text)
  const nodes = [written.root, ...statesIn(written.root)]
  const guardsOf = (branches) => branches.flatMap(({ guard }) => guard ?? [])
  const clickable = guardsOf(nodes.flatMap((node) => [...node.transitions.values()].flat()))
  const automatic = guardsOf(nodes.flatMap((node) => node.always ?? []))
  const passes =
    (name) =>
    ({ event }) =>
      clickable.includes(name) ? event.guard === name : !event.guard
  const machine = written.provide({
    guards: Object.fromEntries([...clickable, ...automatic].map((name) => [name, passes(name)])),
  })
  const keyOf = ({ value }) => JSON.stringify(value)
  const [first] = xstate.initialTransition(machine)
  const seen = new Map([[keyOf(first), first]])
  for (const snapshot of seen.values()) {
    for (const { eventType: type, guard } of xstate.getNextTransitions(snapshot)) {
      if (!type) continue
      const [next] = xstate.transition(machine, snapshot, { type: type.replace('*', 'any'), guard })
      if (!seen.has(keyOf(next))) seen.set(keyOf(next), next)
    }
  }
  const paths = nodes.slice(1).map(({ path }) => path.join('.'))
  return paths.filter((path) => ![...seen.values()].some((snapshot) => snapshot.matches(path)))
}

test.each(MACHINES)('in Sketch, clicks reach every state of the copy of $id', (chart) => {
  expect(missedInSketch(toStatelyText(chart))).toEqual([])
})

test('with `always` left in, they do not', () => {
  const chart = MACHINES.find(({ id }) => id === 'cards')
  expect(missedInSketch(toRunnableText(chart))).toContain('between-rounds.open.evaluated')
})

test.each(MACHINES)('Stately’s extractor finds every nested state in the copy of $id', (chart) => {
  const config = extractMachinesFromFile(toStatelyText(chart)).machines[0].toConfig()
  const names = ({ states = {} }) =>
    Object.entries(states).map(([name, state]) => [name, names(state)])
  expect(names(config)).toEqual(names(chart.config))
})
