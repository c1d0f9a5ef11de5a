import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { editing as cards } from '../../games/cards/editing'
import { editing as casino } from '../../games/casino-craps/editing'
import { editing as craps } from '../../games/craps/editing'
import { definitionOf, toStatelyText } from '../statechart/stately-text'
import { buildChart } from './build-chart'
import { LIMITS } from './limits'
import { reviewChart } from './review'
import { standardText } from './standard-text'

/** Reviews a table's chart, as JSON, after a change that is given its states by name. */
function edited(editing, change) {
  const config = structuredClone(definitionOf(editing.chart))
  const named = (state) =>
    Object.entries(state.states ?? {}).flatMap((entry) => [entry, ...named(entry[1])])
  change(Object.fromEntries(named(config)), config)
  return reviewChart(editing, JSON.stringify(config, null, 2))
}

const CARDS = standardText(cards.chart)
const lineOf = (text, words) => text.slice(0, text.indexOf(words)).split('\n').length

describe.each([cards, craps, casino])('$chart.id', (editing) => {
  const { chart } = editing
  test.each([
    ['the editor’s own text', standardText(chart)],
    ['the copy for Stately', toStatelyText(chart)],
    ['JSON', JSON.stringify(definitionOf(chart))],
  ])('%s plays as the standard game', (_, text) => {
    const { value, problem } = reviewChart(editing, text)
    expect(problem).toBeUndefined()
    expect(value).toMatchObject({ difference: null, unreachable: [], unvisited: [], deadEnds: [] })
  })

  test('its text from release 0.2 still plays so, tags and all', () => {
    const text = readFileSync(`src/tools/editor/fixtures/0.2.${chart.id}.txt`, 'utf8')
    expect(reviewChart(editing, text).value).toMatchObject({ difference: null, deadEnds: [] })
  })

  test('it plays so under an id and names of its own', () => {
    const text = standardText(chart)
      .replaceAll(new RegExp(`(?<=[#'])${chart.id}(?=[.'])`, 'g'), 'mine')
      .replace(/(?<=[.']|^ +)(point|broke)(?='|: \{)/gm, 'my$1')
      .replace(/(?<!\[)(['.])game-over'/g, "$1the-end'")
    expect(reviewChart(editing, text)).toMatchObject({
      value: { difference: null, config: { id: 'mine' } },
    })
  })
})

test('it reads the machine’s own file, whose context is code', () => {
  expect(reviewChart(cards, readFileSync('machines/cards.ts', 'utf8')).value.difference).toBeNull()
})

test('it reads TypeScript in the manner of Stately’s editor', () => {
  const text = `import { setup } from "xstate";
    export const machine = setup({
      types: { context: {} as {}, events: {} as { type: "bet.edit" } },
      actions: { editBet: function ({ context, event }, params) { /* Add your action code here */ } },
      guards: { hasText: function ({ context, event }) { return true; } },
    }).createMachine({
      context: {}, id: "mine", initial: "First state",
      states: {
        "First state": { on: { "bet.edit": [{ target: "Second", actions: [{ type: "editBet" }], guard: { type: "hasText" } }] } },
        Second: { type: "final" },
      },
    });`
  expect(reviewChart(cards, text).value.config.states['First state'].on).toMatchObject({
    'bet.edit': [{ guard: 'hasText', actions: ['editBet'], target: 'Second' }],
  })
})

test.each([
  ["guard: 'hadText'", "guard: 'hadTxt'", 'there is no guard named “hadTxt”'],
  ["actions: 'deal'", "actions: 'cheat'", 'there is no action named “cheat”'],
  ["'deck.option'", "'deck.swap'", 'there is no event named “deck.swap”'],
  ["target: 'replaced-once'", "target: 'nowhere'", 'nowhere'],
  ["guard: 'hadText'", 'guard: () => (globalThis.ran = true)', 'inline code'],
  ["actions: 'deal'", "actions: 'replaceCard'  ", 'can only be used on that event'],
  ["actions: 'deal'", "actions: 'deal' 'deal'", 'cannot be read'],
  ["'settle'", "{ type: 'settle', params: { tie: 'me' } }", "“tie” must be one of 'dealer'"],
  [
    "'settle'",
    "{ type: 'settle', params: { ties: 'push' } }",
    'no parameter “ties”. It takes: tie',
  ],
  ["guard: 'hadText'", "guard: { type: 'hadText', params: { a: 1 } }", 'It takes none'],
  ["guard: 'hadText'", "guard: and(['hadText', not('nope')])", 'no guard named “nope”'],
  ["guard: 'hadText'", "guard: or('hadText')", 'a list of guards'],
  ["actions: 'refuseBet'", "actions: 'reportRound'", '“reportRound” cannot run'],
  ["initial: 'dealt',", "initial:  'dealt'", 'A comma is missing'],
  ["'No bet is typed.' },", "'No bet is typed.' ,", '“{” here is never closed'],
  ["'No bet is typed.' },", "'No bet is typed.' }},", 'cannot be read'],
])('with %s as %s, it names the line and the cause', (from, to, cause) => {
  const text = CARDS.replace(from, to)
  const { problem } = reviewChart(cards, text)
  expect(problem).toMatch(new RegExp(`^Line ${lineOf(text, to)}: `))
  expect(problem).toContain(cause)
  expect(globalThis.ran).toBeUndefined()
})

test('a closing bracket that is lost, or left over, is found where that happened', () => {
  const lines = CARDS.split('\n')
  const opening = lines.findIndex((line) => line.includes("'replaced-once': {"))
  const closing = lines.findIndex((line) => line.includes("'replaced-twice': {")) - 1
  expect(reviewChart(cards, lines.toSpliced(closing, 1).join('\n')).problem).toMatch(
    `Line ${opening + 1}: `,
  )
  expect(
    reviewChart(cards, lines.toSpliced(closing, 0, lines[closing]).join('\n')).problem,
  ).toMatch(`Line ${closing + 2}: `)
})

test.each([
  ["{ initial: 'a', states: {\n a: { type: 'final' } } }", /^Line 2: .*ended before/],
  ["{ states: { a: { type: 'history' }, b: {} },\n initial: 'a' }", /^Line 2: a history state/],
  [
    "{ initial: 'b', states: { a: { type: 'history', target: 'a' }, b: { on: { 'game.new': 'a' } } } }",
    /round in a circle/,
  ],
])('%s is refused, with its reason', (text, problem) => {
  expect(reviewChart(cards, text).problem).toMatch(problem)
})

test('it reads and, or, not, a wildcard and `internal: false`', () => {
  const text = standardText(craps.chart)
    .replace(
      "guard: 'isSeven'",
      "guard: and([not('isEleven'), or(['isOutOfMoney', 'isSeven']), { type: 'isTotal', params: { totals: [7, 11] } }])",
    )
    .replace(
      /'dice.roll': \{ actions: 'promptNewGame'/,
      "'dice.*': { internal: false, actions: 'promptNewGame'",
    )
  const { value } = reviewChart(craps, text)
  expect([value.difference, value.config.states.ended.on['dice.*'][0].reenter]).toEqual([
    null,
    true,
  ])
  const deaf = reviewChart(craps, text.replace("'dice.*'", "'*'")).value
  expect(deaf.difference.words).toContain('message')
})

test.each([
  ["{ type: 'isTotal', params: { totals: [1] } }", 'totals from 2 to 12'],
  ["'isTotal'", 'needs “totals”'],
])('at craps, the guard %s is refused', (guard, cause) => {
  expect(
    reviewChart(craps, standardText(craps.chart).replace("'isSeven'", guard)).problem,
  ).toContain(cause)
})

test('an endless loop names its states', () => {
  const { problem } = edited(cards, (states) => {
    states['replaced-once'].always = 'replaced-twice'
    states['replaced-twice'].always = 'replaced-once'
  })
  expect(problem).toMatch(/endless loop.*“replaced-\w+” and “replaced-\w+”/)
})

test('settling before a deal names the state and the action', () => {
  const { problem } = edited(
    cards,
    ({ idle }) => (idle.on = { 'round.result': { actions: 'settle' } }),
  )
  expect(problem).toContain('In “idle”, “settle” cannot run')
})

test('a text or a chart over a limit is refused', () => {
  expect(reviewChart(cards, CARDS.padEnd(LIMITS.characters + 1)).problem).toContain(
    '50,000 characters',
  )
  const crowd = (_, { states }) => {
    for (let count = 0; count < LIMITS.states; count++) states[`s${count}`] = {}
  }
  expect(edited(cards, crowd).problem).toContain('60 states')
  expect(reviewChart(cards, '').problem).toContain('no chart')
  expect(reviewChart(cards, `{ states: ${'['.repeat(20_000)}`).problem).toContain('too deeply')
})

test('it finds the shortest run that differs, and the state that is cut off', () => {
  const { value } = edited(cards, (states) => delete states['replaced-once'].on)
  expect(value.unreachable).toEqual(['replaced-twice'])
  expect(value.difference.presses.map(({ event }) => event.type)).toEqual([
    'bet.edit',
    'round.start',
    'card.replace',
  ])
  expect(value.difference.words).toBe('Replace Card 2 is off, but in the standard game it is on.')
})

test('it tries a losing hand, and notices a round that is not reported', () => {
  const spared = edited(cards, ({ settling }) => settling.always.shift()).value
  expect(spared.difference.presses.map(({ label }) => label)).toEqual([
    'Type 100',
    'Start (a losing hand)',
    'Result',
  ])
  const silent = edited(cards, (states) =>
    states['in-round'].on['round.result'].actions.pop(),
  ).value
  expect(silent.difference.words).toContain('History')
})

test('it names the states that have a way in, which no run takes', () => {
  expect(edited(cards, ({ open }) => delete open.on['bet.edit']).value.unvisited).toContain('dealt')
})

test('an edited chart’s own copy for Stately is read back as the same chart', () => {
  const { config } = edited(cards, (states) => delete states['replaced-once'].on).value
  const copy = toStatelyText(buildChart(cards, config).chart)
  expect(copy).not.toMatch(/: (\[\]|\{\})/)
  expect(reviewChart(cards, copy).value.config).toEqual(config)
})

test('it finds a dead end', () => {
  expect(edited(cards, (states) => delete states['in-round'].on).value.deadEnds).toEqual([
    'replaced-twice',
  ])
})

test('the waits of a run add up to the time that a player waits', () => {
  const after = { 1000: [{ actions: ['refuseBet'] }], 3000: [{ actions: ['settle'] }] }
  const { problem } = edited(cards, ({ idle }) => (idle.after = after))
  expect(problem).toContain('It happens after: Wait 1 s, Wait 2 s.')
})
