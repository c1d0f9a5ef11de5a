import { createActor, type Actor, type ActorOptions, type AnyStateMachine } from 'xstate'
import { autoplayMachine, type AutoplayInput } from '../../../machines/autoplay'
import type { Ledger } from '../../core/ledger'
import type { CasinoRound } from '../../games/casino-craps/rules'
import { machineOf } from './machine'
import { seatAt, type RunningCasino } from './seat'
import { rollsMissed, type Sitting } from './sitting'

/** Starts a strategy at a table: afresh, or from where it was, with every roll since then heard. */
export function sitDown(
  game: RunningCasino,
  input: Pick<AutoplayInput, 'strategy' | 'unit' | 'pace'>,
  {
    earlier,
    clock,
  }: { earlier?: [Sitting, Ledger<CasinoRound>] } & Pick<
    ActorOptions<AnyStateMachine>,
    'clock'
  > = {},
): Actor<typeof autoplayMachine> {
  const stages = machineOf(input.strategy)
  const [sitting] = earlier ?? []
  const snapshot = sitting && stages.resolveState({ value: sitting.stage, context: {} })
  const chart = createActor(stages, { snapshot }).start()
  const autoplay = createActor(autoplayMachine.provide({ actors: { seat: seatAt(game) } }), {
    input: {
      ...input,
      chart,
      soFar: sitting && {
        progress: sitting.progress,
        profit: sitting.profit,
        rolls: sitting.rolls,
        halt: sitting.isFinished ? 'finished' : null,
      },
    },
    ...(clock && { clock }),
  }).start()
  for (const rolled of earlier ? rollsMissed(...earlier, game.getSnapshot().context) : [])
    autoplay.send({ type: 'dice.rolled', rolled })
  return autoplay
}
