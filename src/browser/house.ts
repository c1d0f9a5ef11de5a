import { computed, shallowReactive, shallowRef, type InjectionKey } from 'vue'
import type { AnyActorRef } from 'xstate'
import type { Query } from '../links/link'
import { ok, type Result } from '../rules/result'
import type { TableListing } from '../tables/table'
import { randomGenerator } from './entropy'
import { SavedGame } from './saved-game'
import { Shelf, type Store } from './shelf'
import { TableHost } from './table-host'

/** A table ready to show: the saved game, or a practice game. */
export type Seat = { kind: 'saved'; host: SavedGame } | Practice

/** A game set up by a link. It never touches storage. */
export interface Practice {
  kind: 'practice'
  host: TableHost
  /** The user's "Show hidden cards". */
  reveal: { value: boolean }
  restart: () => void
}

/** Every running game, and the app's own actor. */
export class House {
  /** The saved games opened in this visit, by table id. */
  readonly saved = shallowReactive(new Map<string, SavedGame>())
  /** The practice game, for as long as its address is shown. */
  readonly practice = shallowRef<Practice | null>(null)
  /** Whether any open table is failing to save. */
  readonly isUnsaved = computed(() => [...this.saved.values()].some((game) => game.trouble.value))
  private visit = 0

  /** Opens no table until it is asked to. */
  constructor(
    /** Every table on offer. */
    readonly tables: readonly TableListing[],
    /** The running app machine. */
    readonly app: AnyActorRef,
    private readonly store: () => Store,
  ) {}

  /** A table's saved game, which lasts for the whole visit once it is opened. */
  async savedGame({ id, load }: TableListing): Promise<SavedGame> {
    const table = await load()
    const game = this.saved.get(id) ?? new SavedGame(table, new Shelf(id, this.store))
    this.saved.set(id, game)
    return game
  }

  /** Every table's saved game, for a backup. */
  async allSavedGames(): Promise<ReadonlyMap<string, SavedGame>> {
    await Promise.all(this.tables.map((listing) => this.savedGame(listing)))
    return this.saved
  }

  /** The game for an address, or what is wrong with its parameters. */
  async seat(listing: TableListing, query: Query): Promise<Result<Seat>> {
    if (!listing.parameters.some((parameter) => parameter in query)) {
      return ok({ kind: 'saved', host: await this.savedGame(listing) })
    }
    if (this.practice.value) return ok(this.practice.value)
    const visit = this.visit
    const table = await listing.load()
    const guide = await table.loadGuide()
    const setup = guide.parseLink(query, randomGenerator())
    if (!setup.ok) return setup
    const host = new TableHost(table, { input: setup.value }, 'practice started')
    const restart = (): void => {
      const again = guide.parseLink(query, randomGenerator())
      if (again.ok) host.replace({ input: again.value }, 'practice restarted')
    }
    const practice: Practice = { kind: 'practice', host, reveal: shallowRef(false), restart }
    if (visit === this.visit) this.practice.value = practice
    return ok(practice)
  }

  /** Ends any practice game. Call it whenever the address changes. */
  leaveAddress(): void {
    this.visit += 1
    this.practice.value?.host.actor.value.stop()
    this.practice.value = null
  }

  /** Takes up other tabs' moves. */
  follow(): void {
    for (const game of this.saved.values()) game.catchUp('followed')
  }
}

/** Provided by main.ts. */
export const HOUSE: InjectionKey<House> = Symbol('house')
