import * as v from 'valibot'
import { BET_TEXT_LIMIT } from './bet'
import type { Entry } from './ledger'
import { BET_LIMIT, DOLLAR } from './money'
import type { Round } from './round'

/** A game at rest: the name of its chart's leaf, and its context. */
export interface GameState<Context = unknown> {
  state: string
  context: Context
}

/** One game's part of the save format. Its schemas hold the game's invariants too. */
export interface SaveFormat<Context = unknown, R extends Round = Round> {
  game: v.GenericSchema<unknown, GameState<Context>>
  entry: v.GenericSchema<unknown, Entry<R>>
  /** The plain data that `game` reads back. */
  write(game: GameState<Context>): unknown
}

/** A whole number within bounds, both included. */
export function whole(least: number, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  const range = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `${least} to ${most}`
  return v.custom<number>(
    (input) => Number.isInteger(input) && Number(input) >= least && Number(input) <= most,
    `must be a whole number, ${range}`,
  )
}

/** A count, or an amount in cents, that cannot be negative. */
export const count = whole(0)

/** An amount in cents that may be a loss. */
export const gain = v.custom<number>(Number.isSafeInteger, 'must be whole cents')

/** An amount in cents that could have been bet. */
export const stake = v.pipe(whole(DOLLAR, BET_LIMIT), v.multipleOf(DOLLAR, 'must be whole dollars'))

/** The bet field's text, as `keptText` leaves it. */
export const betText = v.pipe(v.string(), v.maxLength(BET_TEXT_LIMIT + 1))

/** As much of the bet field as is worth saving: text that was too long stays too long. */
export function keptText(text: string): string {
  return text.slice(0, BET_TEXT_LIMIT + 1)
}

const word = whole(-(2 ** 31), 2 ** 31 - 1)

/** A generator's state. All zeros would draw the same number for ever. */
export const generator = v.pipe(
  v.strictTuple([word, word, word, word]),
  v.check((words) => words.some(Boolean), 'must not be all zeros'),
)

/** One roll, as its two faces. */
export const dice = v.strictTuple([whole(1, 6), whole(1, 6)])

/** What every history entry has, beside `stake`. */
export const entryFields = { net: gain, money: count, reset: v.optional(v.literal(true)) }

/** Whether no item appears twice. */
export function isDistinct(items: readonly unknown[]): boolean {
  return new Set(items).size === items.length
}
