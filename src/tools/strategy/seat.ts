import { fromCallback, type CallbackActorLogic, type SnapshotFrom } from 'xstate'
import type { casinoCrapsChart, CasinoEvent } from '../../../machines/casino-craps'
import type { Cents } from '../../core/money'
import { betOn } from '../../games/casino-craps/layout'
import { lastCall, tableOf } from '../../games/casino-craps/rules'
import { worksOnComeOut, type Bet } from '../../games/casino-craps/settle'
import type { Stage, Strategy } from '../../games/casino-craps/strategy/chart'
import type { Progress, Rolled } from '../../games/casino-craps/strategy/progress'
import { planTurn, standstillAfter, type Standstill } from '../../games/casino-craps/strategy/turn'

/** A running casino game, as a player has it. */
export interface RunningCasino {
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

/** Why a strategy cannot go on. */
export type Halt = Standstill | 'finished' | 'refused'

/** What the seat reports. */
export type SeatReport =
  | { type: 'bets.placed'; progress: Progress; isShort: boolean }
  | { type: 'dice.rolled'; rolled: Rolled }
  | { type: 'turn.halted'; halt: Halt }
  | { type: 'player.pressed' }

/** The one move that makes a change of a plan's, which either sizes a bet or turns it. */
function moveFor(bets: readonly Bet[], bet: Bet): CasinoEvent | undefined {
  const { spot, stake } = bet
  const held = betOn(bets, spot)
  if (stake > held.stake) return { type: 'chip.place', spot, chip: stake - held.stake }
  if (stake < held.stake)
    return stake
      ? { type: 'bet.reduce', spot, amount: held.stake - stake }
      : { type: 'bet.remove', spot }
  return bet.isTurned === held.isTurned
    ? undefined
    : { type: 'bet.turn', spot, isOn: worksOnComeOut(bet) }
}

/** The autoplay machine's `seat`. It moves through the game's own events, and watches for anyone else's presses. */
export function seatAt(game: RunningCasino): CallbackActorLogic<Turn> {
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
      const move = moveFor(game.getSnapshot().context.bets, bet)
      return !move || press(move)
    }

    function take({ strategy, stage, progress, unit }: Turn): Halt | undefined {
      const { context } = game.getSnapshot()
      const plan = planTurn(strategy, stage, progress, tableOf(context), {
        unit,
        money: context.money,
      })
      if (!plan.changes.every(bringTo)) return 'refused'
      report({ type: 'bets.placed', progress: plan.progress, isShort: plan.isShort })
      if (stage.type === 'final') return 'finished'
      return (
        standstillAfter(strategy, plan) ?? (press({ type: 'dice.roll' }) ? undefined : 'refused')
      )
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
