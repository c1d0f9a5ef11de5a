import { fromCallback } from 'xstate'
import type { SimulatorEvent } from '../../../machines/lab'
import type { Figures } from '../exact'
import type { Experiment } from '../experiment'

function startWorker(job: Experiment | 'figures' | null): Worker {
  const worker = new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' })
  worker.postMessage(job)
  return worker
}

/** The lab machine's `simulator`. Leaving `running` ends the worker at once, which is Cancel. */
export const simulator = fromCallback<SimulatorEvent, Experiment | null>(({ input, sendBack }) => {
  const worker = startWorker(input)
  worker.onmessage = ({ data }: MessageEvent<SimulatorEvent>) => sendBack(data)
  worker.onerror = () =>
    sendBack({
      type: 'run.fail',
      cause: 'The simulator could not run. Check your connection, and press Run to try again.',
    })
  return () => worker.terminate()
})

/** Every game's exact figures, worked out off the page's thread. */
export function loadFigures(): Promise<Figures[]> {
  const worker = startWorker('figures')
  return new Promise<Figures[]>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Figures[]>) => resolve(data)
    worker.onerror = () => reject(new Error('The lab’s worker failed'))
  }).finally(() => worker.terminate())
}
