import { expect, test } from 'vitest'
import { createMachine } from 'xstate'
import { snapshotAt } from './nesting'

test('a leaf’s name is enough to put a chart in it', () => {
  const chart = createMachine({
    initial: 'a',
    states: { a: { initial: 'b', states: { b: {}, c: {} } } },
  })
  expect(snapshotAt(chart, 'c', {}).value).toEqual({ a: 'c' })
})
