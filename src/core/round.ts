import type { Cents } from './money'

/** What every table's record of a finished round has in common. */
export interface Round {
  stake: Cents
  /** What the round gained; negative for a loss. */
  net: Cents
  /** All the player's money afterwards, chips on the table included. */
  money: Cents
}

/** What a game's chart emits. History is built from these alone. */
export type GameReport<R extends Round> =
  { type: 'round.settled'; round: R } | { type: 'money.reset' }
