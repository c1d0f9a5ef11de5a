import type { AnyMachineSnapshot, EventObject } from 'xstate'
import { formatMoney } from '../../core/money'
import { stateOf, statesIn } from '../../core/nesting'
import { nextTimer } from '../../explorer/moves'
import { emittedIn, type Standing } from '../../explorer/step'
import { isActionRun } from '../../explorer/supervise'
import type { Editing } from '../../games/editing'
import { changesBetween } from '../statechart/changes'

function where(snapshot: AnyMachineSnapshot): string {
  return `in “${stateOf(snapshot)}” with ${formatMoney((snapshot.context as { money: number }).money)}`
}

function isOn(snapshot: AnyMachineSnapshot, event: EventObject): boolean {
  return snapshot.status === 'active' && snapshot.can(event)
}

/** What a player would notice between two games, in words. The names of states and a chart's own fields are not among it. */
export function differenceBetween(
  { chart, controls, chance, fields }: Editing,
  one: Standing,
  another: Standing,
  isNew: boolean,
  other = 'the standard one',
): string | undefined {
  const [yours, standard] = [one.snapshot, another.snapshot]
  const [mine, usual] = [yours, standard].map(({ context }) => {
    const seen = chance.rig(context, undefined) as Record<string, unknown>
    return Object.fromEntries(fields.map((field) => [field, seen[field]]))
  })
  const changes = changesBetween(mine, usual)
  if (changes.length) {
    if (where(yours) !== where(standard))
      return `Your game is then ${where(yours)}, and ${other} ${where(standard)}.`
    const names = new Set(changes.map(({ path }) => `“${path.split('.')[0]}”`))
    return `Both games are then ${where(yours)}, but their contexts differ in ${[...names].join(', ')}.`
  }
  // Asking about every control costs most, and the answer is the same each time that a situation is met.
  const control = (isNew ? controls(yours.context) : []).find(
    ({ event }) => event && isOn(yours, event) !== isOn(standard, event),
  )
  if (control?.event) {
    const name = control.role === 'textbox' ? `The field “${control.label}”` : control.label
    return `${name} is then ${isOn(yours, control.event) ? 'on in your game, and off' : 'off in your game, and on'} in ${other}.`
  }
  const tag = statesIn(chart.root)
    .flatMap(({ tags }) => tags)
    .find((one) => yours.hasTag(one) !== standard.hasTag(one))
  if (tag)
    return `Your game is then ${yours.hasTag(tag) ? '' : 'not '}in a state tagged “${tag}”, and ${other} is${yours.hasTag(tag) ? ' not' : ''}.`
  const [soon, due] = [one, another].map((standing) => {
    const delay = nextTimer(standing)?.delay
    return delay === undefined ? 'waits for the player' : `moves on after ${delay / 1000} s`
  })
  if (soon !== due) return `Your game then ${soon}, and ${other} ${due}.`
  const [told, expected] = [one, another].map(
    (standing) =>
      emittedIn(standing)
        .flatMap((event) => (isActionRun(event) ? [] : event.type))
        .join(' and ') || 'nothing',
  )
  if (told !== expected)
    return `Your chart then reports ${told}, and ${other} ${expected}. This table keeps its History all the same, but one in your own app would go by those reports.`
}
