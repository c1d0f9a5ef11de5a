import { fromCallback } from 'xstate'
import type { SimulatorEvent } from '../../../machines/lab'
import { fail, ok, type Result } from '../../core/result'
import { ADVICE, causeOf, WORKER_NOT_FETCHED } from '../../ui/load-failure'
import type { Figures } from '../exact'
import type { Experiment } from '../experiment'

interface Listeners<Message> {
  onMessage(message: Message): void
  /** Our own code threw, and this says what. */
  onFault(words: string): void
  /** The worker's script did not arrive. */
  onMissing(): void
}

/** Gives a new worker its job, and returns the way to end it. */
function startWorker<Message>(
  job: Experiment | 'figures' | null,
  { onMessage, onFault, onMissing }: Listeners<Message>,
): () => void {
  const worker = new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' })
  worker.onmessage = ({ data }: MessageEvent<Message>) => onMessage(data)
  // A script that cannot be fetched fires a plain event.
  worker.onerror = (event: Event) => {
    if (!(event instanceof ErrorEvent)) return onMissing()
    event.preventDefault()
    onFault(`because of a fault in Statehouse (${event.message}).`)
  }
  worker.postMessage(job)
  return () => worker.terminate()
}

/** The lab machine's `simulator`. Leaving `running` ends the worker at once, which is Cancel. */
export const simulator = fromCallback<SimulatorEvent, Experiment | null>(({ input, sendBack }) => {
  const giveUp = (cause: string): void => sendBack({ type: 'run.fail', cause })
  return startWorker<SimulatorEvent>(input, {
    onMessage: sendBack,
    onFault: (words) => giveUp(`The simulator stopped ${words}`),
    onMissing: async () =>
      giveUp(`The simulator could not be loaded. ${ADVICE[await causeOf(WORKER_NOT_FETCHED)]}`),
  })
})

/**
 * Every game's exact figures, worked out off the page's thread. It rejects only if the worker cannot
 * be fetched. Once `signal` aborts, the worker is ended and there is no answer.
 */
export function loadFigures(signal: AbortSignal): Promise<Result<Figures[]>> {
  let end: () => void
  return new Promise<Result<Figures[]>>((resolve, reject) => {
    end = startWorker<Figures[]>('figures', {
      onMessage: (figures) => resolve(ok(figures)),
      onFault: (words) => resolve(fail(`The exact figures are missing ${words}`)),
      onMissing: () => reject(new TypeError(WORKER_NOT_FETCHED)),
    })
    signal.addEventListener('abort', end)
  }).finally(() => end?.())
}
