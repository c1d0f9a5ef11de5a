import { onUnmounted, shallowRef, type Ref } from 'vue'
import type { Move } from '../../../explorer/explorable'
import type { Table } from '../../../table/open-table'
import type { HeldClock } from './held-clock'

/** Slow enough to watch. */
const PACE_MS = 700

/** Plays a run at a table. */
export interface RunPlayer {
  /** `ended` lasts from a run's last move until the player's next. */
  progress: Readonly<Ref<'none' | 'playing' | 'ended'>>
  /** Starts the table again, and makes these moves. */
  play(table: Table, clock: HeldClock, moves: readonly Move[]): void
}

/** The game's clock is held during a run, so that only the run's own waits count, and its end stays on show. */
export function useRun(): RunPlayer {
  const progress = shallowRef<RunPlayer['progress']['value']>('none')
  let stop = (): void => {}

  function play(table: Table, clock: HeldClock, moves: readonly Move[]): void {
    stop()
    clock.hold()
    table.machine.send({ type: 'timeline.leave' })
    table.machine.send({ type: 'practice.restart' })
    progress.value = 'playing'
    let timer = 0

    function make([move, ...rest]: readonly Move[]): void {
      if (!move) return void (progress.value = 'ended')
      timer = window.setTimeout(() => {
        if (move.delay === undefined) table.send(move.event)
        else clock.advance(move.delay)
        table.machine.send({ type: 'question.confirm' })
        make(rest)
      }, move.delay ?? PACE_MS)
    }

    const { unsubscribe } = table.actor.value.subscribe({
      next: () => progress.value === 'ended' && stop(),
      complete: () => stop(),
      error: () => stop(),
    })
    stop = () => {
      unsubscribe()
      clearTimeout(timer)
      clock.release()
      progress.value = 'none'
    }
    make(moves)
  }

  onUnmounted(() => stop())
  return { progress, play }
}
