import { initialTransition, type AnyMachineSnapshot, type AnyStateMachine } from 'xstate'
import { ALL_ROLLS, totalOf, TOTALS } from '../../core/dice'
import { memoize } from '../../core/memoize'
import { stepFrom } from '../what-if'
import type { Opening } from './layout'
import { lastCall, type CasinoGame } from './rules'
import type { Call } from './settle'

/** The totals that get each call, the point itself apart; and what is open with the puck off, and on. */
export type Calls = Partial<Record<Call, number[]>> & {
  open: readonly (readonly Opening[])[]
  doesPointWin: boolean
}

function rolling(snapshot: AnyMachineSnapshot, total: number): AnyMachineSnapshot | undefined {
  const game = snapshot.context as CasinoGame
  const cup = { ...game.cup, listed: ALL_ROLLS.filter((dice) => totalOf(dice) === total) }
  return stepFrom(
    snapshot,
    { ...game, cup, bets: [{ spot: 'pass', stake: 100 }] },
    { type: 'dice.roll' },
  )
}

/** Learns a chart's calls from a new table's first roll, and from the roll after two different points. */
export const callsOf = memoize((chart: AnyStateMachine): Calls => {
  const gameIn = (snapshot?: AnyMachineSnapshot): CasinoGame | undefined =>
    snapshot?.context as CasinoGame | undefined
  const callAt = (
    snapshot: AnyMachineSnapshot | undefined,
    total: number,
  ): Call | null | undefined => {
    const game = gameIn(snapshot && rolling(snapshot, total))
    return game && lastCall(game)
  }
  const start = initialTransition(chart)[0] as AnyMachineSnapshot
  const points = TOTALS.map((total) => rolling(start, total)).filter((one) => gameIn(one)?.point)
  const point = gameIn(points[0])?.point ?? 0
  const calls: Calls = {
    open: [start, points[0]].map((one) => gameIn(one)?.open ?? []),
    doesPointWin: callAt(points[0], point) === 'point-made',
  }
  for (const total of TOTALS)
    for (const call of [callAt(start, total), callAt(points[Number(total === point)], total)])
      if (call && call !== 'roll-on') (calls[call] ??= []).push(total)
  return calls
})
