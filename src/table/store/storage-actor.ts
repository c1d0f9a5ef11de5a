import { fromCallback, type CallbackActorLogic, type EventObject } from 'xstate'
import { EMPTY_LEDGER } from '../../core/ledger'
import type { Game } from '../../games/game'
import type { SaveRules } from '../read-save'
import { dataOf, type Save } from '../save'
import type { StorageCommand, StorageReport } from '../storage-events'
import { setAside, troubleIn, type Database } from './database'
import { earlierCopy, earlierText } from './earlier-stores'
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

/**
 * A game's storage. Each move is posted at once, on top of the last that this tab knows of, and
 * then read back to see whether it stood. It rejects if there is a save and its reader cannot be fetched.
 */
export async function storageFor(game: Game, database: Database): Promise<Storage> {
  const { id } = game
  const [stamp, copy] = await database
    .update(async (all) => (await catchUp(all, id, () => false))[0].stamp)
    .then(async (stored) => [stored, await earlierCopy(id)])
    .catch(() => [null, null])
  const hasEarlier = [
    copy,
    ...['', ':typed', ':damaged:1'].map((part) => earlierText(id + part)),
  ].some((text) => text !== null)
  let reader = stamp !== null || hasEarlier ? await loadReader(game) : undefined

  const storage = fromCallback<StorageCommand>(({ receive, sendBack }) => {
    const report: (event: StorageReport) => void = sendBack
    /** The version last seen in storage, and then this tab's writes since. */
    let line = [NOTHING]
    /** The write of the game in hand, until it is known to have stood. */
    let awaited: string | undefined
    /** The bet field's text, until it is stored. */
    let typed: string | undefined
    /** The earlier release's text, as it was last taken up. */
    let migrated: string | null | undefined = hasEarlier ? undefined : null
    let isImport = false
    let latest = Promise.resolve()
    let looks = 0
    const tip = (): Version => line.at(-1) ?? NOTHING

    function fail(error: unknown): void {
      const trouble = troubleIn(error)
      const fault = {
        kind: 'newer',
        cause: 'a newer version of Statehouse wrote it',
        text: '',
      } as const
      report(trouble === 'newer' ? { type: 'save.newer', fault } : { type: `storage.${trouble}` })
    }

    function take(stamp: string | null, text: string): void {
      const save = reader?.read(text)
      if (!save) return
      line = [{ stamp, ledger: save.ok && stamp !== null ? save.value.ledger : EMPTY_LEDGER }]
      if (!save.ok)
        return report({ type: `save.${save.problem.kind}`, fault: { ...save.problem, text } })
      report({ type: 'save.found', save: save.value, isImport })
      // Typing is never dropped: it goes into the game that was found.
      if (typed !== undefined) report({ type: 'typing.found', text: typed })
    }

    function compare({ stamp, stamps, text }: Found): void {
      if (awaited && stamps.includes(awaited)) report({ type: 'save.written' })
      awaited = undefined
      if (stamp === tip().stamp) line = [tip()]
      else if (text !== undefined) take(stamp, text)
      else {
        line = [line.find((version) => version.stamp === stamp) ?? NOTHING]
        report({ type: 'save.missing' })
      }
      isImport = false
      typed = undefined
    }

    async function lookNow(turn: number): Promise<void> {
      const isOwn = (stamp: string): boolean => line.some((version) => version.stamp === stamp)
      const found = await database.read((all) => catchUp(all, id, (stamp) => !isOwn(stamp)))
      if (found.text !== undefined) reader ??= await loadReader(game)
      // Whatever began meanwhile will look again.
      if (turn === looks) compare(found)
    }

    function look(): Promise<void> {
      return (latest = lookNow(++looks).catch(fail))
    }

    /** Says whether a game was set aside. It throws if what an earlier release stored cannot be taken up. */
    async function migrate(): Promise<boolean> {
      const text = earlierText(id)
      if (text === migrated) return false
      const hasForked = await (reader ??= await loadReader(game)).migrate(database, id)
      migrated = text
      return hasForked
    }

    async function follow(): Promise<void> {
      const [migration] = await Promise.allSettled([migrate()])
      for (let waited = look(); ; waited = latest) {
        await waited
        if (waited === latest) break
      }
      if (migration.status === 'fulfilled')
        return migration.value ? report({ type: 'save.forked' }) : undefined
      // With no room to move it, the earlier save is still played on from.
      const earlier = earlierText(id) ?? copy ?? null
      if (earlier !== null && line[0] === NOTHING && line.length === 1) take(null, earlier)
      fail(migration.reason)
    }

    function write(save: Save): void {
      const move = moveFrom(tip(), save.ledger, dataOf(game.save, save))
      const version = { stamp: move.stamp, ledger: save.ledger }
      line.push(version)
      ;[awaited, typed] = [move.stamp, undefined]
      looks += 1
      database
        .post(id, move)
        .then(
          () => database.announce(id),
          (error: unknown) => {
            // The next move must carry this one's changes too.
            if (line.includes(version)) line = line.slice(0, line.indexOf(version))
            fail(error)
          },
        )
        .then(look)
    }

    function keepTyping(text: string): void {
      const { stamp } = tip()
      typed = text
      looks += 1
      database
        .update(
          async (all) => void (await Promise.all([putTyped(all, id, text, stamp), all.commit()])),
        )
        .catch(fail)
        .then(look)
    }

    async function discard(): Promise<void> {
      const { stamp } = tip()
      await database.update(async (all) => {
        const stored = await wholeSave(all, id)
        if (stored.stamp !== stamp || stored.text === undefined) return
        await setAside(all, id, stored.text)
        await replaceSave(all, id, null)
      })
      if (stamp === null) throw new Error('It has not been migrated')
      await look()
      database.announce(id)
    }

    async function open(): Promise<void> {
      await follow()
      const text = await database
        .update((all) => typedAfter(all, id, tip().stamp))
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
