// When two moments of a game count as the same. The explorer and the coach both go by this.
import type { AnyMachineSnapshot } from 'xstate'
import { ownFieldsIn } from '../core/own-fields'
import type { DetailsRead, Explorable, Facts } from './explorable'

function withinBounds(value: Facts[string], { least, most }: DetailsRead[string]): Facts[string] {
  if (most !== undefined && Number(value) >= most) return `${most} or more`
  return least !== undefined && Number(value) <= least ? `${least} or less` : value
}

/** A game's facts, with each detail and each field of its own that its chart reads. */
export function factsOf(game: Explorable, read: DetailsRead, context: object): Facts {
  const facts = game.facts(context)
  const own = ownFieldsIn(context, game.fields)
  for (const [name, bounds] of Object.entries(read)) {
    const value = own[name] ?? game.details[name]?.of?.(context)
    if (value !== undefined) facts[name] = withinBounds(value, bounds)
  }
  return facts
}

/** A text that is the same for two snapshots with the same states, history and facts. */
export function positionOf({ value, historyValue }: AnyMachineSnapshot, facts: Facts): string {
  const remembered = Object.values(historyValue).map((states) => states.map(({ id }) => id))
  return JSON.stringify([value, ...remembered, ...Object.values(facts)])
}

/** A position with its purse, for what is not the same for every purse. */
export function withPurse(position: string, purse: Facts): string {
  return position + Object.values(purse).join()
}

/** Something that has been worked out for each position. Null marks one where it goes by more than can be looked up. */
export interface ByPosition<Value> {
  read: DetailsRead
  values: Record<string, Value | null>
}

/** What was worked out for a running game's position. Undefined if it was not, or goes by a timer. */
export function lookUp<Value>(
  game: Explorable,
  { read, values }: ByPosition<Value>,
  snapshot: AnyMachineSnapshot,
): Value | undefined {
  const position = positionOf(snapshot, factsOf(game, read, snapshot.context as object))
  return values[position] ?? values[withPurse(position, game.purse(snapshot.context))] ?? undefined
}
