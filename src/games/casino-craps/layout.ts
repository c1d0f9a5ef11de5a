import { BET_LIMIT, type Cents } from '../../core/money'
import type { Bet, Layout } from './settle'
import { spotOf, termsOf, type Point, type SpotId } from './spots'

/** Why a spot takes no chips now. */
export type Closure = 'needs-come-out' | 'needs-point' | 'needs-bet' | 'travelled'

/** The chips on a spot, or 0. */
export function stakeOn(bets: readonly Bet[], spot: SpotId): Cents {
  for (const bet of bets) if (bet.spot === spot) return bet.stake
  return 0
}

/** The stakes added together, whether they are working or off. */
export function totalStaked(bets: readonly Bet[]): Cents {
  return bets.reduce((total, { stake }) => total + stake, 0)
}

/** Null if the spot is open. Only the state of play closes one, never the money. */
export function whyClosed({ point, bets }: Layout, id: SpotId): Closure | null {
  const { opens, backs } = spotOf(id)
  if (opens === 'travelled') return 'travelled'
  if (opens === 'come-out' && point !== null) return 'needs-come-out'
  if (opens === 'point' && point === null) return 'needs-point'
  return backs && stakeOn(bets, backs) === 0 ? 'needs-bet' : null
}

/** The most that a spot may hold: the table limit, and for odds a multiple of their bet. */
export function limitOn({ point, bets }: Layout, id: SpotId): Cents {
  const spot = spotOf(id)
  if (!spot.backs) return BET_LIMIT
  return Math.min(BET_LIMIT, stakeOn(bets, spot.backs) * (termsOf(spot, point).multiple ?? 0))
}

/** Adds to a spot, or with a negative amount takes from it. An empty spot is dropped. */
export function addStake(bets: readonly Bet[], spot: SpotId, amount: Cents): Bet[] {
  const held = stakeOn(bets, spot)
  if (held === 0) return [...bets, { spot, stake: amount }]
  const stake = held + amount
  return bets.flatMap((bet) => (bet.spot !== spot ? bet : stake ? { spot, stake } : []))
}

/** Any bet can come down, except a Pass or Come bet that has its point. */
export function isRemovable(layout: Layout, id: SpotId): boolean {
  if (stakeOn(layout.bets, id) === 0) return false
  return !spotOf(id).isContract || whyClosed(layout, id) === null
}

/** The bets that come down with this one: itself, and any odds that back it. */
export function withOdds(bets: readonly Bet[], id: SpotId): Bet[] {
  return bets.filter(({ spot }) => spot === id || spotOf(spot).backs === id)
}

/** What would bring each spot back to `earlier`, and the spots that are closed or could not hold it. */
export function planRepeat(
  layout: Layout,
  earlier: readonly Bet[],
): { chips: Bet[]; skipped: SpotId[] } {
  const short = earlier.filter(({ spot, stake }) => stake > stakeOn(layout.bets, spot))
  const fits = ({ spot, stake }: Bet): boolean =>
    !whyClosed(layout, spot) && stake <= limitOn(layout, spot)
  return {
    chips: short
      .filter(fits)
      .map(({ spot, stake }) => ({ spot, stake: stake - stakeOn(layout.bets, spot) })),
    skipped: short.filter((bet) => !fits(bet)).map(({ spot }) => spot),
  }
}

/** Whether a spot's bet sits out the next roll, as several do on the come-out. */
export function isOff(id: SpotId, point: Point): boolean {
  return termsOf(spotOf(id), point).wins?.length === 0
}
