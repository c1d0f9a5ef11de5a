// Turns whatever stops a chart into a sentence that names its line, its state and the run that leads there.
import { createActor } from 'xstate'
import type { AnyMachineSnapshot, AnyStateMachine, EventObject } from 'xstate'
import { giveUp } from '../core/attempt'
import { stateOf } from '../core/nesting'
import type { Explorable, Move } from './explorable'
import type { Situation } from './graph'
import { movesAt } from './moves'
import { begin, step, type Standing } from './step'
import { PreconditionError } from './supervise'

/** The most `always` transitions that an edited chart may take on one event. */
export const MOST_MICROSTEPS = 100

/** A fault in play, with its state; and first its own line or else the state's, if the chart knows them. */
function faultAt(snapshot: AnyMachineSnapshot | undefined, fault: string, line?: unknown): string {
  const metas = Object.values<{ line: number } | undefined>(snapshot?.getMeta() ?? {})
  const known = line ?? Math.max(0, ...metas.map((meta) => meta?.line ?? 0))
  return `${known ? `Line ${String(known)}: ` : ''}${snapshot ? `In “${stateOf(snapshot)}”` : 'At the start'}, ${fault}`
}

/** XState wraps whatever a guard throws in an error of its own, so an expression's line is read from the message. */
function guardFault(snapshot: AnyMachineSnapshot | undefined, error: unknown): string {
  const [, line, cause] = /Line (\d+): (.*)$/s.exec(String(error)) ?? []
  return faultAt(snapshot, cause ?? `XState cannot go on: ${String(error)}`, line)
}

/**
 * Why a chart fails as it starts on an input, or as a snapshot takes an event, with the state that it fails in.
 * It tries that on an actor that is then thrown away, and gives nothing if all goes well.
 */
export function faultIn(
  chart: AnyStateMachine,
  attempt: { input: unknown } | { snapshot: AnyMachineSnapshot; event: EventObject },
): string | undefined {
  const passed = 'snapshot' in attempt ? [attempt.snapshot] : []
  const actor = createActor(chart, {
    ...attempt,
    clock: { setTimeout: () => 0, clearTimeout: () => {} },
    inspect(event) {
      if (event.type === '@xstate.microstep') passed.push(event.snapshot as AnyMachineSnapshot)
    },
  })
  actor.subscribe({ error: () => {} })
  actor.start()
  if ('event' in attempt) actor.send(attempt.event)
  const { status, error } = actor.getSnapshot() as AnyMachineSnapshot
  if (status !== 'error') return undefined
  const last = passed.at(-1)
  if (error instanceof PreconditionError) return faultAt(last, error.message, error.line)
  if (error instanceof RangeError) return faultAt(last, 'history states lead round in a circle.')
  if (passed.length < MOST_MICROSTEPS) return guardFault(last, error)
  const loop = [...new Set(passed.slice(-MOST_MICROSTEPS / 2).map(stateOf))].map(
    (name) => `“${name}”`,
  )
  return faultAt(
    last,
    `there is an endless loop of always transitions through ${loop.join(' and ')}.`,
  )
}

function refuse(fault: string, moves: readonly Move[]): never {
  giveUp(
    moves.length
      ? `${fault} It happens after: ${moves.map(({ label }) => label).join(', ')}.`
      : fault,
  )
}

function checked(
  game: Explorable,
  chart: AnyStateMachine,
  attempt: Parameters<typeof faultIn>[1],
  moves: readonly Move[],
  make: () => Standing,
): Standing {
  let standing: Standing
  try {
    standing = make()
  } catch (error) {
    return refuse(faultIn(chart, attempt) ?? guardFault(undefined, error), moves)
  }
  const { snapshot } = standing
  const isOverAtOnce = 'input' in attempt && snapshot.status === 'done'
  const fault = isOverAtOnce
    ? 'the chart has ended before anything can be pressed'
    : game.faultAtRest?.(snapshot)
  return fault ? refuse(faultAt(snapshot, `${fault}.`), moves) : standing
}

/** Starts a chart. It gives up if that fails, or leaves a game that the table cannot show. */
export function checkedStart(game: Explorable, chart: AnyStateMachine, input: unknown): Standing {
  return checked(game, chart, { input }, [], () => begin(chart, input))
}

/** Sends a chart an event, the last of these moves. It gives up if that fails, or leaves a game that the table cannot show. */
export function checkedStep(
  game: Explorable,
  before: Omit<Standing, 'trace'>,
  event: EventObject,
  moves: readonly Move[],
): Standing {
  const { snapshot } = before
  return checked(game, snapshot.machine, { snapshot, event }, moves, () => step(before, event))
}

/** The moves at a situation. It gives up if a guard throws, which it does as soon as a button asks whether it is on. */
export function checkedMoves(
  game: Explorable,
  { standing, run }: Situation,
): [move: Move, isOn: boolean][] {
  try {
    return movesAt(game, standing)
  } catch (error) {
    return refuse(guardFault(standing.snapshot, error), run.moves)
  }
}
