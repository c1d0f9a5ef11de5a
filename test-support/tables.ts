import { waitFor } from 'xstate'
import { GAMES } from '../src/games'
import { loadGame } from '../src/games/load'
import { openTable } from '../src/table/open-table'
import { loadSaveRules, storageFor } from '../src/table/store/storage-actor'
import { GENERATOR } from './play'

/** Every game, by its id. */
export const MODULES = Object.fromEntries(
  await Promise.all(GAMES.map(async ({ id }) => [id, await loadGame(id)])),
)

/** Every game's format and schema together, by its id. */
export const RULES = Object.fromEntries(
  await Promise.all(
    Object.values(MODULES).map(async (game) => [game.id, await loadSaveRules(game)]),
  ),
)

/** One tab's table in a profile; with a `practice` input, a practice table. Its getters read it as it is now. */
export async function openTab(profile, id = 'cards', practice, game = MODULES[id]) {
  const storage = practice ? undefined : await storageFor(game, profile.connect())
  const table = openTable(
    game,
    practice ? { input: practice } : { storage, input: { generator: GENERATOR } },
  )
  await waitFor(table.machine, (now) => now.matches({ game: 'playing' }))
  await profile?.settle()
  return {
    id,
    table,
    rules: await loadSaveRules(game),
    /** Sends the table's two machines an event. Like `press`, it acts at once, and resolves when storage has answered. */
    send(type, more) {
      for (const actor of [table.machine, table.saving]) actor.send({ type, ...more })
      return profile?.settle()
    },
    press(...events) {
      for (const event of events) table.send(typeof event === 'string' ? { type: event } : event)
      return profile?.settle()
    },
    get value() {
      return { ...table.machine.getSnapshot().value, storage: table.saving.getSnapshot().value }
    },
    /** The leaf of the saving machine. */
    get storage() {
      const [state] = Object.values(this.value.storage['in-use'])
      return typeof state === 'string' ? state : Object.keys(state)[0]
    },
    get context() {
      return { ...table.machine.getSnapshot().context, ...table.saving.getSnapshot().context }
    },
    get game() {
      return table.actor.value.getSnapshot()
    },
    get ledger() {
      return table.ledger.value
    },
    get timeline() {
      return table.timeline.value
    },
    get save() {
      return this.context.save
    },
  }
}
