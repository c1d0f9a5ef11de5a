// @vitest-environment happy-dom
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { fixture } from '../../test-support/fixtures'
import { newProfile } from '../../test-support/profile'
import { MODULES, openTab, RULES } from '../../test-support/tables'
import { RECORDS } from '../shell/records'
import { importGames, openBackup } from './backups'
import { exportGames } from './export-games'
import { writeBackup } from './save'
import { keepRecord } from './store/records'

const STRATEGIES = readFileSync('src/tools/strategy/fixtures/v2.json', 'utf8')
const gamesIn = (profile) =>
  Promise.all(
    Object.keys(MODULES).map(async (id) => {
      const tab = await openTab(profile, id)
      return { ...tab.table, tab, rules: tab.rules }
    }),
  )
const played = () =>
  newProfile({
    'statehouse:cards': fixture('cards', 'dealt'),
    'statehouse:craps': fixture('craps', 'point'),
  })
const TEXT = writeBackup([
  ['cards', fixture('cards', 'dealt', 2)],
  ['craps', fixture('craps', 'point', 2)],
])
const TABLES = Object.values(MODULES).map((game) => ({ game, rules: RULES[game.id] }))
const open = (text) => openBackup(TABLES, RECORDS, new Blob([text]))
async function restore(profile, text = TEXT) {
  const result = await importGames(
    profile.connect(),
    await gamesIn(profile),
    (await open(text)).value,
  )
  await profile.settle()
  return result
}
const everything = (profile) => Promise.all(['records', 'rounds', 'aside'].map(profile.all))
async function recordIn(profile, format) {
  const kept = keepRecord(profile.connect(), format)
  await kept.refresh()
  return kept.value.value
}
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
  [edited({ daily: { version: 1, days: { '2026-02-31': [] }, mended: [] } }), 'dated 2026-02-31'],
  [edited({ daily: { version: 1, days: { '2100-02-29': [] }, mended: [] } }), 'dated 2100-02-29'],
  [
    edited({
      daily: { version: 1, days: { '2026-02-28': [{ moves: '9', kept: null }] }, mended: [] },
    }),
    'the daily ten is damaged: daily.days.2026-02-28.0.moves: is not',
  ],
  [
    edited({ strategies: { version: 2, strategies: [{ id: 'Mine' }] } }),
    'strategies.strategies.0: “',
  ],
  [edited({ 'chart:craps': { version: 1 } }), 'chart:craps.texts: is missing.'],
  [edited({ 'strategy-drafts': { version: 2 } }), 'drafts is from a newer version'],
  [edited({ tables: {} }), 'no saved game'],
  [edited({ tables: { roulette: {} } }), '“roulette”'],
  [
    TEXT.replace('"state":"point"', '"state":"won"'),
    '“craps” game cannot be opened: game: has a state',
  ],
])('bad file %# is refused with its cause', async (text, cause) => {
  expect((await open(text)).problem).toContain(cause)
})

test('an export holds every table that has been played', async () => {
  const [exported, tables] = [exportGames(await gamesIn(played())), await gamesIn(played())]
  const saves = tables.flatMap(({ game, tab }) =>
    tab.save ? [[game.id, { ...tab.save, attachment: undefined }]] : [],
  )
  expect([...(await open(exported)).value.saves]).toEqual(saves)
  expect(saves).toHaveLength(2)
})

test('a file over 100 MB is refused unread', async () => {
  const file = { size: 100 * 1024 * 1024 + 1 }
  expect((await openBackup([], [], file)).problem).toContain('100 MB')
})

test('an import undoes play, and is the newest move in another tab', async () => {
  const profile = played()
  const there = await openTab(profile)
  await there.press('round.result')
  const { revision } = there.save
  expect((await restore(profile)).ok).toBe(true)
  await there.send('tabs.changed')
  expect(there.context.notice).toBe('followed')
  expect(there.save).toMatchObject({ revision: revision + 1, game: { state: 'dealt' } })
})

test('an import whose last part does not fit changes nothing, a damaged save included', async () => {
  const profile = newProfile({
    'statehouse:cards': fixture('cards', 'idle'),
    'statehouse:craps': 'oops',
  })
  await gamesIn(profile)
  const before = await everything(profile)
  profile.takes = (value) => !value.text?.includes('strategies')
  expect(
    (await restore(profile, edited({ strategies: JSON.parse(STRATEGIES) }))).problem,
  ).toContain('full')
  expect(await everything(profile)).toEqual(before)
})

test('an import sets a damaged save aside, and never replaces a newer one', async () => {
  const damaged = newProfile({ 'statehouse:cards': 'oops' })
  expect((await restore(damaged)).ok).toBe(true)
  expect(await damaged.all('aside')).toEqual(['oops'])
  const newer = newProfile({ 'statehouse:craps': '{"version":9}' })
  expect((await restore(newer)).problem).toContain('newer version')
  expect(await newer.all('records')).toMatchObject([{ text: '{"version":9}' }])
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

test('the records go into a backup, and come back beside what was made since, however often', async () => {
  const [DAILY, SAVED, , CHARTS] = RECORDS
  const record = (days) => ({ version: 1, days, mended: [] })
  const [first, second] = [[{ moves: '2s', kept: 1 }], [{ moves: '1', kept: null }]]
  const [theirs] = JSON.parse(STRATEGIES).strategies
  const mine = { ...theirs, description: 'Mine' }
  const text = exportGames([], {
    daily: record({ '2028-02-29': first }),
    strategies: { version: 2, strategies: [theirs] },
    'chart:cards': { version: 1, texts: ['theirs'] },
  })
  const profile = newProfile({
    'statehouse:daily': JSON.stringify(record({ '2026-11-04': second })),
    'statehouse:strategies': JSON.stringify({ version: 2, strategies: [mine] }),
    'statehouse:chart:cards': 'mine',
  })
  expect([(await restore(profile, text)).ok, (await restore(profile, text)).ok]).toEqual([
    true,
    true,
  ])
  expect(await recordIn(profile, DAILY)).toEqual(
    record({ '2028-02-29': first, '2026-11-04': second }),
  )
  expect((await recordIn(profile, SAVED)).strategies).toEqual([
    mine,
    { ...theirs, id: `${theirs.id} 2` },
  ])
  expect((await recordIn(profile, CHARTS)).texts).toEqual(['theirs', 'mine'])
  expect((await open(text.replace('2s', '22s'))).problem).toContain('daily ten is damaged')
})

test('a draft that the editor would not keep is left out of an import, which says so', async () => {
  const drafts = (...lengths) => ({
    'chart:cards': { version: 1, texts: lengths.map((length) => 'x'.repeat(length)) },
  })
  const why = 'A draft in “chart:cards” is over the limit of 50,000 characters, and cannot be kept.'
  const { saves, records, leftOut } = (await open(edited(drafts(50_001, 50_000)))).value
  expect([saves.size, [...records.values()], leftOut]).toEqual([
    2,
    [drafts(50_000)['chart:cards']],
    [why],
  ])
  expect((await open(edited({ tables: {}, ...drafts(50_001) }))).problem).toBe(why)
})
