import { fromCallback, type CallbackActorLogic, type SnapshotFrom } from 'xstate'
import type { casinoCrapsChart, CasinoEvent } from '../../../machines/casino-craps'
import type { Cents } from '../../core/money'
import { stakeOn } from '../../games/casino-craps/layout'
import { CHIPS, lastCall, tableOf } from '../../games/casino-craps/rules'
import type { Bet } from '../../games/casino-craps/settle'
import type { Stage, Strategy } from '../../games/casino-craps/strategy/chart'
import type { Progress, Rolled } from '../../games/casino-craps/strategy/progress'
import { planTurn } from '../../games/casino-craps/strategy/turn'

/** A running casino game, as a player has it. */
export interface Game {
  getSnapshot(): SnapshotFrom<typeof casinoCrapsChart>
  send(event: CasinoEvent): void
  /** The listener is called after every press, whoever made it. */
  subscribe(listener: () => void): { unsubscribe(): void }
}

/** Has the seat bring the table to a stage's bets, and roll unless that stage is final. */
export interface Turn {
  type: 'turn'
  strategy: Strategy
  stage: Stage
  progress: Progress
  unit: Cents
}

/** Why a strategy cannot go on. `short` is the money that it lacks. */
export type Halt = { why: 'money'; short: Cents } | { why: 'finished' | 'no-bet' | 'refused' }

/** What the seat reports. */
export type SeatReport =
  | { type: 'bets.placed'; progress: Progress }
  | { type: 'dice.rolled'; rolled: Rolled }
  | { type: 'turn.halted'; halt: Halt }
  | { type: 'player.pressed' }

/** The press that brings a spot nearer to a bet, if it is not there yet. */
function pressFor(held: Cents, { spot, stake }: Bet): CasinoEvent | undefined {
  if (stake < held)
    return stake ? { type: 'bet.reduce', spot, amount: held - stake } : { type: 'bet.remove', spot }
  const chip = CHIPS.findLast((one) => one <= stake - held)
  return chip ? { type: 'chip.place', spot, chip } : undefined
}

/** The autoplay machine's `seat`. It makes only the presses that a player could, and watches for anyone else's. */
export function seatAt(game: Game): CallbackActorLogic<Turn> {
  return fromCallback(({ receive, sendBack }) => {
    const report: (event: SeatReport) => void = sendBack
    let seen = game.getSnapshot()
    let isPressing = false

    /** Whether the game took the press. */
    function press(event: CasinoEvent): boolean {
      const before = game.getSnapshot().context
      game.send(event)
      const after = game.getSnapshot().context
      return after.bets !== before.bets || after.last !== before.last
    }

    function bringTo(bet: Bet): boolean {
      const next = (): CasinoEvent | undefined =>
        pressFor(stakeOn(game.getSnapshot().context.bets, bet.spot), bet)
      for (let event = next(); event; event = next()) if (!press(event)) return false
      return true
    }

    function take({ strategy, stage, progress, unit }: Turn): Halt | undefined {
      const { context } = game.getSnapshot()
      const plan = planTurn(strategy, stage, progress, tableOf(context), {
        unit,
        money: context.money,
      })
      if (plan.short > 0) return { why: 'money', short: plan.short }
      if (!plan.changes.every(bringTo)) return { why: 'refused' }
      report({ type: 'bets.placed', progress: plan.progress })
      if (stage.type === 'final') return { why: 'finished' }
      if (!game.getSnapshot().can({ type: 'dice.roll' })) return { why: 'no-bet' }
      return press({ type: 'dice.roll' }) ? undefined : { why: 'refused' }
    }

    receive((turn) => {
      isPressing = true
      const halt = take(turn)
      isPressing = false
      if (halt) report({ type: 'turn.halted', halt })
    })

    return game.subscribe(() => {
      const [before, now] = [seen, (seen = game.getSnapshot())]
      const { last, earlier } = now.context
      if (now !== before && !isPressing) report({ type: 'player.pressed' })
      if (last && last !== before.context.last)
        report({
          type: 'dice.rolled',
          rolled: {
            call: lastCall(now.context),
            items: last.items,
            earlier,
            table: tableOf(now.context),
          },
        })
    }).unsubscribe
  })
}
