import type { SimulatorEvent } from '../../../machines/lab'
import type { Gathering } from './simulate'

const PROGRESS_EVERY_MS = 100

/** Redrawing the plots takes from the workers' time, so each wait for a fresh report is longer than the last. */
const REPORT_WAIT_MS = { first: 300, growth: 1.6, most: 3000 }

/** The pace is not judged on less than this, since the code is still being compiled at first. */
const TIMED_FOR_MS = 1200

/** A busy worker is heard from more often. In a longer silence, it was waiting for the page. */
const LONGEST_SILENCE_MS = 300

/** Guesses the seconds left. Timing starts after the exact figures, which are worked out only once. */
function timeGuesser(): (gathering: Gathering, time: number) => number | undefined {
  let firstShare: number | undefined
  let [timed, heardAt] = [0, 0]
  return ({ progress, hasTheories }, time) => {
    if (firstShare !== undefined) timed += Math.min(time - heardAt, LONGEST_SILENCE_MS)
    else if (progress > 0 && hasTheories) firstShare = progress
    heardAt = time
    const gained = progress - (firstShare ?? progress)
    return timed >= TIMED_FOR_MS && gained > 0
      ? ((1 - progress) / gained) * (timed / 1000)
      : undefined
  }
}

/** Turns the gathering's news into `run.progress`, no more often than the page can use it. */
export function progressTeller(
  tell: (event: SimulatorEvent) => void,
): (gathering: Gathering) => void {
  const guess = timeGuesser()
  let [toldAt, reportAt, wait] = [0, 0, REPORT_WAIT_MS.first]
  return (gathering) => {
    const time = performance.now()
    const seconds = guess(gathering, time)
    const report = time >= reportAt ? gathering.report() : null
    if (!report && time - toldAt < PROGRESS_EVERY_MS) return
    if (report)
      [reportAt, wait] = [time + wait, Math.min(wait * REPORT_WAIT_MS.growth, REPORT_WAIT_MS.most)]
    toldAt = time
    tell({ type: 'run.progress', share: gathering.progress, report: report ?? undefined, seconds })
  }
}
