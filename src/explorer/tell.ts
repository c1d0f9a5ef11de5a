// The message of a game on an edited chart. It says what the last move did, and what can be done now.
import type { AnyMachineSnapshot, EventObject } from 'xstate'
import { ownFieldsIn } from '../core/own-fields'
import { timersIn, type Timer } from '../core/timers'
import { listText } from '../core/wording'
import type { Explorable } from './explorable'
import { pressesAt, runningTimers } from './moves'
import { emittedIn, step, type Standing } from './step'
import { isActionRun } from './supervise'

/** An event that a game took. A start has no snapshot before it. */
export interface Taken {
  before?: AnyMachineSnapshot
  event: EventObject
  snapshot: AnyMachineSnapshot
}

const seconds = ({ delay }: Timer): string => `${delay / 1000} s`

/** The press or the timer that an event stands for. */
function causeOf(
  game: Explorable,
  before: AnyMachineSnapshot,
  { type }: EventObject,
): string | undefined {
  const timer = timersIn(before).find(({ event }) => event.type === type)
  if (timer) return `After ${seconds(timer)}`
  const [press, other] = new Map(
    pressesAt({ controls: game.controls, moves: { describe: game.moves.describe } }, before)
      .filter(({ event }) => event.type === type)
      .map((one) => [one.name, one]),
  ).values()
  return other ? undefined : press?.name
}

/** What an event did, in sentences: the game's own actions in order, and then any field of the chart's own. */
function effectsOf(game: Explorable, before: AnyMachineSnapshot, made: Standing): string[] {
  const told = emittedIn(made).map(
    (event) => isActionRun(event) && game.effects[event.name]?.told?.(event),
  )
  const was = before.context as Record<string, unknown>
  const changes = Object.entries(ownFieldsIn(made.snapshot.context as object, game.fields)).map(
    ([name, value]) => value !== was[name] && `“${name}” is now ${value}.`,
  )
  return [...told, ...changes].filter((text) => typeof text === 'string' && text !== '') as string[]
}

/** The buttons that are on, and the timers that are sure to do something. */
function prospectsOf(
  game: Explorable,
  snapshot: AnyMachineSnapshot,
  started: readonly Timer[],
): string[] {
  if (snapshot.status !== 'active') return []
  const names = pressesAt(game, snapshot)
    .filter(
      ({ control, event }) =>
        !control.role && (game.moves.isListed?.(event) ?? true) && snapshot.can(event),
    )
    .map(({ name }) => name)
  // One that began earlier may have gone by already, unless it cannot but leave its state.
  const leaves = ({ state, event }: Timer): boolean =>
    state.transitions
      .get(event.type)
      ?.some(
        ({ guard, target }) =>
          !guard && target?.every((to) => to !== state && !to.id.startsWith(`${state.id}.`)),
      ) ?? false
  const isStarted = ({ event }: Timer): boolean =>
    started.some((one) => one.event.type === event.type)
  const timer = timersIn(snapshot).find(
    (one) => (isStarted(one) || leaves(one)) && snapshot.can(one.event),
  )
  return [
    ...(names.length ? [`You can press ${listText([...new Set(names)])}.`] : []),
    ...(timer ? [`A timer of ${seconds(timer)} is running.`] : []),
  ]
}

const isRefusal = ({ snapshot }: Taken): boolean =>
  (snapshot.context as { message: { code: string } }).message.code === 'refused'

function replay({ before, event }: Taken): Standing | undefined {
  return before && step({ snapshot: before, timers: [] }, event)
}

/** What the latest move did. Typing or a timer that does nothing leaves that on show, though typing clears a refusal of the bet. */
function newsOf(game: Explorable, steps: readonly Taken[]): string[] {
  for (let index = steps.length - 1; index >= 0; index--) {
    const taken = steps[index]
    const made = taken && replay(taken)
    if (!taken?.before || !made) break
    const effects = effectsOf(game, taken.before, made)
    if (effects.length === 0 && /^(bet\.edit|xstate\.after)/.test(taken.event.type)) continue
    if (isRefusal(taken) && !steps.slice(index).every(isRefusal)) break
    const cause = causeOf(game, taken.before, taken.event)
    return effects.length && cause ? [`${cause}:`, ...effects] : effects
  }
  return []
}

/** The message for a supervised chart that has taken these events, the latest last. */
export function messageAfter(game: Explorable, steps: readonly Taken[]): string {
  const latest = steps.at(-1)
  if (!latest) return ''
  const { snapshot } = latest
  const made = replay(latest)
  const started = made ? runningTimers({ ...made, snapshot }) : timersIn(snapshot)
  const over = snapshot.hasTag('game-over') ? ['Game over.'] : []
  return [...newsOf(game, steps), ...over, ...prospectsOf(game, snapshot, started)].join(' ')
}
