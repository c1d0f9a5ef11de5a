import fc from 'fast-check'
import { expect, test } from 'vitest'
import { and, assign, createActor, createMachine, not, or, raise, stateIn } from 'xstate'
import { crapsChart } from '../../../machines/craps'
import { forEveryStep, rolls, SEEDED, start } from '../../../test-support/play'
import { MODULES } from '../../../test-support/tables'
import { supervise } from '../../explorer/supervise'
import { exploring } from '../../games/craps/exploring'
import { changeLines } from './changes'
import { explain } from './explanation'
import { lightingOf } from './lighting'
import { operationWords } from './operation-words'
import { outlineOf } from './outline'
import { transitionsTaken } from './replay'

const operationsOf = (before, event) => explain(before, event).flatMap((one) => one.operations)

/** The explanation of the last of these events, as it is read out, with each line's notes in brackets if asked for. */
function linesAfter(chart, types, { input, hasNotes } = {}) {
  const before = start(chart, { input }).send(...types.slice(0, -1))
  return explain(before, { type: types.at(-1) }).flatMap(({ event, operations }) => [
    `# ${event}`,
    ...operations.map((operation) => {
      const { verb, name, answer, notes } = operationWords(outlineOf(chart), operation, (a, b) =>
        changeLines(a, b, {}),
      )
      const noted = hasNotes && notes.length && `[${notes.join(' | ')}]`
      return [verb, name, answer, noted].filter(Boolean).join(' ')
    }),
  ])
}

const SEVEN_OUT = [['dice.roll', 'dice.roll'], { input: { listed: rolls(4, 7) } }]

test('a roll that loses is told through each transient state', () => {
  expect(linesAfter(crapsChart, ...SEVEN_OUT)).toEqual([
    ...['# dice.roll', 'Branch with no guard', 'Exit point', 'Action roll', 'Enter later-roll'],
    ...['# always', 'Guard isPointMade false', 'Guard isSeven true', 'Exit later-roll'],
    ...['Action takeStake', 'Action reportRound', 'Enter losing'],
    ...['# always', 'Guard isOutOfMoney false', 'Branch else', 'Exit losing'],
    ...['Enter ended', 'Enter lost'],
  ])
})

