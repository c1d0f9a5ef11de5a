import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { newProfile } from '../../../test-support/profile'
import { DAILY } from '../../tools/daily/record'
import { chartDrafts } from '../../tools/editor/drafts'
import { PROGRESS } from '../../tools/learn/progress'
import { strategyOf } from '../../tools/strategy/draft'
import { byKey, STRATEGIES, STRATEGY_DRAFTS } from '../../tools/strategy/saved'
import { readSitting, SITTING, writeSitting } from '../../tools/strategy/sitting'
import { readUnfinished } from '../../tools/strategy/unfinished'
import { parseRecord } from './record-format'
import { keepRecord } from './records'

const DRAFTS = chartDrafts('cards')
const V1 = readFileSync('src/tools/strategy/fixtures/v1.json', 'utf8')
const named = (id, description) => ({ id, description, initial: 'a', states: [{ name: 'a' }] })
const edit = (replaced, text) => ({ version: 1, texts: [text], replaced })
const saving = (strategy, replaced) => ({ version: 2, strategies: [strategy], replaced })

async function open(profile, format) {
  await profile.settle()
  const kept = keepRecord(profile.connect(), format)
  await kept.refresh()
  return kept
}
const stored = async (profile, format) => (await open(profile, format)).value.value

test('two tabs that edit one draft end with a draft each', async () => {
  const profile = newProfile({ 'statehouse:chart:cards': 'old' })
  const [a, b] = [await open(profile, DRAFTS), await open(profile, DRAFTS)]
  a.change(edit('old', 'a'))
  b.change(edit('old', 'b'))
  a.change(edit('a', 'aa'))
  expect((await stored(profile, DRAFTS)).texts).toEqual(['aa', 'b'])
})

test('no strategy replaces different work, and a renamed one leaves no copy', async () => {
  const profile = newProfile()
  const [a, b] = [await open(profile, STRATEGIES), await open(profile, STRATEGIES)]
  const list = async () =>
    (await stored(profile, STRATEGIES)).strategies.map(
      ({ id, description }) => `${id}: ${description}`,
    )
  a.change(saving(named('Mine', 'Pass')))
  b.change(saving(named('Mine', 'Field')))
  expect(await list()).toEqual(['Mine: Pass', 'Mine 2: Field'])
  const [first] = (await stored(profile, STRATEGIES)).strategies
  a.change(saving(named('Line', 'Pass'), first))
  b.change(saving(named('Line', 'Edited here too'), first))
  expect(await list()).toEqual(['Line: Pass', 'Line 2: Edited here too', 'Mine 2: Field'])
})

test('a strategy keeps its key through edits and new names, and no other takes it', async () => {
  const profile = newProfile()
  const kept = await open(profile, STRATEGIES)
  kept.change(saving(named('Mine', 'Pass')))
  kept.change(saving(named('Line', 'Field'), named('Mine', 'Pass')))
  kept.change(saving(named('Last', 'Horn'), named('Line', 'Field')))
  kept.change(saving(named('Mine', 'New')))
  const all = byKey(await stored(profile, STRATEGIES))
  expect([all.size, all.get('Mine')]).toEqual([2, named('Last', 'Horn')])
})

test.each([
  ['had been stored', true, []],
  ['had not', false, ['Mine']],
])('a change that crosses a reload, and %s, is made once', async (_, wasStored, names) => {
  const profile = newProfile()
  const [leaving, other] = [await open(profile, STRATEGIES), await open(profile, STRATEGIES)]
  profile.takes = () => wasStored
  leaving.change(saving(named('Mine')))
  profile.fire('pagehide')
  await profile.settle()
  profile.takes = () => true
  other.change({ version: 3, strategies: [], replaced: named('Mine') })
  for (let edit = 0; edit < 30; edit++) other.change({ version: 3, strategies: [] })
  expect((await stored(profile, STRATEGIES)).strategies.map(({ id }) => id)).toEqual(names)
})

test('a change that is not confirmed in time shows, and makes closing ask, until it is', async () => {
  const profile = newProfile()
  const kept = await open(profile, DRAFTS)
  const release = await profile.hold()
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true })
  onTestFinished(() => vi.useRealTimers())
  const seen = () => [kept.trouble.value, profile.fire('beforeunload')]
  kept.change(edit(undefined, 'first'))
  expect(seen()).toEqual([null, false])
  vi.advanceTimersByTime(3000)
  expect(seen()).toEqual(['blocked', true])
  await release()
  expect([...seen(), (await stored(profile, DRAFTS)).texts]).toEqual([null, false, ['first']])
})

test('an earlier release’s record is taken up once, and again when its tab adds to it', async () => {
  const profile = newProfile({
    'statehouse:strategies': V1,
    'statehouse:strategies:damaged:1': 'x',
  })
  const kept = await open(profile, STRATEGIES)
  const [replaced] = kept.value.value.strategies
  kept.change({ version: 2, strategies: [], replaced })
  expect([(await stored(profile, STRATEGIES)).strategies, await profile.all('aside')]).toEqual([
    [],
    ['x'],
  ])
  // The old tab still has the one that was deleted here, and stores it again beside its new one.
  const strategies = [V1, V1.replace('Two points', 'Later')].flatMap(
    (text) => JSON.parse(text).strategies,
  )
  profile.local.set('statehouse:strategies', JSON.stringify({ version: 1, strategies }))
  expect((await stored(profile, STRATEGIES)).strategies).toMatchObject([{ id: 'Later' }])
})

test('a stored day that is no date does not damage the rest', async () => {
  const days = { '2026-02-28': [{ moves: 's', kept: 1 }] }
  const text = JSON.stringify({ version: 1, days: { ...days, '2026-02-31': [] }, mended: [] })
  expect((await stored(newProfile({ 'statehouse:daily': text }), DAILY)).days).toEqual(days)
})

test('a change that does not fit stays in hand, and is stored with the next', async () => {
  const profile = newProfile()
  const kept = await open(profile, DRAFTS)
  profile.takes = () => false
  kept.change(edit(undefined, 'first'))
  await profile.settle()
  expect([kept.trouble.value, kept.value.value.texts]).toEqual(['blocked', ['first']])
  profile.takes = () => true
  kept.change(edit(undefined, 'second'))
  expect([(await stored(profile, DRAFTS)).texts, kept.trouble.value]).toEqual([
    ['second', 'first'],
    null,
  ])
})

test.each([
  ['editor/fixtures/drafts-v1', DRAFTS],
  ['learn/fixtures/progress-v1', PROGRESS],
  ['strategy/fixtures/drafts-v1', STRATEGY_DRAFTS],
  ['strategy/fixtures/sitting-v1', SITTING],
  ['strategy/fixtures/v3', STRATEGIES],
])('%s is read whole', (name, format) => {
  const text = readFileSync(`src/tools/${name}.json`, 'utf8')
  expect(parseRecord(format, text)).toEqual({ ok: true, value: JSON.parse(text) })
})

test('a sitting of version 2 is read whole', () => {
  const text = readFileSync('src/tools/strategy/fixtures/sitting-v2.json', 'utf8').trim()
  expect(writeSitting(readSitting(text))).toBe(text)
})

test('a half-built strategy of version 1 can be finished', () => {
  const { texts } = JSON.parse(readFileSync('src/tools/strategy/fixtures/drafts-v1.json', 'utf8'))
  const { start, draft } = readUnfinished(texts[0])
  expect(strategyOf(draft).value).toEqual({ ...start, id: 'Half built' })
})
