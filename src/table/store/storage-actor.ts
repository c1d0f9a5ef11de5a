import { fromCallback, fromPromise, type CallbackActorLogic, type EventObject } from 'xstate'
import { storageMachine } from '../../../machines/storage'
import { fail, ok } from '../../core/result'
import type { Game } from '../../games/game'
import type { SaveRules } from '../read-save'
import type { Finding, StorageTrouble, WriteOrder, WriteReport } from '../storage-events'
import { setAside, type Contents, type StoredSummary } from './contents'
import { randomName, troubleIn, type Database, type Read } from './database'
import { earlierCopy, earlierText, mayHaveEarlierSave } from './earlier-stores'
import { applyInbox, keepTyped, moveFrom, removeSave, stampOf } from './saves'
import { textOf, tidySave, typedAfter } from './saves'

/** What connects a saved game's saving machine to the database: its two actors, and this tab's name. */
export interface Storage {
  actors: { storage: typeof storageMachine; otherTabs: CallbackActorLogic<EventObject> }
  tab: string
}

/** The parts that read a stored save. A first visit has nothing to read, and so does without them. */
interface Reader {
  read(text: string, attachment?: string | null): Finding['save']
  migrate(database: Database, id: string): Promise<void>
}

/** How long a table waits to learn whether it needs the reader, in milliseconds, before fetching it anyway. */
const PEEK_MS = 1000

/** All that is needed to read a game's saves. */
export async function loadSaveRules(game: Game): Promise<SaveRules> {
  return { chart: game.chart, ...game.save, ...(await game.loadSaveSchema()).schema }
}

async function loadReader(game: Game): Promise<Reader> {
  const [{ readSave }, { migrateSave }, rules] = await Promise.all([
    import('../read-save'),
    import('./migrate-save'),
    loadSaveRules(game),
  ])
  return {
    read(text, attachment) {
      const save = readSave(rules, text)
      return save.ok ? ok({ ...save.value, attachment }) : fail({ ...save.problem, text })
    },
    migrate: migrateSave,
  }
}

/** Whether a table has anything stored. If storage fails, the first real read says so. */
function mayHaveSave(database: Database, id: string): Promise<boolean> {
  return new Promise((resolve) => {
    setTimeout(resolve, PEEK_MS, true)
    database
      .outline(id)
      .then(([outline]) => applyInbox(outline).head !== undefined || mayHaveEarlierSave(id))
      .then(resolve, () => resolve(false))
  })
}

function troubleOf(error: unknown): StorageTrouble {
  const trouble = troubleIn(error)
  if (trouble !== 'newer') return { type: `storage.${trouble}` }
  const cause = 'a newer version of Statehouse wrote it'
  return { type: 'save.newer', fault: { kind: 'newer', cause, text: '' } }
}

/** The storage machine takes an actor's failure as the report to pass on. */
function throwTrouble(error: unknown): never {
  throw troubleOf(error)
}

function stampsIn(outline: StoredSummary): Finding {
  const { head } = applyInbox(outline)
  return { stamp: stampOf(head), stamps: head?.stamps ?? [] }
}

/** If there is no room, or another tab got in first, the moves stay in the inbox, where they are as safe. */
function tidy([outline, rewrite]: Read<StoredSummary>): void {
  rewrite(tidySave(outline)).catch(() => {})
}

/** Connects a game to the database. It rejects if there is a save and its reader cannot be fetched. */
export async function storageFor(game: Game, database: Database): Promise<Storage> {
  const { id } = game
  if (await mayHaveSave(database, id)) await loadReader(game)

  async function findingIn(contents: Contents): Promise<Finding> {
    const [text, { head }] = [textOf(contents), applyInbox(contents)]
    if (text === undefined) return stampsIn(contents)
    return { ...stampsIn(contents), save: (await loadReader(game)).read(text, head?.attachment) }
  }

  async function open(): Promise<Finding> {
    let read = await database.contents(id)
    if (!applyInbox(read[0]).head && (await mayHaveEarlierSave(id))) {
      const reader = await loadReader(game)
      try {
        await reader.migrate(database, id)
      } catch (error) {
        // With no room to move it, the earlier save is still played on from.
        const text = earlierText(id) ?? (await earlierCopy(id))
        const save = text === null ? undefined : reader.read(text)
        return { stamp: null, stamps: [], save, trouble: troubleOf(error) }
      }
      read = await database.contents(id)
    }
    tidy(read)
    const finding = await findingIn(read[0])
    return { ...finding, typed: typedAfter(read[0], finding.stamp) }
  }

  /** Only the tab that made a move tidies it, so that tabs do not all race to. */
  async function read(known: (string | null)[], tidies: boolean): Promise<Finding> {
    const found = await database.outline(id)
    if (tidies) tidy(found)
    const finding = stampsIn(found[0])
    return known.includes(finding.stamp) ? finding : findingIn((await database.contents(id))[0])
  }

  async function discard(stamp: string | null): Promise<void> {
    if (stamp === null) throw new Error('It is still in an earlier release’s storage')
    await database.update([id], (contents) => {
      const text = stampsIn(contents).stamp === stamp ? textOf(contents) : undefined
      return text === undefined ? [] : [...setAside(contents, [text]), ...removeSave(contents)]
    })
    database.announce(id)
  }

  function write(order: WriteOrder): Promise<WriteReport> {
    const [stamp, written] =
      order.type === 'save'
        ? [order.stamp, database.post(id, moveFrom(order, game.save))]
        : [undefined, database.write(keepTyped(id, order.text, order.after))]
    return written.then(
      () => ({ type: 'write.done' }),
      (error: unknown) => ({ type: 'write.failed', stamp, trouble: troubleOf(error) }),
    )
  }

  const storage = storageMachine.provide({
    actors: {
      writer: fromCallback(({ receive, sendBack }) =>
        receive((order) => void write(order).then(sendBack)),
      ),
      open: fromPromise(() => open().catch(throwTrouble)),
      read: fromPromise(({ input }) => read(input.known, input.hasWritten).catch(throwTrouble)),
      setAside: fromPromise(({ input }) => discard(input.stamp)),
    },
  })
  const otherTabs = fromCallback(({ sendBack }) =>
    database.watch(id, (news) => sendBack({ type: news === 'woke' ? 'tab.woke' : 'tabs.changed' })),
  )
  return { actors: { storage, otherTabs }, tab: randomName() }
}
