import type { Clock } from '../../../games/game'

interface Timeout {
  fire(): void
  /** In milliseconds. It counts down only through `advance`. */
  left: number
  handle?: number
}

/** A clock for an actor. It keeps real time, unless it is being held. */
export interface HeldClock extends Clock {
  /** Timers that are set from now on wait for `advance` or `release`. */
  hold(): void
  /** Lets so many milliseconds go by at once. */
  advance(milliseconds: number): void
  /** Lets each waiting timer run out in real time. */
  release(): void
}

/** Makes a clock that can be held. */
export function heldClock(): HeldClock {
  const waiting = new Set<Timeout>()
  let isHeld = false

  function start(timeout: Timeout): void {
    waiting.delete(timeout)
    timeout.handle = window.setTimeout(timeout.fire, timeout.left)
  }

  function advance(milliseconds: number): void {
    const [next] = [...waiting].sort((a, b) => a.left - b.left)
    const passed = Math.min(milliseconds, next?.left ?? Infinity)
    for (const timeout of waiting) timeout.left -= passed
    if (next?.left !== 0) return
    waiting.delete(next)
    next.fire()
    advance(milliseconds - passed)
  }

  return {
    setTimeout(fire, left) {
      const timeout = { fire, left }
      // A timer of no length is part of the move that sets it.
      if (isHeld && left > 0) waiting.add(timeout)
      else start(timeout)
      return timeout
    },
    clearTimeout(timeout: Timeout) {
      waiting.delete(timeout)
      window.clearTimeout(timeout.handle)
    },
    hold: () => void (isHeld = true),
    advance,
    release() {
      isHeld = false
      waiting.forEach(start)
    },
  }
}
