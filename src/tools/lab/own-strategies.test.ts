import { expect, test } from 'vitest'
import { withReferences, withStrategies } from './own-strategies'

const betting = (id, bet) => ({
  id,
  initial: 'a',
  states: [{ name: 'a', meta: { bets: [{ bet, units: 1 }] } }],
})
const [OLD, RENAMED, FRIENDS] = [
  betting('mine', 'pass'),
  betting('new', 'field'),
  betting('mine', 'horn'),
]
const saved = (strategy) => new Map(strategy ? [['key', strategy]] : [])
const linkWith = (...strategies) => ({
  setups: [{ play: 'mine' }, { play: 'pass' }, { play: 'mine' }],
  strategies,
})
function run(form, now) {
  const { setups, strategies } = withStrategies(form, saved(now))
  return [setups.map(({ play }) => play), strategies]
}

test.each([
  ['names it', []],
  ['carries it', [structuredClone(OLD)]],
])('a form from a link that %s runs a saved strategy as it is now', (_, plans) => {
  const form = withReferences(linkWith(...plans), saved(OLD))
  expect(run(form, OLD)).toEqual([['mine', 'pass', 'mine'], [OLD]])
  expect(run(form, RENAMED)).toEqual([['new', 'pass', 'new'], [RENAMED]])
  expect(run(form, undefined)).toEqual([['', 'pass', ''], []])
})

test('a link’s own strategy comes before a saved one of its name, and no edit changes it', () => {
  const form = withReferences(linkWith(FRIENDS), saved(OLD))
  for (const now of [OLD, RENAMED, undefined])
    expect(run(form, now)).toEqual([['mine', 'pass', 'mine'], [FRIENDS]])
})

test('two strategies of one name are run apart', () => {
  const setups = [{ strategy: { saved: 'key' } }, { strategy: { linked: FRIENDS } }]
  expect(run({ setups }, OLD)).toEqual([
    ['mine', 'mine 2'],
    [OLD, { ...FRIENDS, id: 'mine 2' }],
  ])
})
