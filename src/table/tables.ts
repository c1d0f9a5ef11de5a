import { shallowReactive, shallowRef, watch, type ShallowRef } from 'vue'
import { waitFor } from 'xstate'
import type { Typed } from '../core/link-parameters'
import type { Game } from '../games/game'
import { address } from '../ui/navigation'
import type { Visit } from '../ui/visit'
import { openTable, type Table } from './open-table'
import { databaseOf } from './store/database'
import { storageFor } from './store/storage-actor'

/** A visit's running tables. They outlast a change of page, and Exit. */
export interface Tables {
  /** The saved games that have been opened, by their ids. */
  saved: ReadonlyMap<string, Table>
  /** The names of those that are failing to save. */
  unsaved: ReadonlySet<string>
  /** The table of a practice link, which lasts for as long as its address is shown. */
  practice: Readonly<ShallowRef<Table | undefined>>
  /** Starts a game's saved table if need be, and waits until its save has been read. */
  open(game: Game): Promise<Table>
  /** Shows the Inspector a table that a page has opened for itself, and gives it back. */
  listed(table: Table): Table
  /** Starts the practice game of the address on show, if need be. */
  practise(game: Game, input: Typed<object>): Table
}

/** Makes a visit's set of running tables. Get it with `visit.once(tablesOf)`. */
export function tablesOf(visit: Visit): Tables {
  const saved = shallowReactive(new Map<string, Table>())
  const unsaved = shallowReactive(new Set<string>())
  const practice = shallowRef<Table>()

  function listed(table: Table): Table {
    const { game, machine, actor } = table
    visit.list(machine)
    const show = (context: object): object =>
      machine.getSnapshot().context.showsSecrets ? context : game.conceal(context)
    visit.scope.run(() =>
      watch(actor, (now) => visit.list(now, { parent: machine, show }), {
        immediate: true,
        flush: 'sync',
      }),
    )
    return table
  }

  async function open(game: Game): Promise<Table> {
    const storage = saved.has(game.id) ? undefined : await storageFor(game, visit.once(databaseOf))
    let table = saved.get(game.id)
    if (!table) {
      saved.set(game.id, (table = listed(openTable(game, { storage }))))
      table.saving.subscribe((now) => unsaved[now.hasTag('unsaved') ? 'add' : 'delete'](game.name))
    }
    await waitFor(table.machine, (now) => now.matches({ game: 'playing' }))
    return table
  }

  function practise(game: Game, input: Typed<object>): Table {
    return (practice.value ??= listed(openTable(game, { input })))
  }

  function endPractice(): void {
    practice.value?.close()
    practice.value = undefined
  }

  watch(address, endPractice, { flush: 'sync' })
  return { saved, unsaved, practice, open, listed, practise }
}
