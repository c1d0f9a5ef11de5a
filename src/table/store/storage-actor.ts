import { fromCallback, type CallbackActorLogic, type EventObject } from 'xstate'
import { EMPTY_LEDGER } from '../../core/ledger'
import type { Game } from '../../games/game'
import type { SaveRules } from '../read-save'
import { dataOf, type Save } from '../save'
import type { StorageCommand, StorageReport } from '../storage-events'
import { setAside, troubleIn, type Database } from './database'
import { earlierCopy, earlierText, hasEarlierText } from './earlier-stores'
import { catchUp, moveFrom, putTyped, replaceSave, typedAfter, wholeSave } from './saves'
import type { Found, Version } from './saves'

const NOTHING: Version = { stamp: null, ledger: EMPTY_LEDGER }

/** The table machine's two actors. */
export interface Storage {
  storage: CallbackActorLogic<StorageCommand>
  otherTabs: CallbackActorLogic<EventObject>
}

/** All that is needed to read a game's saves. */
export async function loadSaveRules(game: Game): Promise<SaveRules> {
  return { chart: game.chart, ...game.save, ...(await game.loadSaveSchema()).schema }
}

/** A first visit has nothing to read, and so does without this. */
async function loadReader(game: Game): Promise<{
  read(text: string): ReturnType<typeof import('../read-save').readSave>
  migrate: typeof import('./migrate-save').migrateSave
}> {
  const [{ readSave }, { migrateSave }, rules] = await Promise.all([
    import('../read-save'),
    import('./migrate-save'),
    loadSaveRules(game),
  ])
  return { read: (text) => readSave(rules, text), migrate: migrateSave }
}

/** Whether there is a save, and an earlier release's copy of one. A failure is reported by the first real read. */
async function peek(
  database: Database,
  id: string,
): Promise<{ hasSave: boolean; copy: string | null }> {
  try {
    const [{ stamp }] = await database.update((all) => catchUp(all, id, () => false))
    return { hasSave: stamp !== null, copy: await earlierCopy(id) }
  } catch {
    return { hasSave: false, copy: null }
  }
}

function reportOf(error: unknown): StorageReport {
  const trouble = troubleIn(error)
  if (trouble !== 'newer') return { type: `storage.${trouble}` }
  const cause = 'a newer version of Statehouse wrote it'
  return { type: 'save.newer', fault: { kind: 'newer', cause, text: '' } }
}

/**
 * A game's storage. Each move is posted at once, on top of the last that this tab knows of, and
 * then read back to see whether it stood. It rejects if there is a save and its reader cannot be fetched.
 */
