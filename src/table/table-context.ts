import type { AnyMachineSnapshot, EventObject } from 'xstate'
import type { Question } from '../core/controls'
import { EMPTY_LEDGER, type Ledger } from '../core/ledger'
import { stateOf } from '../core/nesting'
import { at } from '../core/result'
import type { GameStep } from './game-actor'
import type { Save, SaveFault } from './save'
import type { FoundSave } from './storage-actor'

/** How many events the timeline keeps. */
export const TIMELINE_LIMIT = 500

/** One event of this visit. For a start, the event's type says in words what caused it. */
export interface Step extends GameStep {
  id: number
  before: AnyMachineSnapshot | undefined
  /** As it was then, for looking back. */
  ledger: Ledger
}

/** What has happened to the game, other than by this tab's own presses. */
export type Notice = 'resumed' | 'followed' | 'dropped' | 'overtaken' | 'imported'

/** What a table is told when it opens. */
export interface TableInput {
  /** The id of the game that is played here. */
  id: string
  isPractice: boolean
  /** What to ask before this event goes to the game, if anything. */
  questionFor(game: AnyMachineSnapshot, event: EventObject): Question | null
}

/** It holds whole snapshots, hidden cards and all, so never show it as it is. */
export interface TableContext extends TableInput {
  /** The latest steps, oldest first. */
  timeline: readonly Step[]
  /** Built only from what the game emits. */
  ledger: Ledger
  revision: number
  /** The moves made since the last write that worked. */
  unsavedMoves: number
  /** Cleared by the next move. */
  notice: Notice | null
  /** The stored text that could not be opened, and why. */
  unreadable: (SaveFault & { text: string }) | null
  /** The step on show while looking back. */
  past: Step | null
  /** The press that waits on a question. */
  pending: EventObject | null
  /** The user's "Show hidden cards". */
  showsSecrets: boolean
}

/** A table whose game has not started. */
export function openingContext(input: TableInput): TableContext {
  return {
    ...input,
    timeline: [],
    ledger: EMPTY_LEDGER,
    revision: 0,
    unsavedMoves: 0,
    notice: null,
    unreadable: null,
    past: null,
    pending: null,
    showsSecrets: false,
  }
}

/** The step that the live game is at. */
export function latestStep({ timeline }: Pick<TableContext, 'timeline'>): Step {
  return at(timeline, timeline.length - 1)
}

function causeOfStart({ isPractice, timeline, notice }: TableContext): string {
  if (isPractice) return timeline.length ? 'practice restarted' : 'practice started'
  if (notice === 'resumed' || notice === 'imported') return `game ${notice}`
  return notice ? 'another tab moved' : 'table opened'
}

/** The timeline with one more step, and without any past the limit. */
export function timelineWith(context: TableContext, step: GameStep): Step[] {
  const last = context.timeline.at(-1)
  const event = step.type === 'game.started' ? { type: causeOfStart(context) } : step.event
  return [
    ...context.timeline.slice(1 - TIMELINE_LIMIT),
    { ...step, event, id: (last?.id ?? 0) + 1, before: last?.snapshot, ledger: context.ledger },
  ]
}

/** The game as it stands in this tab, saved or not. */
export function saveOf(context: TableContext): Save {
  const { snapshot } = latestStep(context)
  const game = { state: stateOf(snapshot), context: snapshot.context }
  return { revision: context.revision, game, ledger: context.ledger }
}

/**
 * What to tell the player when a stored save replaces the game in hand. Moves can be unsaved although
 * saving has not failed: a tab on its first visit fetches the reader before it takes up another's save.
 */
export function noticeFor(
  { timeline, unsavedMoves, notice }: TableContext,
  { isImport, isRival }: FoundSave,
  hasSavingFailed: boolean,
): Notice {
  if (timeline.length === 0) return 'resumed'
  if (isImport) return 'imported'
  if (unsavedMoves > 0 && hasSavingFailed) return 'overtaken'
  if (unsavedMoves > 0 || isRival) return 'dropped'
  // Word of a loss stays until this tab's next move, however many more the other tab makes.
  return notice === 'dropped' || notice === 'overtaken' ? notice : 'followed'
}

/** The question that a press would raise now. One that the game cannot take raises none. */
export function questionAbout(context: TableContext, press: EventObject | null): Question | null {
  const { snapshot } = latestStep(context)
  return press && snapshot.can(press) ? context.questionFor(snapshot, press) : null
}
