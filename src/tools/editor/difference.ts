import type { EventObject } from 'xstate'
import { formatMoney } from '../../core/money'
import { stateOf, statesIn } from '../../core/nesting'
import type { Editing } from '../../games/editing'
import { changesBetween } from '../statechart/changes'
import type { Reached } from './build-chart'
import { waitsIn } from './search'

function where(snapshot: Reached): string {
  return `in “${stateOf(snapshot)}” with ${formatMoney((snapshot.context as { money: number }).money)}`
}

function isOn(snapshot: Reached, event: EventObject): boolean {
  return snapshot.status === 'active' && snapshot.can(event)
}

/** What a player would notice between two games, in words. The names of states are not among it. */
export function differenceBetween(
  { chart, controls, luck }: Editing,
  yours: Reached,
  standard: Reached,
  other = 'the standard one',
): string | undefined {
  const changes = changesBetween(
    luck.rig(yours.context, undefined),
    luck.rig(standard.context, undefined),
  )
  if (changes.length) {
    if (where(yours) !== where(standard))
      return `Your game is then ${where(yours)}, and ${other} ${where(standard)}.`
    const fields = new Set(changes.map(({ path }) => `“${path.split('.')[0]}”`))
    return `Both games are then ${where(yours)}, but their contexts differ in ${[...fields].join(', ')}.`
  }
  const control = controls(yours.context).find(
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
  const [soon, usual] = [yours, standard].map((snapshot) => {
    const delay = waitsIn(snapshot)[0]?.delay
    return delay === undefined ? 'waits for the player' : `moves on after ${delay / 1000} s`
  })
  if (soon !== usual) return `Your game then ${soon}, and ${other} ${usual}.`
  const [mine, theirs] = [yours, standard].map(({ emitted }) => emitted.join(' and ') || 'nothing')
  if (mine !== theirs) return `Your game then reports ${mine} to History, and ${other} ${theirs}.`
}
