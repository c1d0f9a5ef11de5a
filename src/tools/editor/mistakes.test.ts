// The mistakes that a learner makes, and the other ways in which a chart may be written.
import { describe, expect, test } from 'vitest'
import { attempt } from '../../core/attempt'
import { editing as cards } from '../../games/cards/editing'
import { editing as casino } from '../../games/casino-craps/editing'
import { editing as craps } from '../../games/craps/editing'
import { findChart } from '../statechart/parse-text'
import { toStatelyText } from '../statechart/stately-text'
import { readChart } from './read-chart'
import { reviewChart } from './review'
import { standardText } from './standard-text'
import { warningsIn } from './warnings'

/** A chart whose first state holds this. A `|` stands for a new line, and a `^` marks the line to be named. */
const inState = (part) => `createMachine({ initial: 'a', states: { |a: { |${part} |}, |b: {} } })`
const textOf = (short) => short.replaceAll('|', '\n').replace('^', '')
const markedLine = (short) => short.slice(0, short.indexOf('^')).split(/[|\n]/).length
const read = (short, hasLines) => readChart(craps, findChart(textOf(short)), hasLines)

describe('a mistake that stops the chart is refused at its line', () => {
  test.each([
    ["{ initial: 'a', |^state: { |a: { initial: 'b', states: { b: {} } } } }", 'mean “states”?'],
    ["{ initial: 'a', |^state: { |a: {} } }", 'mean “states”?'],
    ["createMachine({ type: 'parallel', |^States: { |a: { states: {} } } })", 'mean “states”?'],
    ["{ |^intial: 'a', |states: { a: {} } }", 'mean “initial”?'],
    ["{ initial: 'a', |^contxt: {}, |states: { a: {} } }", 'mean “context”?'],
    ["{ initial: 'a', |^a: {} }", 'goes inside “states”'],
    ["{ states: { |^initial: 'a', |a: {} } }", 'beside “states”'],
    ["{ initial: 'a', states: { a: {}, |^on: { |'game.new': 'a' } } }", 'beside “states”'],
    ["{ initial: 'a', states: { a: {}, |^'game.new': 'a' } }", 'inside a state’s “on”'],
    [inState("^'dice.roll': 'b'"), 'An event goes inside “on”'],
    [inState("^2000: 'b'"), 'A delay goes inside “after”'],
    [inState("^actions: 'roll'"), '“entry” or “exit”'],
    [inState("^guard: 'isSeven'"), 'belongs to a transition'],
    [inState("on: { |^always: 'b' }"), 'beside “on”'],
    [inState("on: { |^2000: 'b' }"), 'inside “after”'],
    [inState("on: { |^target: 'b' }"), 'needs an event before “target”'],
    [inState("on: { |^DICE_ROLL: 'b' }"), 'mean “dice.roll”?'],
    [inState("on: { |^dice.roll: 'b' }"), "needs quotes. Write 'dice.roll'"],
    [inState("on: { 'dice.roll': { |^gaurd: 'isSeven' } }"), 'mean “guard”?'],
    [inState("on: { 'dice.roll': { |^action: 'roll' } }"), 'mean “actions”?'],
    [inState("on: { 'dice.roll': { |^entry: 'roll' } }"), 'belongs to a state'],
    [inState("on: { 'dice.roll': { |^'game.new': 'b' } }"), 'directly inside “on”'],
    [inState("always: { guard: 'isTotal', |^params: { totals: [2] } }"), 'inside a guard'],
    [inState("always: { |^guard: 'isSevn' }"), 'mean “isSeven”?'],
    [inState("always: { |^guard: 'roll' }"), 'is an action'],
    [inState("always: { |^guard: '!isSeven' }"), "not('isSeven')"],
    [inState('always: { |^guard: isSeven }'), "needs quotes. Write 'isSeven'"],
    ["{ initial: 'a', states: { |^in-round: {} } }", "needs quotes. Write 'in-round'"],
    [inState("^entry: 'isSeven'"), 'is a guard'],
    [inState("always: { |^guard: and('isSeven', 'isEleven') }"), 'with the square brackets'],
    [inState("always: { |^guard: 'isSeven' && 'isEleven' }"), 'and([…])'],
    [inState('^entry: ({ context }) => { context.money-- }'), 'assign({ … })'],
    [inState(`always: { |^guard: "stateIn('#b')" }`), 'no quotes around it'],
    [
      inState("initial: 'c', states: { c: { id: 'c' } }, always: { |^guard: stateIn('c') }"),
      'stateIn(“c”) leads to no state. From here, write “#c”.',
    ],
    [inState("initial: 'c', states: { c: {} }, |^always: 'c'"), 'write “.c”'],
    [
      "{ initial: 'a', states: { a: { |^always: 'c' }, b: { initial: 'c', states: { c: {} } } } }",
      'write “b.c”',
    ],
    [inState("initial: 'c', states: { c: { |^always: 'b' } }"), 'write “#craps.b”'],
    [inState("on: { 'game.new': { guard: 'isBetValid' }, |^{ target: 'b' } }"), 'in one list'],
    [inState("on: { |^'dice.roll': 'roll' }"), "write { actions: 'roll' }"],
    [inState("on: { |^'dice.roll': 'B' }"), 'mean “b”?'],
    [inState('on: {}, |^on: {}'), 'twice, here and on line 3. Put all'],
    [inState("on: { 'game.new': 'a', |^'game.new': 'b' }"), 'two branches'],
    [inState("always: { guard: 'isSeven', |^guard: 'isEleven' }"), 'and([…])'],
    ["{ initial: 'a', states: { a: {}, |^a: {} } }", 'another name'],
    [
      "{ id: 'x', initial: 'a', states: { a: { always: '#x.b' }, b: { |^id: 'x' } } }",
      'id “x” is used twice',
    ],
    ['const App = () => <p>It’s {1}</p>|^const chart = { states: { a: 1 2 } }', 'cannot be read'],
  ])('%s', (short, words) => {
    const { problem } = attempt(() => read(short, true))
    expect(problem).toMatch(new RegExp(`^Line ${markedLine(short)}: `))
    expect(problem).toContain(words)
  })

  test('a machine for another game is told so, before its actions and actors are looked at', () => {
    const short = inState("entry: 'beep', invoke: { src: 'load' }, on: { |^TOGGLE: 'b' }")
    expect(attempt(() => read(short)).problem).toMatch(
      /^Line 4: .*Only this table’s events can be played here: .*dice\.roll.*Sketch.*draws any machine/,
    )
  })
})

