import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createActor } from 'xstate'
import { chartOf } from '../../../test-support/edits'
import { SEEDED } from '../../../test-support/play'
import { editing as cards } from '../../games/cards/editing'
import { editing as craps } from '../../games/craps/editing'
import { captionOf, outlineOf } from '../statechart/outline'
import { findChart } from '../statechart/parse-text'
import { toStatelyText } from '../statechart/stately-text'
import { readChart } from './read-chart'
import { reviewChart } from './review'

/** A small chart whose one branch, on line 4, has these fields. */
const textWith = (branch, context = '{ lives: 2, lucky: false, debt: -1 }') => `createMachine({
  context: ${context},
  initial: 'a',
  states: { a: { on: { 'game.new': { ${branch} } } }, b: { id: 'far', initial: 'c', states: { c: {} } } },
})`
const guarded = (body) => `guard: ({ context }) => ${body}, target: 'b'`

test('an expression means what JavaScript takes it to', () => {
  const { expression } = fc.letrec((tie) => ({
    expression: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(
        '0',
        '1',
        '7',
        '2.5',
        'true',
        'null',
        "'7'",
        'context.lives',
        'context.lucky',
        'context.point',
        'context.dice?.[0]',
        'context.rolls.length',
      ),
      fc
        .tuple(fc.constantFrom('!', '-', '+'), tie('expression'))
        .map(([sign, one]) => `(${sign}${one})`),
      fc
        .tuple(
          tie('expression'),
          fc.constantFrom(...'+ - * / % ** < <= > >= === !== == != && || ??'.split(' ')),
          tie('expression'),
        )
        .map((parts) => `(${parts.join(' ')})`),
      fc
        .tuple(tie('expression'), tie('expression'), tie('expression'))
        .map(([a, b, c]) => `(${a} ? ${b} : ${c})`),
    ),
  }))
  fc.assert(
    fc.property(expression, (body) => {
      const chart = chartOf(craps, textWith(guarded(body)))
      const { context } = createActor(chart).getSnapshot()
      const [{ guard }] = chart.config.states.a.on['game.new']
      expect(guard({ context })).toBe(new Function('context', `return ${body}`)(context))
    }),
    { ...SEEDED, numRuns: 300 },
  )
})

test.each([
  [cards, guarded("context.deck[0] === 'KS'"), 'cannot read the deck'],
  [cards, guarded("context['deck'].length > 9"), 'cannot read the deck'],
  [cards, guarded("context.deck.includes('KS')"), 'cannot read the deck'],
  [cards, guarded("context.deal?.dealer[0] === 'KS'"), 'face-down cards'],
  [cards, "guard: ({ context: { deal: { dealer } } }) => dealer[0] === 'KS'", 'face-down cards'],
  [cards, guarded('context.generator[0] > 0'), 'shuffles to come'],
  [cards, guarded("context.deal + '' === 'x'"), 'not one value'],
  [cards, 'guard: ({ event }) => event.position === 1', 'cannot read “event.position” here'],
  [craps, guarded('context.cup.listed.length > 0'), 'dice to come'],
  [craps, guarded("context['c' + 'up']"), 'cannot read'],
  [craps, guarded("context['rolls.length'] > 1"), 'cannot read'],
  [craps, guarded('context.rolls.constructor'), 'cannot read “context.rolls.constructor”'],
  [craps, guarded('context.life > 0'), 'It can read: context.lives, context.lucky'],
  [craps, guarded('Math.random() < 0.5'), 'cannot use “Math”'],
  [craps, guarded('context.rolls.at(-1)'), 'cannot call'],
  [craps, guarded('context.lives--'), 'cannot be read'],
  [craps, guarded('(context.lives = 0)'), 'cannot be read'],
  [craps, guarded('{ while (true); }'), 'no statements'],
  [craps, 'guard: ({ self }) => self.id', 'cannot read'],
  [craps, 'guard: function () { return true }', 'arrow function'],
  [craps, "guard: stateIn('d')", 'leads to no state'],
  [craps, guarded('context.dice[0] === 6'), '“context.dice” is null'],
  [craps, 'actions: assign({ money: 1000000 })', '“money” belongs to the table'],
  [craps, 'actions: assign({ turns: 1 })', '“turns” is no field of this chart'],
  [craps, 'actions: assign({ lucky: 1 })', 'must be true or false'],
  [craps, 'actions: assign({ lives: ({ context }) => context.lives / 4 })', 'would become 0.5'],
  [craps, 'actions: assign({ lives: ({ context }) => context.cup.generator[0] })', 'dice to come'],
  [craps, 'actions: assign(({ context }) => ({ lives: 1 }))', 'takes an object'],
  [craps, 'actions: () => {}', 'inline code'],
])('case %#, %2$s, is refused at its line', (editing, branch, cause) => {
  const { problem } = reviewChart(editing, textWith(branch))
  expect(problem).toMatch(/^Line 4: /)
  expect(problem).toContain(cause)
})

test.each([
  ["stateIn('a')", true],
  ["stateIn('#far.c')", false],
  ["not(stateIn({ b: 'c' }))", true],
  ['and([({ context }) => context.debt < 0, not(({ context: { lucky } }) => lucky)])', true],
  [
    'or([(args) => args.context.lives === 1, ({ context }): boolean => { return context.lucky }])',
    false,
  ],
])('the guard %s is %s', (guard, passes) => {
  const chart = chartOf(craps, textWith(`guard: ${guard}, target: 'b'`))
  expect(createActor(chart).getSnapshot().can({ type: 'game.new' })).toBe(passes)
})

test('a context is read as machines/ writes it, and what is no field of one’s own is pointed out', () => {
  const context = "({ input }) => ({ ...rules.openGame(input), lives: 3, money: 5, name: 'x' })"
  expect(reviewChart(craps, textWith("target: 'b'", context)).value).toMatchObject({
    config: { context: { lives: 3 } },
    ignoredFields: ['money', 'name'],
  })
})

test('expressions are their own captions, and come back whole from the copy for Stately', () => {
  const text = textWith(
    `guard: and([({ context }) => context.lives * 2 > 0, stateIn('a')]), target: 'b',
     actions: assign({ lives: ({ context }) => context.lives - 1, lucky: true })`,
  ).replace('c: {}', "c: { always: { guard: ({ context }) => context.lucky, target: 'd' } }, d: {}")
  const chart = chartOf(craps, text)
  expect(outlineOf(chart).transitions.map(captionOf)).toEqual([
    'game.new [(context.lives * 2 > 0) and stateIn a] / lives = context.lives - 1, lucky = true',
    'always [context.lucky]',
  ])
  const [written, copied] = [text, toStatelyText(chart)].map((one) =>
    readChart(craps, findChart(one)),
  )
  expect(copied).toEqual(written)
})
