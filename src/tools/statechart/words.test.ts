import { expect, test } from 'vitest'
import * as xstate from 'xstate'
import { createMachine, initialTransition } from 'xstate'
import { availabilityOf } from './availability'
import { linesFor, linesInside } from './lines'
import { toMermaid } from './mermaid'
import { captionOf, outlineOf, wordsOf } from './outline'
import { transitionsTaken } from './replay'
import { definitionOf } from './stately-text'
import { textOf } from './words'

const total = (...totals) => ({ type: 'isTotal', params: { totals } })
const not = (guard) => ({ type: 'not', params: { guard } })
const and = (...guards) => ({ type: 'and', params: { guards } })
const or = (...guards) => ({ type: 'or', params: { guards } })
const pay = { type: 'payWin', params: { pays: 2 } }

const outlineWith = (state) =>
  outlineOf(createMachine({ initial: 'a', states: { a: state, b: {} } }))

test.each([
  [{ guard: total(2, 3, 12) }, 'go [isTotal 2, 3, 12]'],
  [{ guard: { type: 'isSeven' } }, 'go [isSeven]'],
  [{ guard: { type: 'isTotal', params: () => ({}) } }, 'go [isTotal]'],
  [{ guard: not('isOutOfMoney') }, 'go [not isOutOfMoney]'],
  [{ guard: or('a', and(total(7), not('b'))) }, 'go [a or (isTotal 7 and not b)]'],
  [{ guard: not(or('a', 'b')) }, 'go [not (a or b)]'],
  [{ actions: [pay, 'report'] }, 'go / payWin 2, report'],
  [{ actions: [pay, 'report'], target: 'b' }, 'go / payWin 2'],
  [{ actions: { type: 'settle', params: { tie: 'push' } } }, 'go / settle push'],
  [{ actions: { type: 'open', params: { spot: 'come', most: 5 } } }, 'go / open spot come, most 5'],
])('%j is captioned %s', (go, caption) => {
  expect(outlineWith({ on: { go } }).transitions.map(captionOf)).toEqual([caption])
})

test('XState’s own combinators are captioned, and exported, as the editor’s are', () => {
  const guard = xstate.or(['a', xstate.and([total(7), xstate.not('b')])])
  const machine = createMachine({ on: { go: { guard } } })
  expect(outlineOf(machine).transitions.map(captionOf)).toEqual(['go [a or (isTotal 7 and not b)]'])
  expect(definitionOf(machine).on.go.guard).toEqual(or('a', and(total(7), not('b'))))
})

test('each guard in a combinator can be selected by its own name, and entry shows parameters', () => {
  const outline = outlineWith({ entry: pay, on: { go: { guard: and(total(7), not('isRich')) } } })
  const named = wordsOf(outline.transitions[0]).flatMap(({ name }) => name ?? [])
  expect(named).toEqual(['go', 'isTotal', 'isRich'])
  expect(linesInside(outline, outline.states[1], false)[0].words[0].text).toBe('entry / payWin 2')
})

test('an arrow’s actions go on a second line, and a state’s own stay on the first', () => {
  const outline = outlineWith({ on: { go: { actions: pay, target: 'b' }, stay: { actions: pay } } })
  expect(linesFor(outline, () => true).map(({ words }) => textOf(words))).toEqual([
    'go',
    '/ payWin 2',
    'stay / payWin 2',
  ])
})

test('Mermaid spells out a wildcard', () => {
  expect(toMermaid(outlineWith({ on: { '*': { guard: total(7), target: 'b' } } }))).toContain(
    'a --> b : any event [isTotal 7]',
  )
})

const WILD = createMachine(
  {
    initial: 'a',
    states: {
      a: {
        on: {
          '*': { guard: 'isOpen', target: 'b' },
          'bet.*': { guard: 'isLarge', target: 'b' },
          'bet.edit': { guard: total(7), target: 'b' },
        },
      },
      b: { on: { '*': 'a' } },
    },
  },
  {
    guards: {
      isOpen: ({ event }) => event.isOpen,
      isLarge: ({ event }) => event.isLarge,
      isTotal: ({ event }, { totals }) => totals.includes(event.total),
    },
  },
)
const [FIRST] = initialTransition(WILD)

test.each([
  [{ type: 'bet.edit', total: 7, isLarge: true, isOpen: true }, 'bet.edit'],
  [{ type: 'bet.edit', isLarge: true, isOpen: true }, 'bet.*'],
  [{ type: 'bets.clear', isLarge: true, isOpen: true }, '*'],
])('%j lights %s alone', (event, type) => {
  expect(transitionsTaken(FIRST, event).map(({ eventType }) => eventType)).toEqual([type])
})

test('a button that only a wildcard hears is blocked by that wildcard’s guard', () => {
  expect(availabilityOf(outlineOf(WILD), FIRST, { type: 'dice.roll' })).toEqual({
    status: 'blocked',
    guard: 'isOpen',
  })
})
