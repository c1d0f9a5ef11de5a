// What a strategy makes of a roll. The table's actor and the simulator both call this.
import { memoize } from '../../../core/memoize'
import { DOLLAR, type Cents } from '../../../core/money'
import { whyClosed, type BettingState } from '../layout'
import { planPress } from '../plans'
import type { Call } from '../calls'
import { sumUp, type Bet, type Item } from '../settle'
import type { SpotId } from '../spots'
import { betsIn, type BetName, type Stage, type Strategy, type Transition } from './chart'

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

/** A strategy's progress as it enters any stage, from another stage or from the same one. */
export const ENTERING: Progress = { isEntering: true, hits: 0, retired: [], presses: [] }

/** A roll, as a strategy hears of it. `earlier` are the bets that it met, and `table` is what it left. */
export interface Rolled {
  call: Call | null
  items: readonly Item[]
  earlier: readonly Bet[]
  table: BettingState
}

const CALLS: Partial<Record<string, Call>> = {
  'point.set': 'point-set',
  'point.made': 'point-made',
  'seven.out': 'seven-out',
}

/** A Come bet is still `come` once it has travelled. */
export function isOn(name: BetName, spot: SpotId): boolean {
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

/** A stage's transitions, each with the two parts of its event. */
const triggersOf = memoize(({ on = [] }: Stage) =>
  on.map((transition) => {
    const [kind = '', detail = ''] = transition.event.split('.')
    return { transition, kind, detail }
  }),
)

/** The profits, in cents, at or beyond which one of a stage's transitions fires. */
export function profitBounds(stage: Stage): [low: Cents, high: Cents] {
  const figures = (kind: string): number[] =>
    triggersOf(stage).flatMap((one) => (one.kind === kind ? Number(one.detail) * DOLLAR : []))
  return [-Math.min(...figures('loss')), Math.min(...figures('profit'))]
}

/** Odds that came down with their bet are not pressed: they go down again at their units. */
function pressesOf(winners: readonly Item[], { table, earlier }: Rolled): Bet[] {
  return planPress(
    table,
    winners.filter(({ spot }) => !whyClosed(table, spot)),
    earlier,
  )
}

/** The first of the stage's transitions that a roll fires, if any, and the progress after it. */
export function afterRoll(
  stage: Stage,
  progress: Progress,
  rolled: Rolled,
  profit: Cents,
): { taken?: Transition; progress: Progress } {
  const { bets = [], win } = stage.meta ?? {}
  const triggers = triggersOf(stage)
  const winners = rolled.items.filter(
    ({ spot, result }) => result === 'won' && bets.some(({ bet }) => isOn(bet, spot)),
  )
  const hits = triggers.some(({ kind }) => kind === 'hits') ? progress.hits + winners.length : 0
  const fired = triggers.find(({ transition, kind, detail }) => {
    if (kind === 'won' || kind === 'lost')
      return rolled.items.some(
        ({ spot, result }) => result === kind && isOn(detail as BetName, spot),
      )
    if (kind === 'hits') return hits >= Number(detail)
    if (kind === 'profit') return profit >= Number(detail) * DOLLAR
    if (kind === 'loss') return -profit >= Number(detail) * DOLLAR
    return CALLS[transition.event] === rolled.call
  })
  if (fired) return { taken: fired.transition, progress: ENTERING }
  const retired =
    win === 'take-down'
      ? [...new Set([...progress.retired, ...winners.map(({ spot }) => placedOn(spot))])].sort()
      : []
  const presses = win === 'press' ? pressesOf(winners, rolled) : []
  return { progress: { isEntering: progress.isEntering, hits, retired, presses } }
}
