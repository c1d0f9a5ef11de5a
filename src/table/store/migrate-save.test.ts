import { openDB } from 'idb'
import { describe, expect, test } from 'vitest'
import { fixture, FIXTURES } from '../../../test-support/fixtures'
import { bet } from '../../../test-support/play'
import { newProfile } from '../../../test-support/profile'
import { openTab, RULES } from '../../../test-support/tables'
import { readBackup } from '../backup-format'
import { readSave } from '../read-save'
import { migrateSave } from './migrate-save'

const KEY = 'statehouse:cards'
const ROUND = [bet('1'), 'round.start', 'round.result']

/** A save as release 0.2 wrote it, known by its revision. */
function earlier(revision, writers = [['tab', revision]]) {
  return JSON.stringify({ ...JSON.parse(fixture('cards', 'evaluated', 2)), revision, writers })
}
const versionOne = (revision) =>
  JSON.stringify({ ...JSON.parse(fixture('cards', 'evaluated')), revision })

async function profileWith(local, copy) {
  const profile = newProfile(local ? { [KEY]: local } : {})
  if (!copy) return profile
  const copies = await openDB('statehouse', 1, {
    upgrade: (empty) => empty.createObjectStore('saves'),
  })
  await copies.put('saves', copy, 'cards')
  return profile
}

test.each(FIXTURES)('$id in $state, version $version, is moved whole', async ({ id, text }) => {
  const profile = newProfile({ [`statehouse:${id}`]: text })
  await openTab(profile, id)
  profile.local.clear()
  expect((await openTab(profile, id)).save).toEqual({
    ...readSave(RULES[id], text).value,
    attachment: null,
  })
})

test.each([
  ['only the copy reached the disk', null, earlier(9), 9, 0],
  ['the copy is ahead', earlier(7), earlier(9), 9, 0],
  ['the copy is ahead of version 1', versionOne(7), earlier(9), 9, 0],
  ['the copy is behind', earlier(9), earlier(7), 9, 0],
  ['the copy is another game', earlier(7), earlier(9, [['other', 9]]), 7, 1],
  ['the copy is damaged', earlier(7), '{"torn', 7, 1],
  ['localStorage is damaged', '{"torn', earlier(9), 9, 1],
])(
  'when %s, the latest game opens and nothing is lost',
  async (_, local, copy, revision, aside) => {
    const profile = await profileWith(local, copy)
    for (let visit = 0; visit < 2; visit++) {
      const tab = await openTab(profile)
      expect([tab.save.revision, tab.context.notice, (await profile.all('aside')).length]).toEqual([
        revision,
        'resumed',
        aside,
      ])
    }
  },
)

test('what was typed comes too', async () => {
  const tab = await openTab(newProfile({ [KEY]: earlier(7), [`${KEY}:typed`]: '42' }))
  expect(tab.game.context.betText).toBe('42')
})

test('a move that fails half way leaves nothing; the game opens all the same, and is moved next time', async () => {
  const profile = await profileWith(earlier(7))
  profile.takes = (value) => !value.checksums
  const tab = await openTab(profile)
  expect([tab.save.revision, tab.storage, await profile.all('rounds')]).toEqual([7, 'full', []])
  profile.takes = () => true
  expect([(await openTab(profile)).storage, (await profile.all('rounds')).length]).toEqual([
    'saving',
    tab.ledger.history.length,
  ])
})

describe.each([
  ['0.2', earlier],
  ['0.1', versionOne],
])('with a tab of %s still open', (_, at) => {
  test('this game stands, and each later game of its own becomes a backup, but none that a crash took back', async () => {
    const profile = await profileWith(at(7))
    const tab = await openTab(profile)
    for (const revision of [9, 9, 8, 21]) {
      profile.local.set(KEY, at(revision))
      await tab.send('tabs.changed')
      await migrateSave(profile.connect(), 'cards')
    }
    expect([tab.save.revision, (await openTab(profile)).save.revision]).toEqual([7, 7])
    const backups = (await profile.all('aside')).map((text) =>
      readBackup(new Map([['cards', RULES.cards]]), [], text),
    )
    expect(backups.map(({ value }) => value.saves.get('cards').revision)).toEqual([9, 21])
  })

  test('a file that the player deletes does not come back', async () => {
    const profile = await profileWith(at(7))
    await (await openTab(profile)).press(...ROUND)
    profile.local.set(KEY, at(9)).set(`${KEY}:damaged:1`, '{"torn')
    const database = profile.connect()
    await migrateSave(database, 'cards')
    const names = await database.asideNames()
    for (const key of names) await database.write({ store: 'aside', key })
    await migrateSave(database, 'cards')
    expect([names.length, await database.asideNames()]).toEqual([2, []])
  })
})
