// @vitest-environment happy-dom
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { fixture } from '../../test-support/fixtures'
import { memoryStore } from '../../test-support/memory-store'
import { MODULES, openTab } from '../../test-support/tables'
import { RECORDS } from '../shell/records'
import { importGames, openBackup } from './backups'
import { exportGames } from './export-games'
import { SaveSlot } from './save-slot'

const STRATEGIES = readFileSync('src/tools/strategy/fixtures/v1.json', 'utf8')
const gamesIn = (store) =>
  Promise.all(
    Object.keys(MODULES).map(async (id) => {
      const tab = await openTab(store, id)
      return { ...tab.table, tab, slot: tab.slot, rules: tab.rules }
    }),
  )
const played = () =>
  memoryStore({
    'statehouse:cards': fixture('cards', 'dealt'),
    'statehouse:craps': fixture('craps', 'point'),
  })
const TEXT = exportGames(await gamesIn(played()))
const open = async (...parts) => openBackup(await gamesIn(memoryStore()), RECORDS, new Blob(parts))
const edited = (edit) => JSON.stringify(Object.assign(JSON.parse(TEXT), edit))
const backwards = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value

test.each([
  ['CRLF and tabs', JSON.stringify(JSON.parse(TEXT), null, '\t').replaceAll('\n', '\r\n')],
  ['another key order', JSON.stringify(JSON.parse(TEXT), backwards)],
])('a backup re-saved with %s reads the same', async (_, bytes) => {
  expect(await open(bytes)).toEqual({ ...(await open(TEXT)), ok: true })
})

test.each([
  ['', 'empty'],
  [TEXT.slice(0, 99), 'not valid JSON'],
  ['{"app":"statehouse","version":3,"games":[]}', 'newer version'],
  [edited({ version: 0 }), '“version”'],
  ['[1]', 'not a Statehouse backup'],
  [edited({ version: 3 }), 'newer version'],
  [edited({ tables: {} }), 'no saved game'],
  [edited({ tables: { roulette: {} } }), '“roulette”'],
  [
    TEXT.replace('"state":"point"', '"state":"won"'),
    '“craps” game cannot be opened: game: has a state',
  ],
])('bad file %# is refused with its cause', async (text, cause) => {
  expect((await open(text)).problem).toContain(cause)
})

test('a file over 100 MB is refused unread', async () => {
  const file = { size: 100 * 1024 * 1024 + 1 }
  expect((await openBackup([], [], file)).problem).toContain('100 MB')
})

test('an import undoes play, and is the newest move in another tab', async () => {
  const store = played()
  const [here, there] = [await gamesIn(store), await gamesIn(store)]
  there[0].tab.press('round.result')
  const { revision } = there[0].tab.save
  expect(importGames(here, (await open(TEXT)).value).ok).toBe(true)
  there[0].tab.send('tabs.changed')
  expect(there[0].tab.context.notice).toBe('followed')
  expect(there[0].tab.save).toMatchObject({
    revision: revision + 1,
    game: { state: 'dealt' },
  })
})

test('an import that does not fit changes nothing, a damaged save included', async () => {
  const store = memoryStore({
    'statehouse:cards': fixture('cards', 'idle'),
    'statehouse:craps': 'x'.repeat(5000),
  })
  const before = new Map(store.items)
  store.room = 5000 + fixture('cards', 'dealt').length + 100
  const games = await gamesIn(store)
  expect(importGames(games, (await open(TEXT)).value).problem).toContain('full')
  expect(store.items).toEqual(before)
  expect(games[0].tab.save.game.state).toBe('idle')
})

test('an import sets a damaged save aside, and never replaces a newer one', async () => {
  const backup = (await open(TEXT)).value
  const damaged = await gamesIn(memoryStore({ 'statehouse:cards': 'oops' }))
  expect(importGames(damaged, backup).ok).toBe(true)
  expect(damaged.at(0).slot.readDamaged()).toEqual(['oops'])
  const store = memoryStore({ 'statehouse:craps': '{"version":9}' })
  expect(importGames(await gamesIn(store), backup).problem).toContain('newer version')
  expect(store.items.size).toBe(1)
})

test('a backup from version 1 is restored, unless its money has been edited', async () => {
  const text = `{"app":"statehouse","version":1,"tables":{"cards":${fixture('cards', 'dealt')}}}`
  expect((await open(text)).ok).toBe(true)
  expect((await open(text.replace('"money":11000', '"money":911000'))).problem).toContain(
    'it holds $9,110, but its history adds up to $110',
  )
})

test('a large backup is read after being indented', async () => {
  const indented = JSON.stringify(JSON.parse(TEXT), null, 4) + ' '.repeat(6_000_000)
  expect((await open(indented)).ok).toBe(true)
})

test('the daily ten and the strategies go into a backup, and come back beside what was played since', async () => {
  const record = (days) => ({ version: 1, days, mended: [] })
  const [first, second] = [[{ moves: '2s', kept: 1 }], [{ moves: '1', kept: null }]]
  const text = exportGames([], {
    daily: record({ '2026-11-03': first }),
    strategies: JSON.parse(STRATEGIES),
  })
  const store = memoryStore({
    'statehouse:daily': JSON.stringify(record({ '2026-11-04': second })),
  })
  const slot = new SaveSlot('daily', () => store)
  expect(
    importGames(
      await gamesIn(store),
      (await open(text)).value,
      (id) => new SaveSlot(id, () => store),
    ).ok,
  ).toBe(true)
  expect(JSON.parse(slot.read())).toEqual(record({ '2026-11-03': first, '2026-11-04': second }))
  expect(store.items.get('statehouse:strategies')).toBe(STRATEGIES.trim())
  expect((await open(text.replace('2s', '22s'))).problem).toContain('daily ten is damaged')
})
