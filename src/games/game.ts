import type { Component, FunctionalComponent } from 'vue'
import type { Actor, AnyMachineSnapshot, AnyStateMachine, ContextFrom, EmittedFrom } from 'xstate'
import type { EventFromLogic, EventObject, InputFrom, SnapshotFrom } from 'xstate'
import type { Query } from '../core/address'
import type { Control, Question } from '../core/controls'
import type { FieldWords } from '../core/field-words'
import type { Entry, Ledger } from '../core/ledger'
import type { Cents } from '../core/money'
import type { Result } from '../core/result'
import type { Review } from '../core/review'
import type { GameReport, Round } from '../core/round'
import type { SaveFormat } from '../core/save-format'
import type { SaveSchema } from '../core/save-schema'
import type { Analysis, Solution } from '../explorer/analysis'
import type { Explorable } from '../explorer/explorable'
import type { Taken } from '../explorer/tell'
import type { Listing } from './listing'

/** The types that tie a game's parts together. Shared code sees each game through these loose ones. */
interface Types {
  snapshot: AnyMachineSnapshot
  event: EventObject
  context: unknown
  input: object
  round: Round
}

/** A chart's own types. */
interface TypesOf<Chart extends AnyStateMachine> {
  snapshot: SnapshotFrom<Chart>
  event: EventFromLogic<Chart>
  context: ContextFrom<Chart>
  input: InputFrom<Chart> & object
  round: Extract<EmittedFrom<Chart>, { round: Round }>['round']
}

/** A component whose props include these. */
type Taking<Props> = Component & (new () => { $props: Props })

/** A run of rounds in the history, from the index `first`, with the parameters that play it again. */
export interface Chapter {
  first: number
  title: string
  query: string
}

/** A game's part of the sheet "Set up a game". */
export interface SetupSheetParts {
  /** The link parameter that lists its cards or dice. */
  parameter: string
  /** Edits that parameter's text, which is empty for none. */
  picker: Taking<{ modelValue: string }>
  betLabel: string
  /** Edits any more parameters, and says what they are at the table now. */
  more?: {
    fields: Taking<{ modelValue: Record<string, string> }>
    of(context: unknown): Record<string, string>
  }
  /** Ready-made situations: the parameters of each, by its name. */
  cases: Record<string, Record<string, string>>
}

/** The parts of a game that state its rules, beside its view, its coach and its help. */
interface RuleParts<R extends Round> {
  setup: SetupSheetParts
  /** A round's line in the history. */
  describeRound(round: R): string
  /** Fetches the coach's reviewer of finished rounds. A chart has none if a round's record does not tell every choice. */
  loadReviewer(): Promise<((round: R) => Review) | undefined>
}

/** What a game's `ui/edited.ts` exports as `edited`: the parts that stand in for its prose on another chart. */
export interface EditedParts<Solved extends Solution = Solution, R extends Round = Round> {
  exploring: Explorable
  partsFor(analysis: Analysis<Solved>): RuleParts<R> & {
    view?: FunctionalComponent<{ snapshot: never; send: never; ledger: never }>
    coach: FunctionalComponent<{ snapshot: never; send: never; ledger: never }>
    /** The help on what no chart can change. It stands below the table of rules. */
    basics: Component
  }
}

/** A game's parts, beside its chart. */
interface Parts<T extends Types> extends Listing, RuleParts<T['round']> {
  help: Component
  /**
   * The game's table. It gets `snapshot` and `send`, and no way round them. It shows its slot when the
   * game is over, and any `message` in place of its own.
   */
  view: Taking<{ snapshot: T['snapshot']; send: (event: T['event']) => void; message?: string }>
  /** What to ask before this event is sent, if anything. */
  questionFor(snapshot: T['snapshot'], event: T['event']): Question | null
  save: SaveFormat<T['context']>
  startingMoney: Cents
  /** One line on what this game is. */
  tagline: string
  /** One line on how to leave a resumed game. */
  afresh: string
  /** Whether the view wants the width of a desktop. */
  wide?: boolean
  /** Fetches the function that turns a practice link into the chart's input. A saved game never needs it. */
  loadLinkParser(): Promise<(query: Query) => Result<T['input']>>
  /** The parameters of a link that plays a round again, if one can. */
  replayQuery?(round: T['round']): string
  /** Where rounds belong together, as a shooter's rolls do: each run of them, oldest first. */
  chapters?(history: readonly Entry<T['round']>[]): Chapter[]
  /** The best of a game's rounds, for its summing up. */
  highlight(rounds: readonly T['round'][]): [label: string, text: string]
  /** Every control on the table now. */
  controls(context: T['context']): Control<T['event'] | null>[]
  /** The context without anything that the player could not see. */
  conceal(context: T['context']): object
  /** How the timeline and the context put its money, cards and dice. */
  fieldWords: FieldWords
  coach: Taking<{ snapshot: T['snapshot']; ledger?: Ledger<T['round']> }>
  /**
   * Fetches the schema of the game's save. That reads only the game's part of the context, and any
   * field that the chart adds is read apart.
   */
  loadSaveSchema(): Promise<{ schema: SaveSchema<Partial<T['context']>, T['round']> }>
}

/** Any game, as the table, the statechart and the history use it. */
export interface Game extends Parts<Types> {
  /**
   * The game's chart. Its input is optional, and it emits `GameReport`s. A bet field sends it `{ type:
   * 'bet.edit', text }`, and is kept in its context as `betText`, whose change is not a move.
   */
  chart: AnyStateMachine
  /** Stands above the felt when the chart is an edited one. It is given `table`. */
  banner?: Component
  /** For an edited chart: the clock that its timers go by. */
  actorOptions?: { clock: Clock }
  /** For an edited chart: what an event that it emits adds to the history. Otherwise each is a report itself. */
  reportsIn?(emitted: EventObject): GameReport<Round>[]
  /** For an edited chart: the table's message after these steps. */
  messageAfter?(steps: readonly Taken[]): string
}

/** Checks every part against the chart's types, so that a part of another game does not compile. */
export function defineGame<Chart extends AnyStateMachine>(
  game: { chart: Chart } & Parts<TypesOf<NoInfer<Chart>>>,
): Game {
  return game as unknown as Game
}

/** What an actor sets and clears its timers with. */
export type Clock = GameActor['clock']

/** A game's running chart. */
export type GameActor = Actor<AnyStateMachine>
