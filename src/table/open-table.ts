import { fromCallback, type ActorRefFromLogic } from 'xstate'
import { findTable, type appMachine } from '../../machines/app'
import { tableMachine, type TableActor } from '../../machines/table'
import type { Game } from '../games/game'
import { hasSave, storageFor } from './browser-storage'
import { gameActor } from './game-actor'
import { storageActor } from './storage-actor'

/** The root actor, typed so that a misspelt event does not compile. */
export type AppActor = ActorRefFromLogic<typeof appMachine>

/** Makes a practice game's input from a generator, afresh for each Restart. */
export type PracticeSetup = () => object

/** Sends `tabs.changed` whenever storage may have changed, until what it returns is called. */
export function onOtherTabs(send: (event: { type: 'tabs.changed' }) => void): () => void {
  const listening = new AbortController()
  // A page that the browser froze or cached hears no storage event, so it also looks on waking.
  for (const type of ['storage', 'pageshow', 'visibilitychange'])
    addEventListener(type, () => send({ type: 'tabs.changed' }), { signal: listening.signal })
  return () => listening.abort()
}

/** The app's table for a saved game, or with `practice` for a link. It is started if need be. */
export function openTable(app: AppActor, game: Game, practice?: PracticeSetup): TableActor {
  const setUp: PracticeSetup = practice ?? (() => ({}))
  const logic = tableMachine.provide({
    actors: {
      game: gameActor(game.chart, setUp),
      storage: storageActor(storageFor(game)),
      otherTabs: fromCallback(({ sendBack }) => onOtherTabs(sendBack)),
    },
  })
  const input = { id: game.id, isPractice: Boolean(practice), questionFor: game.questionFor }
  app.send({ type: 'table.open', logic, input })
  const table = findTable(app.getSnapshot().context, input)
  if (!table) throw new Error(`The ${game.id} table did not open`)
  return table
}

/** Opens a saved game's table, and waits until its save has been read. */
export async function openSavedTable(app: AppActor, game: Game): Promise<TableActor> {
  // A reader that cannot be fetched fails here, where that can be said, and not as a lost game.
  if (hasSave(game)) await storageFor(game).loadReader(false)
  const table = openTable(app, game)
  return new Promise((resolve, reject) => {
    const check = (): void => {
      if (table.getSnapshot().context.timeline.length === 0) return
      subscription.unsubscribe()
      resolve(table)
    }
    const subscription = table.subscribe(check, reject)
    check()
  })
}

/** The saved games' tables that have been opened in this visit. */
export function savedTables(app: AppActor): TableActor[] {
  return Object.values(app.getSnapshot().context.saved).filter((table) => table !== undefined)
}
