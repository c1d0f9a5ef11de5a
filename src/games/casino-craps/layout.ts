import { BET_LIMIT, DOLLAR, wholeDollars, type Cents } from '../../core/money'
import type { Bet, Layout } from './settle'
import type { Fresh } from './shooter'
import { spotOf, termsOf, type SpotId } from './spots'
import { commissionOn } from './terms'

/** The bets that a chart's states open: Pass and Don't Pass; and Come, Don't Come and Put. */
export const OPENINGS = ['line', 'come'] as const

/** A group of bets that the chart can open or close: the line bets or the Come bets. */
export type Opening = (typeof OPENINGS)[number]

/** What the standard chart opens, with the puck off or on. */
export function usuallyOpen(point: Layout['point']): Opening[] {
  return point === null ? ['line'] : ['come']
}

/** All that decides which bets may go down and come down. */
export interface BettingState extends Layout {
  fresh: Fresh
  /** Left out away from a chart, where it is as usual. */
  open?: readonly Opening[]
}

/** Why a spot takes no chips now. */
export type Closure =
  | 'shut'
  | 'needs-come-out'
  | 'needs-point'
  | 'needs-bet'
  | 'travelled'
  | 'needs-seven'
  | 'needs-new-shooter'

/** The bet on a spot, which has a stake of 0 if the spot is empty. */
export function betOn(bets: readonly Bet[], spot: SpotId): Bet {
  return bets.find((bet) => bet.spot === spot) ?? { spot, stake: 0 }
}

/** The chips on a spot, or 0. */
export function stakeOn(bets: readonly Bet[], spot: SpotId): Cents {
  for (const bet of bets) if (bet.spot === spot) return bet.stake
  return 0
}

const atRisk = ({ stake, fee = 0 }: Bet): Cents => stake + fee

/** The stakes and their fees added together, whether they are working or off. */
export function totalStaked(bets: readonly Bet[]): Cents {
  return bets.reduce((total, bet) => total + atRisk(bet), 0)
}

/** Why a spot takes no bet now, or null if it is open. Only the state of play closes a spot, and never the money. */
export function whyClosed({ point, bets, fresh, open }: BettingState, id: SpotId): Closure | null {
  const { opens, backs } = spotOf(id)
  if (opens === 'travelled') return 'travelled'
  if (opens === 'come-out' || opens === 'point') {
    const isUsuallyOpen = (opens === 'point') === (point !== null)
    const isOpen =
      open && !backs ? open.includes(opens === 'point' ? 'come' : 'line') : isUsuallyOpen
    if (!isOpen) return isUsuallyOpen ? 'shut' : `needs-${opens}`
  }
  if (opens === 'after-seven' && fresh === null) return 'needs-seven'
  if (opens === 'new-shooter' && fresh !== opens) return 'needs-new-shooter'
  return backs && stakeOn(bets, backs) === 0 ? 'needs-bet' : null
}

/** The most that a spot may hold: the table limit, and for odds a multiple of their bet. */
export function limitOn(layout: Layout, id: SpotId): Cents {
  const { backs } = spotOf(id)
  if (!backs) return BET_LIMIT
  const [times, per] = termsOf(id, layout).multiple ?? [0, 1]
  return Math.min(BET_LIMIT, wholeDollars((stakeOn(layout.bets, backs) * times) / per))
}

/** The least that a spot may hold, if it holds anything. */
export function minimumOn({ rules }: Layout, id: SpotId): Cents {
  const { backs, isCentre } = spotOf(id)
  return backs || isCentre ? DOLLAR : rules.minimum * DOLLAR
}

/** The bet on a spot as it would be with this stake, with any commission that goes down beside it. */
export function resized(layout: Layout, spot: SpotId, stake: Cents): Bet {
  if (stake === 0) return { spot, stake }
  const { isTurned, hits } = betOn(layout.bets, spot)
  const fee = layout.rules.commission === 'upfront' && commissionOn(termsOf(spot, layout), stake)
  const bet: Bet = { spot, stake }
  if (fee) bet.fee = fee
  if (isTurned) bet.isTurned = isTurned
  if (hits) bet.hits = hits
  return bet
}

/** Turns a bet on for come-out rolls if it was off, and off if it was on. */
export function turned({ isTurned, ...usual }: Bet): Bet {
  return isTurned ? usual : { ...usual, isTurned: true }
}

/** Puts each of these bets in place of what is on its spot. A stake of 0 empties the spot. */
export function withBets(bets: readonly Bet[], changes: readonly Bet[]): Bet[] {
  const all = [...bets]
  for (const change of changes) {
    const index = all.findIndex(({ spot }) => spot === change.spot)
    all[index < 0 ? all.length : index] = change
  }
  return all.filter(({ stake }) => stake > 0)
}

/** What those changes take from the money. It is negative if they hand some back. */
export function costOf({ bets }: Layout, changes: readonly Bet[]): Cents {
  let cost = 0
  for (const change of changes) cost += atRisk(change) - atRisk(betOn(bets, change.spot))
  return cost
}

/** Any bet can come down, except a contract bet that has begun, even where a chart lets more be added to it. */
export function isRemovable(table: BettingState, id: SpotId): boolean {
  if (stakeOn(table.bets, id) === 0) return false
  return !spotOf(id).isContract || whyClosed({ ...table, open: undefined }, id) === null
}

/** The changes that lower a bet to this stake, and its odds to their new limit. */
export function lowered(layout: Layout, id: SpotId, stake: Cents): Bet[] {
  const bet = resized(layout, id, stake)
  const after = { ...layout, bets: withBets(layout.bets, [bet]) }
  const tooHigh = layout.bets.filter(
    ({ spot, stake }) => spotOf(spot).backs === id && stake > limitOn(after, spot),
  )
  return [bet, ...tooHigh.map(({ spot }) => resized(layout, spot, limitOn(after, spot)))]
}
