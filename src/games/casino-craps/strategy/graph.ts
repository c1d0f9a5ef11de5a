// A strategy compiled for the simulator: the positions that it reaches, linked by the rolls between them.
import { ALL_ROLLS, totalOf, type Dice } from '../../../core/dice'
import type { Cents } from '../../../core/money'
import { totalStaked, type BettingState } from '../layout'
import { usualCall } from '../calls'
import { settle, sumUp } from '../settle'
import { spotOf, termsOf } from '../spots'
import type { TableRules } from '../table-rules'
import { betsIn, spotsNamed, stageOf, type Strategy } from './chart'
import { afterRoll, ENTERING, profitBounds, type Progress } from './progress'
import { planTurn, standstillAfter, type Purse, type Standstill } from './turn'

/** A strategy at a table. */
export interface StrategyPosition {
  stage: string
  progress: Progress
  table: BettingState
}

/** A position with its bets down, ready to roll. */
export interface Ready extends StrategyPosition {
  /** All that is on the table. */
  staked: Cents
  /** Set if it cannot be rolled from after all. */
  standstill: Standstill | null
  /** While the profit is between these, no transition depends on it. */
  bounds: readonly [Cents, Cents]
  isKept: boolean
  /** What each of the 36 rolls does, once a kept position has been rolled from. */
  steps?: readonly RollResult[]
}

/** What a roll did, and the position that it left. */
export interface RollResult extends StrategyPosition {
  stake: Cents
  net: Cents
  rolls: number
  isSevenOut: boolean
  /** The stage is final. */
  isLast: boolean
  /** What follows at the graph's unit, if the money is enough. Unset until looked for; null if not kept. */
  next: Ready | null | undefined
}

/** The most positions that are kept. Any beyond them are worked out afresh each time. */
const MOST_POSITIONS = 2000

/** A key that two positions share if they will play alike. It leaves out fees, since a fee follows from its stake. */
function keyOf({ stage, progress: { hits, retired }, table }: Ready): string {
  const bets = table.bets.map(
    (bet) => `${bet.spot} ${bet.stake} ${bet.isTurned ?? ''} ${bet.hits?.join() ?? ''}`,
  )
  return `${stage};${hits};${retired.join()};${table.point};${table.fresh};${bets.sort().join(';')}`
}

/** Every position that has been met at one unit, under one set of rules. */
export class PositionGraph {
  /** Where every run begins. */
  readonly start: RollResult
  private readonly known = new Map<string, Ready>()
  private readonly bounds: Map<string, readonly [Cents, Cents]>
  /** Only a bet that gathers cares whether there has just been a 7. */
  private readonly watchesSevens: boolean

  /** Makes a graph that knows no positions yet. */
  constructor(
    private readonly strategy: Strategy,
    rules: TableRules,
    /** The unit that its kept positions are for. */
    readonly unit: Cents,
  ) {
    const spots = betsIn(strategy).flatMap(({ bet }) => spotsNamed(bet))
    this.watchesSevens = spots.some((spot) => /seven|shooter/.test(spotOf(spot).opens))
    this.bounds = new Map(strategy.states.map((stage) => [stage.name, profitBounds(stage)]))
    const table = {
      point: null,
      bets: [],
      rules,
      fresh: this.watchesSevens ? ('new-shooter' as const) : null,
    }
    this.start = {
      stage: strategy.initial,
      progress: ENTERING,
      table,
      stake: 0,
      net: 0,
      rolls: 0,
      isSevenOut: false,
      isLast: false,
      next: undefined,
    }
  }

  /** Puts the bets down, with this purse. */
  bet({ stage, progress, table }: StrategyPosition, purse: Purse): Ready {
    const plan = planTurn(this.strategy, stageOf(this.strategy, stage), progress, table, purse)
    const bounds = this.bounds.get(stage) ?? [-Infinity, Infinity]
    return {
      stage,
      progress: plan.progress,
      table: plan.table,
      staked: totalStaked(plan.table.bets),
      standstill: standstillAfter(this.strategy, plan),
      bounds,
      isKept: false,
      steps: undefined,
    }
  }

  /** What follows a step when there is money to spare. Null once too many positions are kept. */
  follow(step: RollResult): Ready | null {
    if (step.next !== undefined) return step.next
    const ready = this.bet(step, { unit: this.unit, money: Infinity })
    const key = keyOf(ready)
    step.next = this.known.get(key) ?? null
    if (step.next || this.known.size === MOST_POSITIONS) return step.next
    ready.isKept = true
    this.known.set(key, ready)
    return (step.next = ready)
  }

  /** Settles a roll. `profit` is what the run had made before it. */
  roll(ready: Ready, dice: Dice, profit: Cents): RollResult {
    if (ready.isKept) ready.steps ??= this.stepsFrom(ready)
    const usual = ready.steps?.[6 * dice[0] + dice[1] - 7] ?? this.settle(ready, dice, null)
    // Looking a position up costs more than playing it, so a run that has left the graph waits for a new shooter.
    if (!ready.isKept && !usual.isSevenOut) usual.next = null
    const after = profit + usual.net
    return after > ready.bounds[0] && after < ready.bounds[1]
      ? usual
      : this.settle(ready, dice, after)
  }

  /** Rolls of one total share a step, unless some bet looks at the faces. */
  private stepsFrom(ready: Ready): RollResult[] {
    const { table } = ready
    const seesFaces = table.bets.some(({ spot }) => termsOf(spot, table).face)
    const steps: RollResult[] = []
    return ALL_ROLLS.map((dice) => {
      const kind = seesFaces ? 6 * Math.min(...dice) + Math.max(...dice) : totalOf(dice)
      return (steps[kind] ??= this.settle(ready, dice, null))
    })
  }

  /** With no `profit`, it is taken to fire nothing. */
  private settle(
    { stage: name, progress: before, table: met }: Ready,
    dice: Dice,
    profit: Cents | null,
  ): RollResult {
    const call = usualCall(met.point, dice)
    const { point, bets, rules, items } = settle(met, dice, call)
    const fresh = call === 'seven-out' ? 'new-shooter' : totalOf(dice) === 7 ? 'after-seven' : null
    const table: BettingState = { point, bets, rules, fresh: this.watchesSevens ? fresh : null }
    const now = stageOf(this.strategy, name)
    const { taken, progress } = afterRoll(
      now,
      before,
      { call, items, earlier: met.bets, table },
      profit ?? 0,
    )
    const stage = taken?.target ?? name
    const isLast = stageOf(this.strategy, stage).type === 'final'
    const { stake, net } = sumUp(items)
    return {
      stage,
      progress,
      table,
      stake,
      net,
      rolls: 1,
      isSevenOut: call === 'seven-out',
      isLast,
      next: undefined,
    }
  }
}
