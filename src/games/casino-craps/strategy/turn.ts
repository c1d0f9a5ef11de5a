// What a strategy does on either side of a roll. The table's actor and the simulator both call these.
import { DOLLAR, wholeDollars, type Cents } from '../../../core/money'
import {
  costOf,
  isRemovable,
  limitOn,
  lowered,
  minimumOn,
  resized,
  stakeOn,
  whyClosed,
  withBets,
  type Table,
} from '../layout'
import { planPress } from '../plans'
import { sumUp, type Bet, type Call, type Item } from '../settle'
import { spotOf, type SpotId } from '../spots'
import { betsIn, spotsNamed, type BetName, type KeptBet, type Stage, type Strategy } from './chart'

/** What a strategy remembers within a stage. */
export interface Progress {
  /** The stage has just been entered, and the table is still to be brought to its bets. */
  isEntering: boolean
  /** The wins of this stage's bets, counted only if a transition waits for them. */
  hits: number
  /** Winners that were taken down, and stay down until the stage is entered again. */
  retired: readonly SpotId[]
  /** What the last roll's winners are to be pressed to. */
  presses: readonly Bet[]
}

/** On entering any stage, from another or from itself. */
export const ENTERING: Progress = { isEntering: true, hits: 0, retired: [], presses: [] }

/** A roll, as a strategy hears of it. `earlier` are the bets that it met, and `table` is what it left. */
export interface Rolled {
  call: Call | null
  items: readonly Item[]
  earlier: readonly Bet[]
  table: Table
}

const CALLS: Partial<Record<string, Call>> = {
  'point.set': 'point-set',
  'point.made': 'point-made',
  'seven.out': 'seven-out',
}

/** A Come bet is still `come` once it has travelled. */
function isOn(name: BetName, spot: SpotId): boolean {
  return spot === name || (spot.startsWith(name) && /^-\d+$/.test(spot.slice(name.length)))
}

/** The spot that a bet was put down on, before it travelled. */
function placedOn(spot: SpotId): SpotId {
  return spot.replace(/come-\d+$/, 'come') as SpotId
}

/** What a roll gained on the bets that a strategy names, and not on any others that the player has made. */
export function gainOf(strategy: Strategy, items: readonly Item[]): Cents {
  const bets = betsIn(strategy)
  return sumUp(items.filter(({ spot }) => bets.some(({ bet }) => isOn(bet, spot)))).net
}

/** The profits, in cents, at or beyond which one of a stage's transitions fires. */
export function profitBounds({ on = {} }: Stage): [low: Cents, high: Cents] {
  const figures = (kind: string): number[] =>
    Object.keys(on).flatMap((event) =>
      event.startsWith(kind) ? Number(event.slice(kind.length)) * DOLLAR : [],
    )
  return [-Math.min(...figures('loss.')), Math.min(...figures('profit.'))]
}

/** The first of the stage's events that a roll fires, if any, and the progress after it. */
export function afterRoll(
  stage: Stage,
  progress: Progress,
  rolled: Rolled,
  profit: Cents,
): { event?: string; progress: Progress } {
  const { bets = [], win } = stage.meta ?? {}
  const events = Object.keys(stage.on ?? {})
  const winners = rolled.items.filter(
    ({ spot, result }) => result === 'won' && bets.some(({ bet }) => isOn(bet, spot)),
  )
  const hits = events.some((one) => one.startsWith('hits.')) ? progress.hits + winners.length : 0
  const event = events.find((one) => {
    const [kind, detail = ''] = one.split('.')
    if (kind === 'won' || kind === 'lost')
      return rolled.items.some(
        ({ spot, result }) => result === kind && isOn(detail as BetName, spot),
      )
    if (kind === 'hits') return hits >= Number(detail)
    if (kind === 'profit') return profit >= Number(detail) * DOLLAR
    if (kind === 'loss') return -profit >= Number(detail) * DOLLAR
    return CALLS[one] === rolled.call
  })
  if (event) return { event, progress: ENTERING }
  const retired =
    win === 'take-down'
      ? [...new Set([...progress.retired, ...winners.map(({ spot }) => placedOn(spot))])].sort()
      : []
  const presses = win === 'press' ? planPress(rolled.table, winners, rolled.earlier) : []
  return { progress: { ...progress, hits, retired, presses } }
}

