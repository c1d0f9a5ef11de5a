import * as v from 'valibot'
import { BET_TEXT_LIMIT } from './bet'
import type { GameState } from './game-state'
import type { Entry } from './ledger'
import { BET_LIMIT, DOLLAR, type Cents } from './money'
import { isOwnValue } from './own-fields'
import type { Round } from './round'

/** A version 1 save as far as it has been checked, for a game to bring up to date. */
interface VersionOne<R extends Round> {
  game: Record<string, unknown>
  history: readonly Entry<R>[]
}

/**
 * How one game's saves are read. It checks structure only: a result is taken as it was paid, so that
 * changing a rule never damages a save.
 */
export interface SaveSchema<Context = unknown, R extends Round = Round> {
  game: v.GenericSchema<unknown, GameState<Context>>
  entry: v.GenericSchema<unknown, Entry<R>>
  /** For a game that had version 1: what a new account held then, and its `game` as it is now written. */
  versionOne?: { startingMoney: Cents; upgrade(old: VersionOne<R>): unknown }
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

const word = whole(-(2 ** 31), 2 ** 31 - 1)

/** A generator's state. All zeros would draw the same number for ever. */
export const generator = v.pipe(
  v.strictTuple([word, word, word, word]),
  v.check((words) => words.some(Boolean), 'must not be all zeros'),
)

/** One roll, as its two faces. */
export const dice = v.strictTuple([whole(1, 6), whole(1, 6)])

/** The fields that a changed chart has added to its context, if any. A save of a standard chart leaves this out. */
export const ownFields = v.optional(v.record(v.string(), v.custom<number | boolean>(isOwnValue)))

/** What every history entry has, beside `stake`. */
export const entryFields = { net: gain, money: count, reset: v.optional(v.literal(true)) }

/** Holds a game's data to its state, if that is one of these. A changed chart, whose save has `fields`, may mean anything by its states. */
export function fitting<Game extends { state: string; fields?: object }>(
  states: readonly string[],
  fits: (game: Game) => boolean,
  parts: string,
): v.CheckAction<Game, string> {
  const isSound = (game: Game): boolean =>
    Boolean(game.fields) || !states.includes(game.state) || fits(game)
  return v.check(isSound, `has a state that does not fit its ${parts}`)
}

/** Whether no item appears twice. */
export function isDistinct(items: readonly unknown[]): boolean {
  return new Set(items).size === items.length
}
