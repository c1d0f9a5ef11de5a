// The keys of a state and of a transition, and what to say of one that is written in the wrong place.
import { quote } from '../../core/attempt'
import { refuseAt, type Parsed } from '../statechart/parse-text'
import { fieldsOf, strayKeysIn } from './read-fields'
import { didYouMean, nearestName } from './spelling'

const STATE_KEYS =
  'id description type history target initial tags entry exit on always after onDone states'.split(
    ' ',
  )
const BRANCH_KEYS = 'guard cond target actions description reenter'.split(' ')

const ANY_MACHINE = 'Stately’s Sketch, at sketch.stately.ai, draws any machine.'

function isEvent(key: string, events: readonly string[]): boolean {
  return key === '*' || key.includes('.') || nearestName(key, events) !== undefined
}

function placeInState(key: string, field: Parsed, events: readonly string[]): string | undefined {
  if (key === 'invoke' || key === 'activities')
    return `This table has no actors to invoke. ${ANY_MACHINE}`
  if (key === 'actions' || key === 'action')
    return 'A state’s own actions go in “entry” or “exit”, and a transition’s go inside that transition.'
  if (BRANCH_KEYS.includes(key))
    return 'It belongs to a transition, inside “on”, “always”, “after” or “onDone”.'
  if (nearestName(key, [...STATE_KEYS, 'context'])) return
  if (isEvent(key, events)) return `An event goes inside “on”, as in on: { '${key}': … }.`
  if (/^\d+$/.test(key)) return `A delay goes inside “after”, as in after: { ${key}: … }.`
  if (field.value instanceof Map && strayKeysIn(field, STATE_KEYS).length === 0)
    return 'If that is a state, it goes inside “states”.'
}

function placeInBranch(key: string, events: readonly string[]): string | undefined {
  if (key === 'params' || key === 'type')
    return 'It goes inside a guard or an action, as in { type: …, params: { … } }.'
  if (key === 'delay') return 'A timer is written as after: { 2000: … }, beside the state’s “on”.'
  if (STATE_KEYS.includes(key)) return 'It belongs to a state, so move it out of this transition.'
  if (isEvent(key, events)) return 'An event goes directly inside “on”, beside the others.'
}

/** A state's fields. It gives up at a key that is misspelt or belongs elsewhere, and says which. */
export function stateFields(
  parsed: Parsed,
  what: string,
  events: readonly string[],
): Map<string, Parsed> {
  const fields = fieldsOf(parsed, what, STATE_KEYS, (key, field) =>
    placeInState(key, field, events),
  )
  // A state may well be named “on”, so such a name is a mistake only if it holds what no state could.
  for (const [name, child] of fieldsOf(fields.get('states'), '“states”')) {
    const isState =
      child.value === null ||
      (child.value instanceof Map && strayKeysIn(child, STATE_KEYS).length === 0)
    if (isState) continue
    if ([...STATE_KEYS, 'context'].includes(name))
      refuseAt(child, `${quote(name)} goes beside “states”, and not inside it.`)
    if (events.includes(name))
      refuseAt(child, `the event ${quote(name)} goes inside a state’s “on”, and not in “states”.`)
  }
  return fields
}

/** A transition's fields. It gives up at a key that is misspelt or belongs elsewhere, and says which. */
export function branchFields(parsed: Parsed, events: readonly string[]): Map<string, Parsed> {
  return fieldsOf(parsed, 'a transition', BRANCH_KEYS, (key) => placeInBranch(key, events))
}

/** Gives up unless a key of `on` is one of the table's events, or a wildcard for some of them. */
export function checkEvent(name: string, parsed: Parsed, events: readonly string[]): void {
  const families = events.map((event) => event.replace(/\..*/, '.*'))
  if (['*', ...events, ...families].includes(name)) return
  if (BRANCH_KEYS.includes(name))
    refuseAt(
      parsed,
      `“on” needs an event before ${quote(name)}, as in on: { '${events[0]}': { ${name}: … } }.`,
    )
  if (STATE_KEYS.includes(name))
    refuseAt(parsed, `${quote(name)} goes beside “on”, and not inside it.`)
  if (/^\d+$/.test(name))
    refuseAt(parsed, `a delay goes inside “after”, as in after: { ${name}: … }.`)
  const suggestion = didYouMean(name, events)
  refuseAt(
    parsed,
    `there is no event named ${quote(name)}.${suggestion} Only this table’s events can be played here: ${events.join(', ')}.${suggestion ? '' : ` ${ANY_MACHINE}`}`,
  )
}

/** The line of each key that was given a value, leaving out `false` and empty lists. */
export function keyLinesIn(fields: Map<string, Parsed>): Record<string, number> {
  const given = [...fields].filter(([, { value }]) => value && [value].flat().length > 0)
  return Object.fromEntries(given.map(([key, { line }]) => [key, line]))
}
