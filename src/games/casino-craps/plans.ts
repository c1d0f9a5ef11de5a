// What each of a player's short cuts would change. A plan is the bets as they would then be.
import { BET_LIMIT, DOLLAR, wholeDollars, type Cents } from '../../core/money'
import { limitOn, minimumOn, resized, stakeOn, whyClosed, withBets } from './layout'
import type { Closure, BettingState } from './layout'
import type { Bet, Item } from './settle'
import { ALL_SPOTS, termsOf, type SpotId } from './spots'
import type { TableRules } from './table-rules'
import { BOXES, properUnit, type Box } from './terms'

/** The Place bets that players ask for together. */
export const SPREADS = { inside: [5, 6, 8, 9], outside: [4, 5, 9, 10], across: BOXES } as const

/** Inside, outside or across. */
export type Spread = keyof typeof SPREADS

/** A spread's unit is a multiple of this, and 6 and 8 take six dollars for each five. */
const FIVE: Cents = 5 * DOLLAR

const ODDS = ALL_SPOTS.filter(({ backs }) => backs).map(({ id }) => id)

/** The five smallest of the usual units that meet the table's minimum. */
export function spreadUnits({ minimum }: TableRules): Cents[] {
  const least = Math.ceil((minimum * DOLLAR) / FIVE) * FIVE
  const usual = [2, 3, 5, 10].flatMap((times) => [times * FIVE, times * least])
  return [...new Set([least, ...usual])]
    .filter((unit) => unit >= least)
    .sort((a, b) => a - b)
    .slice(0, 5)
}

/** What a spread puts on one number. */
export function spreadStake(box: Box, unit: Cents): Cents {
  return box === 6 || box === 8 ? (unit / 5) * 6 : unit
}

/** Adds a spread to what is there. There is no plan for a unit that is not proper, or would pass a limit. */
export function planSpread(table: BettingState, spread: Spread, unit: Cents): Bet[] {
  if (!Object.hasOwn(SPREADS, spread) || unit % FIVE !== 0 || unit < table.rules.minimum * DOLLAR)
    return []
  const plan = SPREADS[spread].map((box) =>
    resized(table, `place-${box}`, stakeOn(table.bets, `place-${box}`) + spreadStake(box, unit)),
  )
  return plan.every(({ stake }) => stake <= BET_LIMIT) ? plan : []
}

/** Brings all open odds to their limit, line odds first, as far as `money` goes. */
export function planFullOdds(table: BettingState, money: Cents = Infinity): Bet[] {
  let left = money
  return ODDS.flatMap((spot) => {
    const held = stakeOn(table.bets, spot)
    const more = whyClosed(table, spot)
      ? 0
      : Math.min(limitOn(table, spot) - held, wholeDollars(left))
    if (more <= 0) return []
    left -= more
    return resized(table, spot, held + more)
  })
}

/** The table as it will be once a plan is made. Odds can go down only behind a bet that is planned before them. */
function after(table: BettingState, plan: readonly Bet[]): BettingState {
  return plan.length ? { ...table, bets: withBets(table.bets, plan) } : table
}

/** What a winner is pressed to: as near double as its win allows, in proper units where that raises it. */
function pressedStake(table: BettingState, { spot, net }: Item, stake: Cents): Cents {
  const most = Math.min(stake + Math.min(stake, wholeDollars(net)), limitOn(table, spot))
  const proper = most - (most % properUnit(termsOf(spot, table)))
  return proper > stake ? proper : most
}

/** Presses the last roll's winners whose spots are open, or just one. `earlier` are the bets that it met. */
export function planPress(
  table: BettingState,
  items: readonly Item[],
  earlier: readonly Bet[],
  only?: SpotId,
): Bet[] {
  const plan: Bet[] = []
  for (const item of items) {
    const { spot, result } = item
    if (result !== 'won' || spot !== (only ?? spot)) continue
    const planned = after(table, plan)
    if (whyClosed(planned, spot)) continue
    const stake = pressedStake(planned, item, stakeOn(earlier, spot))
    if (stake > stakeOn(table.bets, spot) && stake >= minimumOn(table, spot))
      plan.push(resized(table, spot, stake))
  }
  return plan
}

/** Why a spot could not be brought to a stake, or null if it could. */
export function whyNot(
  table: BettingState,
  { spot, stake }: Bet,
): Closure | 'over-limit' | 'under-minimum' | null {
  const size =
    stake > limitOn(table, spot)
      ? 'over-limit'
      : stake < minimumOn(table, spot)
        ? 'under-minimum'
        : null
  return whyClosed(table, spot) ?? size
}

/** What would bring each spot back to `earlier`, and the spots that are closed or could not hold it. */
export function planRepeat(
  table: BettingState,
  earlier: readonly Bet[],
): { plan: Bet[]; skipped: SpotId[] } {
  const plan: Bet[] = []
  const skipped: SpotId[] = []
  for (const bet of earlier) {
    if (bet.stake <= stakeOn(table.bets, bet.spot)) continue
    if (whyNot(after(table, plan), bet)) skipped.push(bet.spot)
    else plan.push(resized(table, bet.spot, bet.stake))
  }
  return { plan, skipped }
}
