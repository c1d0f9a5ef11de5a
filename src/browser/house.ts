import { computed, shallowReactive, shallowRef, type InjectionKey } from 'vue'
import type { AnyActorRef } from 'xstate'
import type { Query } from '../links/address'
import { ok, type Result } from '../rules/result'
import type { TableListing } from '../tables/table'
import type { Practice } from './practice'
import { SavedGame } from './saved-game'
import { Shelf, type Store } from './shelf'

/** A table ready to show: the saved game, or a practice game. */
export type Seat = { kind: 'saved'; host: SavedGame } | Practice

/** The one page that is not a table. */
export const LAB = { id: 'lab', name: 'Lab' }

/** Every running game, and the app's own actor. */
export class House {
  /** The saved games opened in this visit, by table id. */
  readonly saved = shallowReactive(new Map<string, SavedGame>())
  /** The practice game, for as long as its address is shown. */
  readonly practice = shallowRef<Practice | null>(null)
  /** The names of the open tables that are failing to save. */
  readonly unsaved = computed(() =>
    this.tables.filter(({ id }) => this.saved.get(id)?.trouble.value).map(({ name }) => name),
  )
  private visit = 0

  /** Opens no table until it is asked to. */
  constructor(
    /** Every table on offer. */
    readonly tables: readonly TableListing[],
    /** The running app machine. */
    readonly app: AnyActorRef,
    private readonly store: () => Store,
  ) {}

  /** Every page, in the order of the navigation bar. */
  get pages(): { id: string; name: string }[] {
    return [...this.tables, LAB]
  }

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
    const [table, { startPractice }] = await Promise.all([listing.load(), import('./practice')])
    const practice = await startPractice(table, query)
    if (practice.ok && visit === this.visit) this.practice.value = practice.value
    return practice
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