describe('a mistake that leaves the chart playable is a warning at its line', () => {
  const SHADOWED = "[{ target: 'b' }, |^{ guard: 'isNothingStaked' }]"
  const INNER = "initial: 'c', states: { c: {} }"
  test.each([
    [`on: { 'game.new': ${SHADOWED} }`, 'line 3 comes first and has no guard'],
    [`always: ${SHADOWED}`, 'has no guard'],
    [`after: { 500: ${SHADOWED} }`, 'has no guard'],
    [`initial: 'c', states: { c: { type: 'final' } }, onDone: ${SHADOWED}`, 'has no guard'],
    ["on: { '': ['b', |^'b'] }", 'has no guard'],
    [
      "on: { 'game.new': [{ guard: 'isBetValid' }, |^{ guard: and(['isSeven', 'isBetValid']) }] }",
      'narrower guard first',
    ],
    [
      "on: { 'game.new': [{ guard: () => true }, |^{ guard: () => true, target: 'b' }] }",
      'passes whenever',
    ],
    ["always: 'b', on: { |^'game.new': 'b' }", '“always” on line 3 leaves'],
    ["after: { |^900: 'b', |500: 'b' }", 'shorter timer on line 5'],
    ["after: { |^500: 'a' }", 'reenter: true'],
    ["id: 'me', after: { |^500: { target: '#me' } }", 'fires only once'],
    ["id: 'x', initial: 'c', states: { c: { |^id: 'x' } }", 'since “a” has it too'],
    ["^id: 'craps'", 'since the chart has it too'],
    ["^id: 'craps.b'", 'since “b” has it too'],
    ['^context: { lives: 1 }', 'one context'],
    ["^tags: ['pointOn', 'mine']", 'mean “point-on”?'],
    ["on: { 'game.new': { |^guard: (context) => context.money > 0 } }", 'in braces'],
    ["on: { 'game.new': { |^guard: { type: 'isTotal', totals: [2] } } }", 'inside params'],
    ["^initial: 'b'", 'no “states”'],
    [`type: 'parallel', |^${INNER}`, 'all of its states'],
    ["^target: 'b'", 'belongs to a transition'],
    [`initial: 'd', states: { d: {}, e: { ${INNER}, |^history: 'deep' } }`, "type: 'history'"],
    [`${INNER}, |^onDone: 'b'`, "type: 'final'"],
    ["on: { 'game.new': { guard: 'isBetValid', |^cond: 'isSeven' } }", 'To test both'],
    ["on: { 'game.new': { target: 'a', |^reenter: 'true' } }", 'without quotes'],
    ["on: { 'game.new': { |^context: { lives: 1 } } }", 'assign'],
  ])('%s', (part, words) => {
    const short = inState(part)
    expect(reviewChart(craps, textOf(short)).value.warnings).toEqual([
      { line: markedLine(short), text: expect.stringContaining(words) },
    ])
  })

  test.each([
    '',
    "after: { 500: { target: 'a', reenter: true } }",
    "after: { 500: { actions: 'promptNewGame' }, 900: 'b' }",
    "after: { 500: { guard: 'isSeven', target: 'b' }, 900: 'b' }",
    `${INNER}, after: { 500: '.c', 900: 'b' }`,
    "always: { guard: 'isSeven', target: 'b' }, on: { 'game.new': { reenter: false } }",
    "always: [{ guard: and(['isSeven', 'isBetValid']), target: 'b' }, { guard: 'isSeven', target: 'b' }]",
    "initial: 'on', states: { on: { on: { 'game.new': 'off' } }, off: {}, h: { history: 'deep', target: 'on' } }",
    "type: 'parallel', onDone: 'b', states: { c: { initial: 'd', states: { d: { type: 'final' } } } }",
  ])('there is none for: %s', (part) => {
    expect(reviewChart(craps, textOf(inState(part))).value.warnings).toEqual([])
  })

  test.each([cards, craps, casino])('there is none for $chart.id, or its copy', (editing) => {
    for (const text of [standardText(editing.chart), toStatelyText(editing.chart)])
      expect(warningsIn(editing, findChart(text))).toEqual([])
  })
})

