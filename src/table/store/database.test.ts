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
  expect(JSON.parse(exportGames(tables, records))).toEqual(backup)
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
