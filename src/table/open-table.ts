import { shallowRef, type ShallowRef } from 'vue'
import { createActor, fromCallback } from 'xstate'
import type { AnyMachineSnapshot, EventObject } from 'xstate'
import { savingMachine, type SavingActor } from '../../machines/saving'
import { tableMachine } from '../../machines/table'
import type { RunnerCommand, TableActor, TableContext } from '../../machines/table'
import type { Question } from '../core/controls'
import { snapshotAt } from '../core/game-state'
import { EMPTY_LEDGER, type Ledger } from '../core/ledger'
import type { Typed } from '../core/link-parameters'
import { restartTimers } from '../core/timers'
import type { Game, GameActor } from '../games/game'
import { keepHistory, keepTimeline, onFailure, reportMoves, type Failure } from './listeners'
import type { Save } from './save'
import type { Step } from './step'
import type { Storage } from './store/storage-actor'

/** A running game, and what its listeners have gathered. */
export interface Table {
  game: Game
  /** The game's own chart. Restart, or a save from elsewhere, puts a new actor here. */
  actor: Readonly<ShallowRef<GameActor>>
  /** Sends the game an event, unless the table is read-only, is catching up or must ask first. */
  send(event: EventObject): void
  /** What sending this event would ask now, if anything. */
  questionAbout(event: EventObject | null): Question | null
  /** Whether a link set the game up, so that it is never saved. */
  isPractice: boolean
  /** The table machine, which holds looking back, the pending question and the notice. */
  machine: TableActor
  /** The saving machine, which holds the latest save and knows whether it is being written. */
  saving: SavingActor
  ledger: Readonly<ShallowRef<Ledger>>
  timeline: Readonly<ShallowRef<readonly Step[]>>
  /** Set if the latest event was turned down because an action could not run. */
  failure: Readonly<ShallowRef<Failure | undefined>>
  close(): void
}

function causeOfStart({ tab, notice }: TableContext, isFirst: boolean): string {
  if (tab === null) return isFirst ? 'practice started' : 'practice restarted'
  if (notice === 'resumed' || notice === 'imported') return `game ${notice}`
  return notice ? 'another tab moved' : 'table opened'
}

/** Runs a game: the saved one in `storage`, or with none a practice game that starts from `input`. */
export function openTable(
  game: Game,
  { storage, input = {} }: { storage?: Storage; input?: Typed<object> },
): Table {
  const actor = shallowRef<GameActor>(createActor(game.chart))
  const ledger = shallowRef<Ledger>(EMPTY_LEDGER)
  const timeline = shallowRef<readonly Step[]>([])
  const failure = shallowRef<Failure>()

  function start(snapshot?: AnyMachineSnapshot, cause?: string): void {
    actor.value.stop()
    const next: GameActor = createActor(game.chart, { input, snapshot, ...game.actorOptions })
    keepHistory(next, ledger, game.reportsIn)
    keepTimeline(next, timeline, ledger, cause)
    reportMoves(next, machine, saving, ledger)
    onFailure(next, (failed) => {
      start(failed.snapshot)
      failure.value = failed
      // A timer that has failed once would fail for ever.
      if (!failed.event.type.startsWith('xstate.after')) restartTimers(actor.value)
    })
    next.subscribe({ next: afterStep, error() {} })
    actor.value = next
    next.start()
  }

  function startGame(save: Save | null): void {
    const { context } = machine.getSnapshot()
    ledger.value = save?.ledger ?? EMPTY_LEDGER
    const cause = causeOfStart(context, timeline.value.length === 0)
    start(save ? snapshotAt(game.chart, save.game) : undefined, cause)
    if (save) restartTimers(actor.value)
    else if (input.typed) typeBet(input.typed)
  }

  function typeBet(text: string): void {
    actor.value.send({ type: 'bet.edit', text })
  }

  function obey(command: RunnerCommand): void {
    if (command.type === 'start') startGame(command.save)
    else if (command.type === 'type-bet') typeBet(command.text)
    else if (command.type === 'retry') command.presses.forEach(send)
    else if (command.press) actor.value.send(command.press)
  }

  function send(event: EventObject): void {
    const now = machine.getSnapshot()
    if (now.hasTag('read-only')) return
    if (now.hasTag('catching-up')) machine.send({ type: 'press.hold', press: event })
    else if (questionAbout(event)) machine.send({ type: 'question.ask', press: event })
    else actor.value.send(event)
  }

  function questionAbout(event: EventObject | null): Question | null {
    const snapshot = actor.value.getSnapshot()
    const question = event && game.questionFor(snapshot, event)
    return question && snapshot.can(event) ? question : null
  }

  function afterStep(): void {
    failure.value = undefined
    // A timer can move the game on while a question is open.
    const { pending } = machine.getSnapshot().context
    if (pending && !questionAbout(pending)) machine.send({ type: 'question.cancel' })
  }

  function close(): void {
    machine.stop()
    actor.value.stop()
  }

  const actors = {
    runner: fromCallback<RunnerCommand>(({ receive }) => receive(obey)),
    saving: savingMachine.provide({ actors: storage?.actors }),
  }
  const machine = createActor(tableMachine.provide({ actors }), {
    input: { tab: storage?.tab ?? null },
  })
  const saving = machine.getSnapshot().children.saving as SavingActor
  machine.start()
  const isPractice = !storage
  return {
    game,
    actor,
    send,
    questionAbout,
    isPractice,
    machine,
    saving,
    ledger,
    timeline,
    failure,
    close,
  }
}
