import type { Cents } from '../core/money'
import type { Payout } from '../core/payouts'
import type { Random } from '../core/random'
import type { Strategy } from './casino-craps/strategy/chart'
import type { TableRules } from './casino-craps/table-rules'

/** What is known of a game before any of it is loaded. It needs no Vue, so the lab's machine can read it. */
export interface Listing<Play extends string = string> {
  /** The game's folder, its route, its key in storage and its name in a backup. */
  id: string
  name: string
  /** An address with any of these is a practice link. */
  parameters: readonly string[]
  /** The lab's ways of playing it, by the names that addresses use. None, if they are strategies. */
  plays: readonly Play[]
  /** Whether the lab offers a fresh or a dealt-down deck. */
  hasDeck?: true
}

/** What one simulated round staked and gained, and how many times it rolled the dice. */
export interface SimulatedRound {
  stake: Cents
  net: Cents
  rolls: number
  /** Whether the round was a shooter's last roll. */
  isSevenOut?: boolean
  /** The player chooses to stop. */
  isLast?: boolean
  /** Nothing was played: the player has no bet to make, and the table needs one. */
  isStuck?: boolean
  /** Nothing was played: the player has nothing staked, and cannot pay for any bet that is due. */
  isRuined?: boolean
}

/** One simulated run at one game. */
export interface Player {
  /** With less than this no bet can be made, if that is not a dollar. */
  least?: Cents
  /** Plays the next round. `money` is all that the player has. */
  play(stake: Cents, money: Cents): SimulatedRound
  /** Where bets outlast a round: plays them out, and makes no new one. */
  leave?(): SimulatedRound
}

/** All that a game is told of a set-up, beside its way of playing. */
export interface Conditions {
  isDealtDown?: boolean
  /** The stake, if it never changes but for want of money. */
  flatStake?: Cents
  /** The least that the staking can choose. */
  leastStake?: Cents
  rules?: TableRules
  /** Any that do not ship with Statehouse. */
  strategies?: readonly Strategy[]
}

/** The exact return on each dollar, or why there is none; and the share of the money that Kelly would bet. */
export interface Theory {
  meanReturn: number | null
  whyNone?: string
  kelly: number
}

/** A game's part of the lab. It calls the same rules as the table. */
export interface LabGame<Play extends string = string> {
  /** For a game whose listing has none: the strategies that ship with it. */
  plays?: readonly Play[]
  playNames: Record<Play, string>
  /** The worked example, as typed. Its set-ups bet a flat $10 unless they say otherwise. */
  example: Record<'money' | 'goal' | 'rounds' | 'runs', string> & {
    setups: { play: Play; staking?: 'kelly' }[]
  }
  /** Shown under the form. */
  note: string
  /** Gives a way to seat a new player for each run. */
  players(play: Play, conditions: Conditions): (random: Random) => Player
  theory(play: Play, conditions: Conditions): Theory
  /** The table of exact figures: what its rows are, a line on them, and how each can end. */
  figures(rules?: TableRules): {
    heading: string
    note: string
    rows: { name: string; payouts: Payout[] }[]
  }
}
