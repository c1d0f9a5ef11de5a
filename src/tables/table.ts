import type { Component } from 'vue'
import type { AnyStateMachine, EventObject } from 'xstate'
import type { Review } from '../analysis/review'
import type { Query } from '../links/address'
import type { Cents } from '../rules/money'
import type { GeneratorState } from '../rules/random'
import type { Result } from '../rules/result'
import type { Round } from '../rules/round'
import type { TableFormat } from '../saves/save'

/** What the app knows of a table before any of it is loaded. */
export interface TableListing {
  /** Its route, its key in storage and its name in a backup. */
  id: string
  name: string
  /** An address with any of these is a practice link. */
  parameters: readonly string[]
  load: () => Promise<Table>
}

/** All that playing at a table needs. */
export interface Table<Context = unknown, R extends Round = Round> {
  /**
   * Its input is `{ generator }` at the least, and it emits `TableReport`s. Typing must reach it as
   * `{ type: 'bet.edit', text }`, the one event that is not saved or sounded as a move.
   */
  machine: AnyStateMachine
  /** Is given `snapshot` and `send`, and nothing else. */
  view: Component
  format: TableFormat<Context, R>
  /** One line on what this game is. */
  tagline: string
  /** One line on how to leave a resumed game. */
  afresh: string
  /** Whether the view wants the width of a desktop. */
  wide?: boolean
  loadGuide: () => Promise<Guide<Context, R>>
  loadCoach: () => Promise<Coach<R>>
}

/** A game control, and the event that pressing it sends. */
interface Control {
  label: string
  event: EventObject & Record<string, unknown>
}

/** What links, help, history and the statechart need to know about a table. */
export interface Guide<Context = unknown, R extends Round = Round> {
  help: Component
  /** Each key, and what it presses. */
  shortcuts: readonly (readonly [string, string])[]
  /** The game controls that are on the table now. */
  controls(context: Context): Control[]
  startingMoney: Cents
  /** The machine's input for a practice link. */
  parseLink(query: Query, unseeded: GeneratorState): Result<unknown>
  /** The context without anything that the player could not see. */
  conceal(context: Context): object
  describeRound(round: R): string
  /** The parameters of a link that plays the round again. */
  replayQuery?(round: R): string
}

/** A table's coach. */
export interface Coach<R extends Round = Round> {
  /** Is given `snapshot` and `ledger`. */
  panel: Component
  review(round: R): Review
}
