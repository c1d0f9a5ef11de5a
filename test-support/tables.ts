import { createActor } from 'xstate'
import { tableMachine } from '../machines/table'
import { DEMO_GENERATOR } from '../src/core/random'
import { GAMES } from '../src/games'
import { loadGame } from '../src/games/load'
import { gameActor } from '../src/table/game-actor'
import { SaveSlot } from '../src/table/save-slot'
import { storageActor } from '../src/table/storage-actor'
import { latestStep, saveOf } from '../src/table/table-context'

/** Every game's module, by its id. */
export const MODULES = Object.fromEntries(
  await Promise.all(GAMES.map(async ({ id }) => [id, await loadGame(id)])),
)

/** One tab's table on a store; with a `practice` input, a practice table. Its getters read it as it is now. */
export function openTab(store, id = 'cards', practice) {
  const { chart, save: format, questionFor } = MODULES[id]
  const slot = new SaveSlot(id, () => store)
  const game = gameActor(chart, () => practice ?? { generator: DEMO_GENERATOR })
  const logic = tableMachine.provide({ actors: { game, storage: storageActor(slot, format) } })
  const actor = createActor(logic, { input: { id, isPractice: Boolean(practice), questionFor } })
  actor.start()
  return {
    id,
    actor,
    slot,
    format,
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
