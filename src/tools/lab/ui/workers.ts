import { fromCallback } from 'xstate'
import type { SimulatorEvent } from '../../../../machines/lab'
import { fail, ok, type Result } from '../../../core/result'
import type { TableRules } from '../../../games/casino-craps/table-rules'
import { ADVICE, causeOfFailure, NotFetched } from '../../../ui/load-failure'
import type { Figures } from '../exact'
import type { Experiment } from '../experiment'
import { jobsFor, type Done } from '../jobs'
import { progressTeller } from '../progress'
import { simulateWith, type Helper } from '../simulate'
import type { WorkerReply, WorkerRequest } from './lab.worker'

const MOST_WORKERS = 8

/** Our own code threw. */
class Fault extends Error {}

type Ask = <Value>(request: WorkerRequest, onShare?: (share: number) => void) => Promise<Value>

/** Starts a worker, which is ended when `signal` aborts and then answers no more. */
function startWorker(signal: AbortSignal): Ask {
  const worker = new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' })
  signal.addEventListener('abort', () => worker.terminate())
  return <Value>(request: WorkerRequest, onShare?: (share: number) => void) =>
    new Promise<Value>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<WorkerReply>) =>
        'share' in data ? onShare?.(data.share) : resolve(data.result as Value)
      // A script that cannot be fetched fires a plain event.
      worker.onerror = (event: Event) => {
        if (!(event instanceof ErrorEvent)) return reject(new NotFetched())
        event.preventDefault()
        reject(new Fault(`because of a fault in Statehouse (${event.message}).`))
      }
      worker.postMessage(request)
    })
}

/** The lab machine's `simulator`: a worker for each core. Leaving `running` ends them at once, which is Cancel. */
export const simulator = fromCallback<SimulatorEvent, Experiment | null>(
  ({ input: experiment, sendBack }) => {
    if (!experiment) return
    const running = new AbortController()
    const count = Math.min(
      navigator.hardwareConcurrency || 2,
      MOST_WORKERS,
      jobsFor(experiment).length,
    )
    const helpers = Array.from({ length: count }, (): Helper => {
      const ask = startWorker(running.signal)
      return (job, onProgress) => ask<Done>({ experiment, job }, onProgress)
    })
    simulateWith(helpers, experiment, progressTeller(sendBack)).then(
      (report) => sendBack({ type: 'run.finish', report }),
      async (error: unknown) => {
        const cause =
          error instanceof Fault
            ? `stopped ${error.message}`
            : `could not be loaded. ${ADVICE[await causeOfFailure(error)]}`
        sendBack({ type: 'run.fail', cause: `The simulator ${cause}` })
      },
    )
    return () => running.abort()
  },
)

/**
 * Every game's exact figures, worked out off the page's thread. It rejects only if the worker cannot
 * be fetched. Once `signal` aborts, the worker is ended and there is no answer.
 */
export async function loadFigures(
  rules: TableRules | undefined,
  signal: AbortSignal,
): Promise<Result<Figures[]>> {
  const working = new AbortController()
  signal.addEventListener('abort', () => working.abort())
  try {
    return ok(await startWorker(working.signal)<Figures[]>({ figuresUnder: rules }))
  } catch (error) {
    if (error instanceof Fault) return fail(`The exact figures are missing ${error.message}`)
    throw error
  } finally {
    working.abort()
  }
}
