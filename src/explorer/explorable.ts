// What the explorer is told of a game. It learns the rules themselves from the chart, by playing it.
import type { AnyStateMachine, ContextFrom, EventFromLogic } from 'xstate'
import type { EventObject, InputFrom, SnapshotFrom } from 'xstate'
import type { Query } from '../core/address'
import type { Control } from '../core/controls'
import type { Cents } from '../core/money'
import type { Result } from '../core/result'
import type { GameReport, Round } from '../core/round'

/** Things that are true of a game, each under the words that a player would use: `{ Point: 4 }`. */
export type Facts = Record<string, string | number | boolean>

/** Something that a player does: a press, some typing, or with a `delay` in milliseconds, waiting for a timer. */
export interface Move {
  /** What the table of rules calls it. The three Replace buttons share one name. */
  name: string
  label: string
  event: EventObject
  /** What tells it from the other moves of its name. */
  facts?: Facts
  isTyping?: true
  delay?: number
}

/** What a supervised chart emits whenever one of the game's own actions has run. */
export interface ActionRun<Context = unknown> {
  type: 'action.ran'
  name: string
  params: Record<string, unknown>
  before: Context
  after: Context
}

/** What one of a game's actions means to a player. One that needs no mention has no words. */
export interface Effect<Context> {
  /** As a rule, with no amounts: "You get 3× the stake." */
  rule?(run: ActionRun<Context>): string
  /** As it happened: "You get $30 (3×)." */
  told?(run: ActionRun<Context>): string
  /** What it adds to the history. */
  reports?(run: ActionRun<Context>): GameReport<Round>[]
}

/** One way that the cards or dice can fall, as an item of a link's list and in words. */
export interface ChanceCase {
  item: string
  words: string
  /** How many of the equally likely rolls it stands for. Hands of cards are counted elsewhere. */
  ways?: number
}

/** A part of the context that matters only to a chart that reads it. */
interface Detail<Context> {
  /** The value that the explorer then tells situations apart by. Without it, a chart that reads this has no odds. */
  of?(context: Context): Facts[string] | undefined
  /**
   * Given if the detail is a count that only rises, and so may matter only up to a bound. `path` is
   * its place in the context.
   */
  counts?: { path: string; atLeast: number }
}

/** A guard or an assignment reading a part of the context. */
export interface Reading<Context> {
  path: readonly string[]
  context: Context
  /** The context before the move that is being made. */
  before: Context
  /** The reader is one of the game's own guards, reading what it is known to. */
  isTrusted: boolean
}

/** The details that a chart was seen to read, by name. A count has the range outside which it makes no difference. */
export type DetailsRead = Record<string, { least?: number; most?: number }>

/** A game, as the explorer plays it. */
export interface Explorable<Chart extends AnyStateMachine = AnyStateMachine> {
  chart: Chart
  controls(context: ContextFrom<Chart>): Control<EventFromLogic<Chart> | null>[]
  parseLink(query: Query): Result<InputFrom<Chart>>
  /** The fields that its context always has. Any other is a chart's own. */
  fields: readonly string[]
  /** All the player's money, with any that is staked. */
  worth(context: ContextFrom<Chart>): Cents
  /** The parameters of the practice link that every run starts from. */
  start: string
  moves: {
    /** What to type in the bet field: one text of each kind that the game's guards can tell apart. */
    texts?(context: ContextFrom<Chart>): string[]
    /** For a game with too many presses to try them all. */
    isWorthTrying?(event: EventFromLogic<Chart>): boolean
    /** The name and the facts of a press, where its label does not do for both. */
    describe?(
      event: EventFromLogic<Chart>,
      context: ContextFrom<Chart>,
    ): Pick<Move, 'name' | 'facts'> | undefined
    /** Whether the table of rules and the message mention a press. They mention all, if this is left out. */
    isListed?(event: EventFromLogic<Chart>): boolean
  }
  chance: {
    /** The link parameter that lists cards or dice, and what parts its items. */
    parameter: string
    separator: string
    /** Every case that a chart can tell apart, given what it reads. */
    cases(read: DetailsRead): readonly ChanceCase[]
    /** The context with a link's cards or dice to come, in place of its own. */
    rig(context: ContextFrom<Chart>, setup: InputFrom<Chart>): ContextFrom<Chart>
    /** Whether an action dealt or rolled; and if it did, what fell, as far as the player sees. */
    fell(run: ActionRun<ContextFrom<Chart>>, read: DetailsRead): Facts | undefined
  }
  /** How far a round has got. With the chart's states and the details that it reads, this is a position. */
  facts(context: ContextFrom<Chart>): Facts
  /** All that the game's own guards can tell of the money and the bets. */
  purse(context: ContextFrom<Chart>): Facts
  /** How a round would come out, where that is decided but not yet shown. */
  secrets?(context: ContextFrom<Chart>): Facts
  /** For a game whose bets are too many to cover: what makes a moment worth playing on from, though its purse has been met. */
  variety?(context: ContextFrom<Chart>): unknown[]
  /** Whether a named guard or action reads a field only in ways that the facts, the purse and the secrets cover. */
  isTrusted(name: string, field: string): boolean
  /** The name of the detail that a reading needs, or nothing if the facts cover it. */
  detailFor(reading: Reading<ContextFrom<Chart>>): string | undefined
  details: Record<string, Detail<ContextFrom<Chart>>>
  /** By the name of each of the game's actions that changes the context. */
  effects: Record<string, Effect<ContextFrom<Chart>>>
  /** The precondition of each action that can run only at the right time. Each gives the reason if it is not met. */
  preconditions: Record<
    string,
    (
      context: ContextFrom<Chart>,
      event: EventFromLogic<Chart>,
      params: Record<string, unknown>,
    ) => string | false
  >
  /** Why the table cannot show a game that has come to rest like this, if so. */
  faultAtRest?(snapshot: SnapshotFrom<Chart>): string | false
}
