import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createMachine } from 'xstate'
import { MODELS, SEEDED, start } from '../../test-support/play'
import { flatten } from './flatten'
import { snapshotAt, stateOf } from './nesting'

test.each(Object.entries(MODELS))(
  '%s: the chart and its flat machine agree on every `can`, state, tag, context and report',
  (_, { chart, machine, input, events, everyEvent }) => {
    const view = (snapshot, reports) => ({
      can: everyEvent.map((event) => Number(snapshot.can(event))).join(''),
      tags: [...snapshot.tags],
      context: snapshot.context,
      reports: reports.splice(0),
    })
    fc.assert(
      fc.property(input, events, (setup, presses) => {
        const [nested, flat] = [chart, machine].map((logic) => start(logic, { input: setup }))
        for (const event of presses) {
          expect(flat.send(event).value).toBe(stateOf(nested.send(event)))
          expect(view(flat.send(), flat.reports)).toEqual(view(nested.send(), nested.reports))
        }
      }),
      { ...SEEDED, numRuns: 20 },
    )
  },
)

const nested = (parent) =>
  createMachine({
    initial: 'a',
    states: { a: { initial: 'b', states: { b: {}, c: {} }, ...parent } },
  })

test('a leaf’s name is enough to put a chart in it', () => {
  expect(snapshotAt(nested({}), 'c', {}).value).toEqual({ a: 'c' })
})

test.each([
  { entry: 'greet' },
  { after: { 5: '.c' } },
  { type: 'parallel' },
  { states: { b: {}, h: { type: 'history' } } },
])('a parent with %j is refused, not flattened wrongly', (parent) => {
  expect(() => flatten(nested(parent))).toThrow('cannot be flattened')
})

test('two leaves of one name are refused', () => {
  const parent = { states: { b: {}, c: { initial: 'b', states: { b: {} } } } }
  expect(() => flatten(nested(parent))).toThrow('share a name')
})
