import { createMachine } from 'xstate'
import type { ActorLogic, AnyActorRef, AnyMachineSnapshot, AnyStateMachine } from 'xstate'
import type { AnyEventObject, EventObject } from 'xstate'
import type { Typed } from '../core/link-parameters'
import { snapshotAt } from '../core/nesting'
import type { GameReport, Round } from '../core/round'
import type { GameState } from '../core/save-format'

/** An event that a game took, and where it led. A refusal changes only the message. */
export interface GameStep {
  type: 'game.started' | 'game.moved' | 'game.typed' | 'game.refused'
  event: AnyEventObject
  snapshot: AnyMachineSnapshot
}

/** A chart as a table invokes it: from a save, or with none as a new game. */
export type GameLogic = ActorLogic<
  AnyMachineSnapshot,
  EventObject,
  { table: AnyActorRef; saved: GameState | null },
  AnyActorRef['system'],
  GameStep | GameReport<Round>
>

function kindOf(
  before: AnyMachineSnapshot,
  event: EventObject,
  after: AnyMachineSnapshot,
): GameStep['type'] {
  if (event.type === 'bet.edit') return 'game.typed'
  const was = before.context as Record<string, unknown>
  const hasChanged = Object.entries(after.context as object).some(
    ([key, now]) => key !== 'message' && now !== was[key],
  )
  return hasChanged || !after.matches(before.value) ? 'game.moved' : 'game.refused'
}

/**
 * Wraps a chart with the two things that `invoke` lacks: it can start from a save, and it tells its
 * parent of each step and of all that the chart emits. So a chart need know nothing of tables.
 */
export function gameActor(chart: AnyStateMachine, newInput: () => Typed<object>): GameLogic {
  return {
    config: chart.config,
    getPersistedSnapshot: chart.getPersistedSnapshot,
    getInitialSnapshot(scope, { table, saved }) {
      scope.self.on('*', table.send)
      if (saved) return snapshotAt(chart, saved.state, saved.context)
      const { typed, ...input } = newInput()
      const first = chart.getInitialSnapshot(scope, input)
      return typed ? chart.transition(first, { type: 'bet.edit', text: typed }, scope) : first
    },
    start(snapshot, scope) {
      chart.start(snapshot)
      scope.emit({ type: 'game.started', event: { type: 'xstate.init' }, snapshot })
    },
    transition(before, event, scope) {
      const snapshot = chart.transition(before, event, scope)
      // Deferred, so that it follows the chart's own reports of this step.
      if (before.can(event))
        scope.defer(() => scope.emit({ type: kindOf(before, event, snapshot), event, snapshot }))
      return snapshot
    },
  }
}

/** Stands in until a table is provided with its game. */
export const NO_GAME = gameActor(createMachine({}), () => ({}))
