// Says what the diagram lights for an explained step, as a whole or at one of its operations.
import type { AnyMachineSnapshot, AnyTransitionDefinition } from 'xstate'
import type { Microstep, Operation } from './explanation'
import { outlineOf } from './outline'

/** The marks on a diagram while a step is explained. States are named by their paths. */
export interface Lighting {
  /** The states that the machine is in at that point. */
  active: ReadonlySet<string>
  /** The states that it has entered and exited again. */
  visited: ReadonlySet<string>
  taken: readonly AnyTransitionDefinition[]
  /** The branches that were tried and not taken. */
  rejected: readonly AnyTransitionDefinition[]
  /** The state or the transition to which the chosen operation belongs. */
  spotlight: string | AnyTransitionDefinition | undefined
  /** The step tries a branch that the diagram draws only with its housekeeping. */
  needsHousekeeping: boolean
}

function placeOf(operation: Operation): string | AnyTransitionDefinition {
  const owner = operation.kind === 'action' ? operation.owner : operation
  return 'state' in owner ? owner.state.path : owner.transition.definition
}

/** The marks just after the `chosen` operation, or with none chosen, after the whole step. */
export function lightingOf(
  before: AnyMachineSnapshot,
  microsteps: readonly Microstep[],
  chosen?: Operation,
): Lighting {
  const all = microsteps.flatMap(({ operations }) => operations)
  const done = chosen ? all.slice(0, all.indexOf(chosen) + 1) : all
  const paths = outlineOf(before.machine).states.map(({ path }) => path)
  const active = new Set(paths.filter((path) => path === '' || before.matches(path)))
  const entered = new Set<string>()
  for (const operation of done) {
    if (operation.kind === 'exit') active.delete(operation.state.path)
    if (operation.kind !== 'entry') continue
    active.add(operation.state.path)
    entered.add(operation.state.path)
  }
  const attempts = done.filter((one) => one.kind === 'attempt')
  const taken = attempts.flatMap((one) => (one.isTaken ? one.transition.definition : []))
  return {
    active,
    visited: new Set([...entered].filter((path) => !active.has(path))),
    taken,
    rejected: attempts
      .map((one) => one.transition.definition)
      .filter((one) => !taken.includes(one)),
    spotlight: chosen && placeOf(chosen),
    needsHousekeeping: all.some((one) => one.kind === 'attempt' && one.transition.isHousekeeping),
  }
}
