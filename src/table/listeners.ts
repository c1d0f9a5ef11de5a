// All that listens to a game's actor. Each is attached before the actor starts, and ends when it stops.
import type { ShallowRef } from 'vue'
import type { AnyMachineSnapshot, EventObject } from 'xstate'
import type { SavingActor } from '../../machines/saving'
import type { TableActor } from '../../machines/table'
import { gameStateOf } from '../core/game-state'
import { enter, type Ledger } from '../core/ledger'
import type { GameReport, Round } from '../core/round'
import type { GameActor } from '../games/game'
import { changeBetween, withStep, type Step } from './step'

/** An event that made a chart throw, and where the chart was before it. */
export interface Failure {
  snapshot: AnyMachineSnapshot
  event: EventObject
}

/** Enters each round that the chart emits in the history. */
export function keepHistory(
  game: GameActor,
  ledger: ShallowRef<Ledger>,
  reportsIn = (emitted: EventObject): GameReport<Round>[] => [emitted as GameReport<Round>],
): void {
  game.on('*', (emitted: EventObject) => {
    for (const report of reportsIn(emitted)) ledger.value = enter(ledger.value, report)
  })
}

/** Adds each event that the chart takes to the timeline, after a step for its start if that has a `cause`. */
export function keepTimeline(
  game: GameActor,
  timeline: ShallowRef<readonly Step[]>,
  ledger: ShallowRef<Ledger>,
  cause?: string,
): void {
  let before = game.getSnapshot()
  const { unsubscribe } = game.system.inspect((seen) => {
    if (seen.type !== '@xstate.snapshot' || seen.actorRef !== game) return
    const [snapshot, isStart] = [game.getSnapshot(), seen.event.type === 'xstate.init']
    if (snapshot.status === 'stopped') return unsubscribe()
    if (isStart ? !cause : snapshot === before) return
    const event = isStart ? { type: String(cause) } : seen.event
    timeline.value = withStep(timeline.value, { event, isStart, snapshot, ledger: ledger.value })
    before = snapshot
  })
}

/** Tells the table machine of each move, which it has saved, and the saving machine of typing. */
export function reportMoves(
  game: GameActor,
  table: TableActor,
  saving: SavingActor,
  ledger: ShallowRef<Ledger>,
): void {
  let before = game.getSnapshot()
  game.subscribe({
    next(after) {
      const change = changeBetween(before, after)
      before = after
      if (change === 'typing') saving.send({ type: 'game.typed', text: after.context.betText })
      if (change === 'move')
        table.send({ type: 'game.moved', save: { game: gameStateOf(after), ledger: ledger.value } })
    },
    // `onFailure` answers for it.
    error() {},
  })
}

/** An actor stops at the first action that throws. This says what it was doing. */
export function onFailure(game: GameActor, listener: (failure: Failure) => void): void {
  let attempt: Failure | undefined
  game.system.inspect((seen) => {
    if (
      seen.type === '@xstate.event' &&
      seen.actorRef === game &&
      seen.event.type !== 'xstate.init'
    )
      attempt = { snapshot: game.getSnapshot(), event: seen.event }
  })
  game.subscribe({
    error(error) {
      if (!attempt) throw error
      console.warn(error)
      listener(attempt)
    },
  })
}