/** How a strategy is being played. With `resizes`, a bet that stays up follows the unit as it changes. */
export interface Purse {
  unit: Cents
  /** What is not on the table. */
  money: Cents
  resizes?: boolean
}

/** What a strategy does before a roll. */
export interface Plan {
  /** Each bet as it should become, in order: those that come down first. */
  changes: Bet[]
  table: Table
  /** What more money it would have taken to make every bet in full. The changes go as far as it did. */
  short: Cents
  /** The progress once the changes are made. */
  progress: Progress
}

function sizeOf(table: Table, { units }: KeptBet, spot: SpotId, unit: Cents): Cents {
  const wanted = units === 'full' ? Infinity : wholeDollars(Math.round(unit * units))
  return Math.min(Math.max(wanted, minimumOn(table, spot)), limitOn(table, spot))
}

function isDue({ point, bets }: Table, { bet, when, upTo }: KeptBet): boolean {
  if (when && point === null) return false
  return !upTo || bets.filter(({ spot }) => spot !== bet && isOn(bet, spot)).length < upTo
}

/** Brings the table to a stage's bets. A bet that the strategy never names is left alone. */
export function planTurn(
  strategy: Strategy,
  stage: Stage,
  progress: Progress,
  start: Table,
  purse: Purse,
): Plan {
  const { isEntering, retired, presses } = progress
  const { bets: kept = [], win } = stage.meta ?? {}
  const plan: Plan = {
    changes: [],
    table: start,
    short: 0,
    progress: { ...progress, isEntering: false, presses: [] },
  }
  let { money } = purse
  function change(bets: Bet[]): void {
    money -= costOf(plan.table, bets)
    plan.table = { ...plan.table, bets: withBets(plan.table.bets, bets) }
    plan.changes.push(...bets)
  }
  const isSized = (spot: SpotId): boolean =>
    isEntering || Boolean(purse.resizes && win !== 'press' && spotOf(spot).staysUp)

  for (const { spot } of start.bets) {
    if (!isSized(spot) && !retired.includes(spot)) continue
    // A line bet on its number is left to be decided, even if it could come down.
    if (!isRemovable(plan.table, spot) || (whyClosed(plan.table, spot) && spot.includes('dont')))
      continue
    const covers = ({ bet }: KeptBet): boolean => spotsNamed(bet).includes(spot)
    const own = !retired.includes(spot) && kept.find(covers)
    const size = own
      ? sizeOf(plan.table, own, spot, purse.unit)
      : betsIn(strategy).some(covers)
        ? 0
        : Infinity
    if (size < stakeOn(plan.table.bets, spot)) change(lowered(plan.table, spot, size))
  }

  for (const own of kept) {
    for (const spot of spotsNamed(own.bet)) {
      const held = stakeOn(plan.table.bets, spot)
      const pressed = Math.min(stakeOn(presses, spot), limitOn(plan.table, spot))
      if (
        (held && !pressed && !isSized(spot)) ||
        retired.includes(spot) ||
        whyClosed(plan.table, spot)
      )
        continue
      if (!held && !isDue(plan.table, own)) continue
      const wanted = pressed || sizeOf(plan.table, own, spot, purse.unit)
      if (wanted <= held) continue
      const costTo = (stake: Cents): Cents => costOf(plan.table, [resized(plan.table, spot, stake)])
      plan.short += Math.max(0, costTo(wanted) - money)
      let stake = Math.min(wanted, held + wholeDollars(money))
      // Commission may take it over.
      while (stake > held && costTo(stake) > money)
        stake -= Math.max(DOLLAR, wholeDollars((costTo(stake) - money) / 2))
      if (stake > held && stake >= minimumOn(plan.table, spot))
        change([resized(plan.table, spot, stake)])
    }
  }
  return plan
}
