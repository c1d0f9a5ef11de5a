import { shallowRef, watch, type Ref } from 'vue'
import { fail, type Result } from '../../../core/result'
import type { Strategy } from '../../../games/casino-craps/strategy/chart'
import { ADVICE, causeOfFailure } from '../../../ui/load-failure'
import { answerOf, runIn } from '../../editor/ui/time-limit'

/** A worker starts once typing has paused for this long. */
const PAUSE_MS = 150

/** For this long the last reading stays, so that its messages do not blink with each key. */
const QUIET_MS = 1000

const TOO_SLOW = 'The text took too long to read. Look for brackets that are nested very deep.'

interface Reading {
  /** The strategy in the text, or why there is none. It lags behind typing. */
  reading: Readonly<Ref<Result<Strategy>>>
  /** Waits until `reading` is that of the text as it stands. False if the text changes first, or its owner unmounts. */
  catchUp(): Promise<boolean>
}

async function readInWorker(text: string, signal: AbortSignal): Promise<Result<Strategy>> {
  try {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS))
    signal.throwIfAborted()
    const worker = new Worker(new URL('./text.worker.ts', import.meta.url), { type: 'module' })
    const answer = answerOf<Result<Strategy>>(worker, text)
    return await runIn(worker, answer, () => fail(TOO_SLOW), signal)
  } catch (error) {
    if (signal.aborted) return fail('')
    console.warn(error)
    return fail(`The text could not be read. ${ADVICE[await causeOfFailure(error)]}`)
  }
}

/** Reads a strategy's text whenever it changes, off the page's thread. A change ends the worker that was reading. */
export function useReading(text: Readonly<Ref<string | undefined>>): Reading {
  const reading = shallowRef<Result<Strategy>>(fail(''))
  let caughtUp = Promise.resolve(true)

  async function read(now: string | undefined, signal: AbortSignal): Promise<boolean> {
    const show = (result: Result<Strategy>): void => {
      if (!signal.aborted) reading.value = result
    }
    const notice = setTimeout(() => show(fail('Still reading the text…')), QUIET_MS)
    show(now === undefined ? fail('') : await readInWorker(now, signal))
    clearTimeout(notice)
    return !signal.aborted
  }

  watch(
    text,
    (now, _, onCleanup) => {
      const wanted = new AbortController()
      onCleanup(() => wanted.abort())
      caughtUp = read(now, wanted.signal)
    },
    { immediate: true, flush: 'sync' },
  )
  return { reading, catchUp: () => caughtUp }
}
