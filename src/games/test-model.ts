import type { AnyStateMachine, ContextFrom, EventFromLogic, InputFrom, SnapshotFrom } from 'xstate'
import type { Query } from '../core/address'
import type { Control, Question } from '../core/controls'
import type { Result } from '../core/result'

/** How the property tests and the generated Cypress walks play a game. The app never loads one. */
export interface TestModel<Chart extends AnyStateMachine> {
  chart: Chart
  controls(context: ContextFrom<Chart>): Control<EventFromLogic<Chart> | null>[]
  questionFor(snapshot: SnapshotFrom<Chart>, event: EventFromLogic<Chart>): Question | null
  parseLink(query: Query): Result<InputFrom<Chart>>
  random: {
    /** The starting money to choose among. */
    dollars: number[]
    /** Kinds of event, allowed or not: how often each comes, and its cases. */
    events: [weight: number, cases: EventFromLogic<Chart>[]][]
  }
  walks: {
    /** Each is walked once. Between them they must reach every transition. */
    links: string[]
    /** What to type in a text field. Each is one character at most, and so one event. */
    texts?: string[]
    /** Narrows the controls to press, where trying all would never end. */
    isWorthTrying?(event: EventFromLogic<Chart>, context: ContextFrom<Chart>): boolean
    /** Two contexts with the same summary count as one. */
    summary(context: ContextFrom<Chart>): unknown
    /** Whether the link's cards or dice have run out. */
    isSpent(context: ContextFrom<Chart>): boolean
  }
  /** More walks, for presses that differ to a player though they take the same transition. */
  tours?: {
    links: string[]
    /** Between them, the tours must make a press of each. */
    kinds: string[]
    kindOf(event: EventFromLogic<Chart>): string | undefined
    /** Moves the game on when no press of a new kind is possible. */
    onward: EventFromLogic<Chart>
  }
}

/** Good bets, bad ones and none, as edits of a bet field. */
export const TYPED_BETS = ['1', '7', '10', '25', '100', '500', '', 'x', '2.5'].map((text) => ({
  type: 'bet.edit' as const,
  text,
}))
