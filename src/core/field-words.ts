import type { Dice } from './dice'
import { formatMoney } from './money'

/**
 * How a player would read the fields of a game's context and events, by each field's name at any depth.
 * None is asked about a null or an empty list.
 */
export type FieldWords = Readonly<Record<string, (value: never) => string>>

/** Has the timeline show each of the given fields, which hold cents, as dollars. */
export function inDollars(...fields: string[]): FieldWords {
  return Object.fromEntries(fields.map((field) => [field, formatMoney]))
}

/** Words for a list, from those for one of its items. */
export function listOf<Item>(
  wordsFor: (item: Item) => string,
  between = ', ',
): (items: readonly Item[]) => string {
  return (items) => items.map((item) => wordsFor(item)).join(between)
}

/** One roll, as `3 + 4`. */
export function diceWords([first, second]: Dice): string {
  return `${first} + ${second}`
}

/** Text as the player typed it, spaces and all. */
export function asTyped(text: string): string {
  return `“${text}”`
}