describe('other ways to write a chart are read', () => {
  test.each([
    [
      "on: { '': [{ cond: 'isSeven', target: 'b' }, 'b'] }",
      "always: [{ guard: 'isSeven', target: 'b' }, 'b']",
    ],
    ["onEntry: 'roll', onExit: ['roll'], strict: true", "entry: 'roll', exit: 'roll'"],
    ["on: [{ event: 'game.new', target: 'b' }]", "on: { 'game.new': { target: 'b' } }"],
    ["after: [{ delay: 500, target: 'b' }]", "after: { 500: { target: 'b' } }"],
    ['parallel: true, states: { c: {} }', "type: 'parallel', states: { c: {} }"],
    [
      "initial: 'c', states: { c: {}, h: { history: true } }",
      "initial: 'c', states: { c: {}, h: { history: 'shallow' } }",
    ],
    [
      "always: { in: '#craps.b', cond: 'isSeven' }",
      "always: { guard: and([stateIn('#craps.b'), 'isSeven']) }",
    ],
    [
      "always: { cond: { type: 'isTotal', totals: [2] } }",
      "always: { guard: { type: 'isTotal', params: { totals: [2] } } }",
    ],
    [
      'always: { cond: (context) => context.money > 0 }',
      'always: { guard: ({ context }) => context.money > 0 }',
    ],
    [
      'always: { cond: (c: Game, _) => c.money > 0 }',
      'always: { guard: ({ context: c, event: _ }) => c.money > 0 }',
    ],
  ])('XState 4’s %s', (old, modern) => {
    expect(read(inState(old))).toEqual(read(inState(modern)))
  })

  test('a first parameter that holds the context is XState 5’s, whatever its name', () => {
    const { states } = read(inState('always: { guard: (ctx) => ctx.context.money > 0 }'))
    expect(states.a.always[0].guard.params.code).toBe('(ctx) => ctx.context.money > 0')
  })

  const CHART = inState('')
  test.each([
    `const fade = { initial: 'hidden' }|const m = ${CHART}|export const App = () => <p id="a">It's {fade.initial}</p>`,
    `const size = <number>width|${CHART}`,
    `<!-- Mine -->|<script setup lang="ts">|${CHART}|</script>|<template><p>It's</p></template>`,
    `export default { machine: ${CHART} }`,
  ])('in the file %s', (short) => {
    const config = read(short, true)
    expect(Object.keys(config.states)).toEqual(['a', 'b'])
    expect(config.states.b.meta.line).toBe(markedLine(short.replace('b: {}', '^')))
  })
})
