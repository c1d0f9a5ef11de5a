// The bets that a strategy makes before a roll. The table's actor and the simulator both call this.
import { memoize } from '../../../core/memoize'
import { DOLLAR, wholeDollars, type Cents } from '../../../core/money'
import { costOf, isRemovable, limitOn, lowered, minimumOn, resized } from '../layout'
import { betOn, stakeOn, turned, whyClosed, withBets, type BettingState } from '../layout'
import { worksOnComeOut, type Bet } from '../settle'
import { spotOf, type SpotId } from '../spots'
import type { TableRules } from '../table-rules'
import { betsIn, isOdds, spotsNamed, type KeptBet, type Stage, type Strategy } from './chart'
import { isOn, type Progress } from './progress'

/** How a strategy is being played. With `resizes`, a bet that stays up follows the unit as it changes. */
export interface Purse {
  unit: Cents
  /** What is not on the table. */
  money: Cents
  resizes?: boolean
}

/** What a strategy does before a roll. */
export interface BetPlan {
  /** Each bet as it should become, in order: those that come down first. */
  changes: Bet[]
  table: BettingState
  /** What is left off the table. */
  money: Cents
  /** The money did not cover every bet in full, and the changes go as far as it did. */
  isShort: boolean
  /** The progress once the changes are made. */
  progress: Progress
}

/** The stake for a number of units, rounded down to dollars. The table's limits are still to be applied. */
export function stakeFor(units: number, unit: Cents): Cents {
  return wholeDollars(Math.round(unit * units))
}

function sizeOf(table: BettingState, { units }: KeptBet, spot: SpotId, unit: Cents): Cents {
  const wanted = units === 'full' ? Infinity : stakeFor(units, unit)
  return Math.min(Math.max(wanted, minimumOn(table, spot)), limitOn(table, spot))
}

function isDue({ point, bets }: BettingState, { bet, when, upTo }: KeptBet): boolean {
  if (when && point === null) return false
  return !upTo || bets.filter(({ spot }) => spot !== bet && isOn(bet, spot)).length < upTo
}

/** As much of a bet as the money can raise it to, commission included. */
function mostWith(table: BettingState, { spot, stake: wanted }: Bet, money: Cents): Bet {
  const held = stakeOn(table.bets, spot)
  const over = (stake: Cents): Cents => costOf(table, [resized(table, spot, stake)]) - money
  let stake = Math.min(wanted, held + wholeDollars(money))
  while (stake > held && over(stake) > 0) stake -= Math.max(DOLLAR, wholeDollars(over(stake) / 2))
  return resized(table, spot, Math.max(stake, held))
}

/** Each spot that a stage keeps a bet on, in order. */
const spotsKept = memoize(({ meta }: Stage) =>
  (meta?.bets ?? []).flatMap((own) =>
    spotsNamed(own.bet).map((spot) => ({ spot: spotOf(spot).id, own })),
  ),
)

const spotsUsed = memoize(
  (strategy: Strategy) => new Set(betsIn(strategy).flatMap(({ bet }) => spotsNamed(bet))),
)

/** The spots that some stage turns on or off. Any other is left as the player has it. */
const spotsTurned = memoize(
  (strategy: Strategy) =>
    new Set(betsIn(strategy).flatMap(({ bet, comeOut }) => (comeOut ? spotsNamed(bet) : []))),
)

function change(plan: BetPlan, bets: Bet[]): void {
  const { point, rules, fresh } = plan.table
  plan.money -= costOf(plan.table, bets)
  plan.table = { point, bets: withBets(plan.table.bets, bets), rules, fresh }
  plan.changes.push(...bets)
}

/** Lowers a bet to this size, if it may come down. A Don't bet on its number is left to be decided. */
function lower(plan: BetPlan, spot: SpotId, size: Cents): void {
  const { table } = plan
  if (size >= stakeOn(table.bets, spot) || !isRemovable(table, spot)) return
  if (!whyClosed(table, spot) || !spot.includes('dont')) change(plan, lowered(table, spot, size))
}

/** Raises a bet to this size, or as near as the money goes. */
function raise(plan: BetPlan, spot: SpotId, size: Cents): void {
  const { table, money } = plan
  const held = stakeOn(table.bets, spot)
  if (size <= held) return
  const wanted = resized(table, spot, size)
  const isShort = costOf(table, [wanted]) > money
  const bet = isShort ? mostWith(table, wanted, money) : wanted
  plan.isShort ||= isShort
  if (bet.stake > held && bet.stake >= minimumOn(table, spot)) change(plan, [bet])
}

/** Turns a bet the way that its stage has it for the come-out. */
function turn(plan: BetPlan, spot: SpotId, { comeOut = spotOf(spot).comeOut }: KeptBet): void {
  const bet = betOn(plan.table.bets, spot)
  if (bet.stake > 0 && worksOnComeOut(bet) !== (comeOut === 'on')) change(plan, [turned(bet)])
}

/** Brings the table to a stage's bets, in order and as far as the money goes. A bet that the strategy never names is left alone. */
export function planTurn(
  strategy: Strategy,
  stage: Stage,
  { isEntering, hits, retired, presses }: Progress,
  table: BettingState,
  { unit, money, resizes }: Purse,
): BetPlan {
  const progress = { isEntering: false, hits, retired, presses: [] }
  const plan: BetPlan = { changes: [], table, money, isShort: false, progress }
  const kept = spotsKept(stage)
  const followsUnit = resizes === true && stage.meta?.win !== 'press'

  for (const { spot } of table.bets) {
    if (retired.includes(spot)) lower(plan, spot, 0)
    else if (isEntering || (followsUnit && spotOf(spot).staysUp)) {
      const own = kept.find((one) => one.spot === spot)?.own
      if (own) lower(plan, spot, sizeOf(plan.table, own, spot, unit))
      else if (spotsUsed(strategy).has(spot)) lower(plan, spot, 0)
    }
  }

  for (const { spot, own } of kept) {
    const [isHeld, pressed] = [stakeOn(plan.table.bets, spot) > 0, stakeOn(presses, spot)]
    const isSized = isEntering || (followsUnit && spotOf(spot).staysUp)
    if (isHeld ? !pressed && !isSized : !isDue(plan.table, own)) continue
    if (retired.includes(spot) || whyClosed(plan.table, spot)) continue
    const size = pressed
      ? Math.min(pressed, limitOn(plan.table, spot))
      : sizeOf(plan.table, own, spot, unit)
    raise(plan, spot, size)
    if ((isEntering || !isHeld) && spotsTurned(strategy).has(spot)) turn(plan, spot, own)
  }
  return plan
}

/** The least money with which a strategy can make any of its bets. */
export function leastFor(strategy: Strategy, rules: TableRules): Cents {
  const table = { point: null, bets: [], rules }
  const minimums = betsIn(strategy)
    .flatMap(({ bet }) => (isOdds(bet) ? [] : spotsNamed(bet)))
    .map((spot) => minimumOn(table, spot))
  return minimums.length ? Math.min(...minimums) : DOLLAR
}

/** Why no roll can follow a plan: the money has run out, or the table needs a bet and none is due. */
export type Standstill = 'money' | 'no-bet'

/** Why the dice cannot roll once a strategy has placed its bets, or null if they can. */
export function standstillAfter(
  strategy: Strategy,
  { table, money, isShort }: BetPlan,
): Standstill | null {
  if (table.bets.length) return null
  if (isShort || money < leastFor(strategy, table.rules)) return 'money'
  return table.rules.watch === 'no' ? 'no-bet' : null
}
