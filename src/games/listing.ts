import type { Cents } from '../core/money'
import type { Payout } from '../core/payouts'
import type { Random } from '../core/random'

/** What is known of a game before any of it is loaded. It needs no Vue, so the lab's machine can read it. */
export interface Listing<Play extends string = string> {
  /** Its folder, its route, its key in storage and its name in a backup. */
  id: string
  name: string
  /** An address with any of these is a practice link. */
  parameters: readonly string[]
  /** The lab's ways of playing it, by the names that addresses use. */
  plays: readonly Play[]
  /** Whether the lab offers a fresh or a dealt-down deck. */
  hasDeck?: true
}

/** What one simulated round staked and gained, and how many times it rolled the dice. */
export interface Played {
  stake: Cents
  net: Cents
  rolls: number
}

/** One simulated run at one game. */
export interface Player {
  /** Plays the next round. `money` is all that the player has. */
  play(stake: Cents, money: Cents): Played
  /** Where bets outlast a round: plays them out, and makes no new one. */
  leave?(): Played
}

/** A game's part of the lab. It calls the same rules as the table. */
export interface LabGame<Play extends string = string> {
  playNames: Record<Play, string>
  /** The worked example, as typed. Its set-ups bet a flat $10 unless they say otherwise. */
  example: Record<'money' | 'goal' | 'rounds' | 'runs', string> & {
    setups: { play: Play; staking?: 'kelly' }[]
  }
  /** Shown under the form. */
  note: string
  /** With `isFlat` the stake never changes, but for want of money. */
  player(play: Play, random: Random, setup: { isDealtDown: boolean; isFlat: boolean }): Player
  /** The exact return on each dollar, and the share of the money that Kelly would bet. */
  theory(play: Play): { meanReturn: number; kelly: number }
  /** The table of exact figures: what its rows are, a line on them, and how each can end. */
  figures(): { heading: string; note: string; rows: { name: string; payouts: Payout[] }[] }
}
