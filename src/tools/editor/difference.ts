import type { EventObject } from 'xstate'
import { formatMoney } from '../../core/money'
import { stateOf } from '../../core/nesting'
import type { Editing } from '../../games/editing'
import { changesBetween } from '../statechart/changes'
import type { Reached } from './build-chart'

function where(snapshot: Reached): string {
  return `in “${stateOf(snapshot)}” with ${formatMoney((snapshot.context as { money: number }).money)}`
}

function isOn(snapshot: Reached, event: EventObject): boolean {
  return snapshot.status === 'active' && snapshot.can(event)
}

/** What a player would notice between two games, in words. The names of states are not among it. */
export function differenceBetween(
  { controls, luck }: Editing,
  yours: Reached,
  standard: Reached,
): string | undefined {
  const changes = changesBetween(
    luck.rig(yours.context, undefined),
    luck.rig(standard.context, undefined),
  )
  if (changes.length) {
    if (where(yours) !== where(standard))
      return `Your game is then ${where(yours)}, and the standard one ${where(standard)}.`
    const fields = new Set(changes.map(({ path }) => `“${path.split('.')[0]}”`))
    return `Both games are then ${where(yours)}, but their contexts differ in ${[...fields].join(', ')}.`
  }
  const control = controls(yours.context).find(
    ({ event }) => event && isOn(yours, event) !== isOn(standard, event),
  )
  if (control?.event) {
    const name = control.role === 'textbox' ? `The field “${control.label}”` : control.label
    return `${name} is then ${isOn(yours, control.event) ? 'on in your game, and off' : 'off in your game, and on'} in the standard one.`
  }
  const [mine, theirs] = [yours, standard].map(({ emitted }) => emitted.join(' and ') || 'nothing')
  if (mine !== theirs)
    return `Your game then reports ${mine} to History, and the standard one ${theirs}.`
}
