import { NotFetched } from '../../../ui/load-failure'

const PATIENCE_MS = 30_000

/** Sends a worker one message, and gives the first that it sends back. */
export function answerOf<Answer>(worker: Worker, question: unknown): Promise<Answer> {
  return new Promise((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data)
    worker.postMessage(question)
  })
}

/** Gives a worker its time, and then ends it whatever has happened. It rejects if the worker fails, or on `signal`. */
export async function runIn<Value>(
  worker: Worker,
  work: Promise<Value>,
  onTimeout: () => Value,
  signal?: AbortSignal,
): Promise<Value> {
  let timer = 0
  const mishap = new Promise<void>((resolve, reject) => {
    timer = window.setTimeout(resolve, PATIENCE_MS)
    signal?.addEventListener('abort', () => reject(signal.reason))
    // A script that cannot be fetched fires a plain event.
    worker.onerror = (event: Event) =>
      reject(event instanceof ErrorEvent ? new Error(event.message) : new NotFetched())
  })
  try {
    return await Promise.race([work, mishap.then(onTimeout)])
  } finally {
    clearTimeout(timer)
    worker.terminate()
  }
}
