import { shallowRef, type ShallowRef } from 'vue'
import { createActor } from 'xstate'
import type { AnyActorRef, AnyMachineSnapshot, AnyTransitionDefinition, EventObject } from 'xstate'
import type { Round, TableReport } from '../rules/round'
import { EMPTY_LEDGER, enter, type Ledger } from '../saves/ledger'
import type { Standing } from '../saves/save'
import type { Table } from '../tables/table'

/** How many events the timeline keeps. */
export const TIMELINE_LIMIT = 500

/** One event of this visit. A step with no transitions is the actor being put in place. */
export interface Step {
  id: number
  event: EventObject
  transitions: readonly AnyTransitionDefinition[]
  before: AnyMachineSnapshot | undefined
  snapshot: AnyMachineSnapshot
}

/** Where a table's actor starts: from a machine's input, or from a save. */
export type Opening = { input: unknown } | { standing: Standing; ledger: Ledger }

/** Owns one table's actor, which outlives pages and Exit, and keeps its ledger and timeline. */
export class TableHost {
  /** The running actor. `replace` swaps it. */
  readonly actor: ShallowRef<AnyActorRef>
  /** Built only from what the machine emits. */
  readonly ledger = shallowRef<Ledger>(EMPTY_LEDGER)
  /** The latest steps, oldest first. */
  readonly timeline = shallowRef<readonly Step[]>([])
  private taken: AnyTransitionDefinition[] = []

  /** Starts the table at once. `cause` names the first step of its timeline. */
  constructor(
    /** What is played here. */
    readonly table: Table,
    opening: Opening,
    cause: string,
  ) {
    this.actor = shallowRef(this.start(opening))
    this.record({ type: cause })
  }

  /** The machine's present snapshot. Reading it is not reactive. */
  get snapshot(): AnyMachineSnapshot {
    return this.actor.value.getSnapshot() as AnyMachineSnapshot
  }

  /** The snapshot as a save needs it. */
  get standing(): Standing {
    return { value: this.snapshot.value as string, context: this.snapshot.context }
  }

  /** Sends an event. One that the machine does not take leaves no step. */
  send(event: EventObject): void {
    this.actor.value.send(event)
    if (this.taken.length) this.record(event)
  }

  /** Stops the actor and starts another, for a restart, an import or another tab's move. */
  replace(opening: Opening, cause: string): void {
    const old = this.actor.value
    this.actor.value = this.start(opening)
    old.stop()
    this.record({ type: cause })
  }

  private start(opening: Opening): AnyActorRef {
    const { machine } = this.table
    const actor = createActor(machine, {
      ...('input' in opening ? opening : { snapshot: machine.resolveState(opening.standing) }),
      inspect: (event) => {
        if (event.type === '@xstate.microstep') this.taken.push(...event._transitions)
      },
    })
    this.ledger.value = 'ledger' in opening ? opening.ledger : EMPTY_LEDGER
    actor.on('*', (report: TableReport<Round>) => {
      this.ledger.value = enter(this.ledger.value, report)
    })
    return actor.start()
  }

  private record(event: EventObject): void {
    const last = this.timeline.value.at(-1)
    const step = {
      id: (last?.id ?? 0) + 1,
      event,
      transitions: this.taken,
      before: last?.snapshot,
      snapshot: this.snapshot,
    }
    this.taken = []
    this.timeline.value = [...this.timeline.value.slice(1 - TIMELINE_LIMIT), step]
  }
}
