import { waitFor } from 'xstate'
import { GAMES } from '../src/games'
import { loadGame } from '../src/games/load'
import { loadSaveRules, newWriter } from '../src/table/browser-storage'
import { openTable } from '../src/table/open-table'
import { readerFor } from '../src/table/reader'
import { SaveSlot } from '../src/table/save-slot'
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

/** One tab's table on a store; with a `practice` input, a practice table. Its getters read it as it is now. */
export async function openTab(store, id = 'cards', practice, game = MODULES[id]) {
  const rules = await loadSaveRules(game)
  const slot = new SaveSlot(id, () => store)
  const storage = {
    slot,
    format: rules,
    newWriter,
    watch: () => () => {},
    loadReader: (recovers) =>
      readerFor(rules, slot, recovers && (async () => store.copies.get(id))),
    writeCopy: async (text) => void store.copies.set(id, text),
  }
  const table = openTable(
    game,
    practice ? { input: practice } : { storage, input: { generator: GENERATOR } },
  )
  await waitFor(table.machine, (now) => now.matches({ game: 'playing' }))
  return {
    id,
    table,
    slot,
    rules,
    send: (type, more) => table.machine.send({ type, ...more }),
    press(...events) {
      for (const event of events) table.send(typeof event === 'string' ? { type: event } : event)
    },
    get value() {
      return table.machine.getSnapshot().value
    },
    /** The leaf of the storage region. */
    get storage() {
      return Object.values(this.value.storage['in-use'])[0]
    },
    get context() {
      return table.machine.getSnapshot().context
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
