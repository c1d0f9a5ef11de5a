import { createActor, waitFor } from 'xstate'
import { tableMachine } from '../machines/table'
import { GENERATOR } from './play'
import { GAMES } from '../src/games'
import { loadGame } from '../src/games/load'
import { loadExtras } from '../src/games/load-extras'
import { loadSaveRules, newWriter } from '../src/table/browser-storage'
import { readerFor } from '../src/table/reader'
import { gameActor } from '../src/table/game-actor'
import { SaveSlot } from '../src/table/save-slot'
import { storageActor } from '../src/table/storage-actor'
import { latestStep, saveOf } from '../src/table/table-context'

/** Every game with its extras, by its id. */
export const MODULES = Object.fromEntries(
  await Promise.all(
    GAMES.map(async ({ id }) => [id, { ...(await loadGame(id)), ...(await loadExtras({ id })) }]),
  ),
)

/** Every game's format and schema together, by its id. */
export const RULES = Object.fromEntries(
  await Promise.all(
    Object.values(MODULES).map(async (game) => [game.id, await loadSaveRules(game)]),
  ),
)

/** One tab's table on a store; with a `practice` input, a practice table. Its getters read it as it is now. */
export async function openTab(store, id = 'cards', practice) {
  const [{ chart, questionFor }, rules] = [MODULES[id], RULES[id]]
  const slot = new SaveSlot(id, () => store)
  const game = gameActor(chart, () => practice ?? { generator: GENERATOR })
  const storage = storageActor({
    slot,
    format: rules,
    newWriter,
    loadReader: (recovers) =>
      readerFor(rules, slot, recovers && (async () => store.copies.get(id))),
    writeCopy: async (text) => void store.copies.set(id, text),
  })
  const logic = tableMachine.provide({ actors: { game, storage } })
  const actor = createActor(logic, { input: { id, isPractice: Boolean(practice), questionFor } })
  await waitFor(actor.start(), ({ context }) => context.timeline.length > 0)
  return {
    id,
    actor,
    slot,
    rules,
    send: (type, more) => actor.send({ type, ...more }),
    press(...events) {
      for (const event of events)
        actor.send({ type: 'press', event: typeof event === 'string' ? { type: event } : event })
    },
    get value() {
      return actor.getSnapshot().value
    },
    /** The leaf of the storage region. */
    get storage() {
      return Object.values(this.value.storage['in-use'])[0]
    },
    get context() {
      return actor.getSnapshot().context
    },
    get game() {
      return latestStep(this.context).snapshot
    },
    get save() {
      return saveOf(this.context)
    },
  }
}
