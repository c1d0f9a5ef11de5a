import { readFileSync } from 'node:fs'
import { openDB } from 'idb'
import { expect, test } from 'vitest'
import { newProfile } from '../../../test-support/profile'
import { MODULES, openTab } from '../../../test-support/tables'
import { RECORDS } from '../../shell/records'
import { exportGames } from '../export-games'
import { keepRecord } from './records'

const { stores, backup } = JSON.parse(
  readFileSync('src/table/store/fixtures/database-v1.json', 'utf8'),
)

/** The database as version 1 left it, with the casino's last two moves still in the inbox. */
async function versionOne() {
  const profile = newProfile()
  const database = await openDB('statehouse-player', 1, {
    upgrade(empty) {
      for (const name of ['records', 'rounds', 'aside', 'taken']) empty.createObjectStore(name)
      empty.createObjectStore('inbox', { autoIncrement: true }).createIndex('id', 'id')
    },
  })
  for (const [name, entries] of Object.entries(stores))
    for (const [key, value] of entries) await database.put(name, value, key)
  database.close()
  return profile
}

test('version 1 of the database gives the backup that it gave then', async () => {
  const profile = await versionOne()
  const [tables, records] = [[], {}]
  for (const id of Object.keys(MODULES)) tables.push((await openTab(profile, id)).table)
  for (const format of RECORDS.filter(({ id }) => id in backup)) {
    const kept = keepRecord(profile.connect(), format)
    await kept.refresh()
    records[format.id] = kept.value.value
  }
  const strategies = { ...backup.strategies, version: 3, keys: {} }
  expect(JSON.parse(exportGames(tables, records))).toEqual({ ...backup, strategies })
  expect(await profile.all('inbox')).toEqual([])
})

test('version 1 of the database keeps what was typed, and what was set aside', async () => {
  const profile = await versionOne()
  expect((await openTab(profile, 'cards')).game.context.betText).toBe('7')
  expect(await profile.all('aside')).toEqual([stores.aside[0][1]])
})

test('moves that are posted again after a reload are played once', async () => {
  const profile = await versionOne()
  for (const [, { id, change }] of stores.inbox) await profile.connect().post(id, change)
  const { table } = await openTab(profile, 'casino-craps')
  expect(JSON.parse(exportGames([table])).tables['casino-craps']).toEqual(
    backup.tables['casino-craps'],
  )
})

test.each([
  [0, 1],
  [0, 100],
  [7, 250],
  [99, 1],
  [99, 101],
  [100, 100],
])('after %i rewrites, one that has missed %i more writes nothing', async (before, missed) => {
  const profile = newProfile()
  const database = profile.connect()
  const put = (text) => [{ store: 'records', key: 'daily', value: { text } }]
  async function rewrite(count) {
    for (let made = 1; made <= count; made++) await database.update(['daily'], () => put(`${made}`))
  }
  await rewrite(before)
  const [, rewriteLate] = await profile.connect().outline('daily')
  await rewrite(missed)
  await expect(rewriteLate(put('stale'))).rejects.toThrow()
  expect(await profile.all('records')).toEqual([{ text: `${missed}` }])
  expect((await profile.all('taken')).length).toBeLessThan(100)
})

test('updates that are made at once in several tabs are each planned on the one before', async () => {
  const profile = newProfile()
  const count = ({ id, stored }) => [
    { store: 'records', key: id, value: { text: `${Number(stored?.text ?? 0) + 1}` } },
  ]
  await Promise.all([1, 2, 3].map(() => profile.connect().update(['a', 'b'], count)))
  expect(await profile.all('records')).toEqual([{ text: '3' }, { text: '3' }])
})