export async function storageFor(game: Game, database: Database): Promise<Storage> {
  const { id } = game
  const { hasSave, copy } = await peek(database, id)
  const hasEarlier = copy !== null || hasEarlierText(id)
  let reader = hasSave || hasEarlier ? await loadReader(game) : undefined

  const storage = fromCallback<StorageCommand>(({ receive, sendBack }) => {
    const report: (event: StorageReport) => void = sendBack
    /** The version last seen in storage, and then this tab's writes since. */
    let versions = [NOTHING]
    /** The write of the game in hand, until it is known to have stood. */
    let awaited: string | undefined
    /** The bet field's text, until it is stored. */
    let typed: string | undefined
    /** The earlier release's text, as it was last taken up. */
    let migrated: string | null | undefined = hasEarlier ? undefined : null
    let isImport = false
    let latestRead = Promise.resolve()
    /** Counts the reads and writes begun. A read that another has overtaken is out of date, and is ignored. */
    let begun = 0
    const newest = (): Version => versions.at(-1) ?? NOTHING
    const fail = (error: unknown): void => report(reportOf(error))

    /** Hands the table a save that this tab did not write. */
    function adopt(stamp: string | null, text: string): void {
      const save = reader?.read(text)
      if (!save) return
      versions = [{ stamp, ledger: save.ok && stamp !== null ? save.value.ledger : EMPTY_LEDGER }]
      if (!save.ok)
        return report({ type: `save.${save.problem.kind}`, fault: { ...save.problem, text } })
      report({ type: 'save.found', save: save.value, isImport })
      // Typing is never dropped: it goes into the game that was found.
      if (typed !== undefined) report({ type: 'typing.found', text: typed })
    }

    /** Tells the table whether its last move stood, and of anything else that is stored. */
    function compare({ stamp, stamps, text }: Found): void {
      if (awaited && stamps.includes(awaited)) report({ type: 'save.written' })
      awaited = undefined
      if (stamp === newest().stamp) versions = [newest()]
      else if (text !== undefined) adopt(stamp, text)
      else {
        versions = [versions.find((version) => version.stamp === stamp) ?? NOTHING]
        report({ type: 'save.missing' })
      }
      isImport = false
      typed = undefined
    }

    async function readAndCompare(): Promise<void> {
      const turn = ++begun
      const isForeign = (stamp: string): boolean =>
        versions.every((version) => version.stamp !== stamp)
      const found = await database.read((all) => catchUp(all, id, isForeign))
      if (found.text !== undefined) reader ??= await loadReader(game)
      if (turn === begun) compare(found)
    }

    function read(): Promise<void> {
      latestRead = readAndCompare().catch(fail)
      return latestRead
    }

    /** Reads, and waits too for any read that overtakes this one. */
    async function readToTheEnd(): Promise<void> {
      let waited = read()
      await waited
      while (waited !== latestRead) await (waited = latestRead)
    }

    /** Says whether a game was set aside. It throws if what an earlier release stored cannot be taken up. */
    async function migrate(): Promise<boolean> {
      const text = earlierText(id)
      if (text === migrated) return false
      reader ??= await loadReader(game)
      const hasForked = await reader.migrate(database, id)
      migrated = text
      return hasForked
    }

    /** Catches up with other tabs, of this release or an earlier one. */
    async function follow(): Promise<void> {
      const [migration] = await Promise.allSettled([migrate()])
      await readToTheEnd()
      if (migration.status === 'fulfilled') {
        if (migration.value) report({ type: 'save.forked' })
        return
      }
      // With no room to move it, the earlier save is still played on from.
      const earlier = earlierText(id) ?? copy ?? null
      if (earlier !== null && newest() === NOTHING) adopt(null, earlier)
      fail(migration.reason)
    }

    function write(save: Save): void {
      const move = moveFrom(newest(), save.ledger, dataOf(game.save, save))
      const version = { stamp: move.stamp, ledger: save.ledger }
      versions.push(version)
      awaited = move.stamp
      typed = undefined
      begun += 1
      database
        .post(id, move)
        .then(
          () => database.announce(id),
          (error: unknown) => {
            // The next move must carry this one's changes too.
            if (versions.includes(version)) versions = versions.slice(0, versions.indexOf(version))
            fail(error)
          },
        )
        .then(read)
    }

    function keepTyping(text: string): void {
      const { stamp } = newest()
      typed = text
      begun += 1
      database
        .update(
          async (all) => void (await Promise.all([putTyped(all, id, text, stamp), all.commit()])),
        )
        .catch(fail)
        .then(read)
    }

    async function discard(): Promise<void> {
      const { stamp } = newest()
      await database.update(async (all) => {
        const stored = await wholeSave(all, id)
        if (stored.stamp !== stamp || stored.text === undefined) return
        await setAside(all, id, stored.text)
        await replaceSave(all, id, null)
      })
      if (stamp === null) throw new Error('It has not been migrated')
      await read()
      database.announce(id)
    }

    async function open(): Promise<void> {
      await follow()
      const text = await database
        .update((all) => typedAfter(all, id, newest().stamp))
        .catch(() => undefined)
      report({ type: 'storage.opened' })
      if (text !== undefined) report({ type: 'typing.found', text })
    }

    receive((command) => {
      switch (command.type) {
        case 'read':
          isImport ||= command.isImport
          return follow()
        case 'write':
          return write(command.save)
        case 'keep-typing':
          return keepTyping(command.text)
        case 'set-aside':
          return discard().catch(() => report({ type: 'storage.full' }))
      }
    })
    void open()
  })
  const otherTabs = fromCallback(({ sendBack }) =>
    database.watch(id, () => sendBack({ type: 'tabs.changed' })),
  )
  return { storage, otherTabs }
}