test('a supervised chart is told as it was written, with the same changes', () => {
  const [types, options] = SEVEN_OUT
  const told = (chart) => linesAfter(chart, types, { ...options, hasNotes: true })
  expect(told(supervise(exploring, crapsChart))).toEqual(told(crapsChart))
  expect(told(crapsChart).join('\n')).toMatch(/Action takeStake \[stake: 1000 → 0/)
})

const guards = { yes: () => true, no: () => false, isOver: ({ context }, n) => context.n > n }
const chartOf = (config) => createMachine({ id: 'm', context: { n: 1 }, ...config }, { guards })

test('each operand has its answer, or was not asked, and a parent is tried last', () => {
  const isBig = ({ context }) => context.n > 5
  const chart = chartOf({
    initial: 'a',
    on: { go: { guard: { type: 'isOver', params: 0 }, actions: assign({ n: 2 }) } },
    states: {
      a: {
        on: {
          '*': { guard: stateIn('b'), target: 'b' },
          go: { guard: and([or(['yes', 'no']), not('yes'), isBig]), target: 'b' },
        },
      },
      b: {},
    },
  })
  expect(linesAfter(chart, ['go'], { hasNotes: true })).toEqual([
    '# go',
    'Guard (yes or no) and not yes and (context.n > 5) false [yes or no: true | yes: true | no: not asked | not yes: false | yes: true | context.n > 5: not asked | Not taken: a to b]',
    'Guard stateIn b false [Not taken: a to b]',
    'Guard isOver 0 true [Taken: m, with no target]',
    'Action n = 2 [n: 1 → 2]',
  ])
})

test.each([
  [false, ['Action tick']],
  [true, ['Exit a', 'Timer after 900000 ms', 'Action tick', 'Enter a', 'Timer after 900000 ms']],
])('a timer aimed at its own state, with reenter %s', (reenter, lines) => {
  const after = { 900000: { target: 'a', reenter, actions: 'tick' } }
  const chart = chartOf({ initial: 'a', states: { a: { after } } })
  expect(linesAfter(chart, ['xstate.after.900000.m.a'])).toEqual([
    '# after 900000 ms',
    'Branch with no guard',
    ...lines,
  ])
})

test('a branch that another region preempts is said not to be taken', () => {
  const regions = { x: { on: { go: '#m.first' } }, y: { on: { go: '#m.second' } } }
  const chart = chartOf({
    initial: 'both',
    states: { both: { type: 'parallel', states: regions }, first: {}, second: {} },
  })
  expect(linesAfter(chart, ['go'], { hasNotes: true }).slice(1, 3)).toEqual([
    'Branch with no guard [Taken: x to first]',
    expect.stringMatching(/Not taken: y to second \| Another region/),
  ])
})

test('a final state leads on to onDone, and a guard that fails at rest is told too', () => {
  const chart = chartOf({
    initial: 'job',
    states: {
      job: {
        initial: 'a',
        states: { a: { on: { go: 'z' } }, z: { type: 'final' } },
        onDone: 'rest',
      },
      rest: { always: { guard: 'no', target: 'job' } },
    },
  })
  expect(linesAfter(chart, ['go']).slice(4)).toEqual([
    ...['# done', 'Branch with no guard', 'Exit z', 'Exit job', 'Enter rest'],
    ...['# always', 'Guard no false'],
  ])
  expect(transitionsTaken(start(chart).send(), { type: 'go' })).toHaveLength(2)
})

test('the diagram is lit as things stood at the chosen operation', () => {
  const before = start(crapsChart, SEVEN_OUT[1]).send('dice.roll')
  const microsteps = explain(before, { type: 'dice.roll' })
  const [missed] = microsteps[1].operations
  const midway = lightingOf(before, microsteps, missed)
  expect([...midway.active]).toEqual(['', 'later-roll'])
  expect(midway.taken).toHaveLength(1)
  expect([midway.spotlight, ...midway.rejected].map(({ guard }) => guard)).toEqual([
    'isPointMade',
    'isPointMade',
  ])
  expect([...lightingOf(before, microsteps).visited]).toEqual(['later-roll', 'losing'])
})

test('in random charts, the guards and actions are those that a real actor ran, in its order', () => {
  const leaves = ['p.x.a', 'p.x.b', 'p.y.a', 'p.y.b', 'q.a', 'q.b']
  const paths = [...leaves, 'p', 'p.x', 'p.y', 'q']
  const target = fc.constantFrom(undefined, ...[...paths, 'p.h', 'q.h'].map((one) => `#m.${one}`))
  const branch = fc.record({ target, reenter: fc.boolean(), passes: fc.boolean() })
  const branches = fc.array(branch, { maxLength: 2 })
  const plan = fc.record({ go: branches, next: branches, always: branches, raises: fc.boolean() })
  const plans = fc.record(Object.fromEntries(paths.map((path) => [path, plan])))

  fc.assert(
    fc.property(plans, (planned) => {
      const ran = []
      const note = (type, params) => ({ type, params })
      // Each action uses up some fuel, and guards need it, so that no loop is endless.
      const implementations = {
        guards: {
          may: ({ context }, name) =>
            ran.push(`may ${name}`) && context.fuel > 0 && name.endsWith('true'),
        },
        actions: {
          did: assign(({ context }, name) => ran.push(`did ${name}`) && { fuel: context.fuel - 1 }),
        },
      }
      function state(path, rest = {}) {
        const written = (kind) =>
          planned[path][kind].map(({ passes, ...one }, index) => ({
            ...one,
            guard: note('may', `${path} ${kind} ${index} ${passes}`),
            actions: note('did', `${path} ${kind} ${index}`),
          }))
        return {
          entry: [
            note('did', `entry ${path}`),
            ...(planned[path].raises ? [raise({ type: 'next' })] : []),
          ],
          exit: note('did', `exit ${path}`),
          on: { go: written('go'), next: written('next') },
          always: written('always'),
          ...rest,
        }
      }
      const pair = (path, more) =>
        state(path, {
          initial: { target: 'a', actions: note('did', `initial ${path}`) },
          states: {
            a: state(`${path}.a`),
            b: state(`${path}.b`, path === 'q' ? {} : { type: 'final' }),
            ...more,
          },
        })
      const regions = { x: pair('p.x'), y: pair('p.y'), h: { type: 'history', history: 'deep' } }
      const states = {
        p: state('p', { type: 'parallel', states: regions }),
        q: pair('q', { h: { type: 'history' } }),
      }
      const on = { fill: { actions: assign({ fuel: 12 }) } }
      const actor = createActor(
        createMachine({ id: 'm', context: { fuel: 0 }, initial: 'p', on, states }, implementations),
      ).start()

      for (const type of ['fill', 'go', 'fill', 'go', 'fill', 'next', 'fill', 'go']) {
        const before = actor.getSnapshot()
        ran.length = 0
        actor.send({ type })
        const real = [...ran]
        const operations = operationsOf(before, { type })
        const told = operations.flatMap((one) => {
          return one.answer?.guard ?? (one.name?.startsWith('did ') ? one.name : [])
        })
        expect(told).toEqual(real)
        const moves = operations.flatMap(({ kind, state }) =>
          state?.path ? `did ${kind} ${state.path}` : [],
        )
        expect(moves).toEqual(real.filter((line) => /^did (entry|exit) /.test(line)))
      }
    }),
    { ...SEEDED, numRuns: 50 },
  )
})

test.each(Object.keys(MODULES))('%s: through random play, each step is told as it went', (id) => {
  forEveryStep(
    id,
    ({ before, event, after }) => {
      const microsteps = explain(before, event)
      const actions = operationsOf(before, event).filter(({ kind }) => kind === 'action')
      expect(actions.at(-1)?.after ?? before.context).toEqual(after.context)
      expect(lightingOf(before, microsteps).active).toEqual(lightingOf(after, []).active)
    },
    4,
  )
})
