import ELK from 'elkjs/lib/elk-api'
import elkWorker from 'elkjs/lib/elk-worker.min.js?url'
import type { AnyStateMachine } from 'xstate'
import { fail, type Result } from '../../../core/result'
import type { Odds } from '../../../explorer/analysis'
import type { Diagrams } from '../../statechart/diagram'
import { diagramsOf } from '../../statechart/layout'
import { LIMITS, TOO_LONG } from '../limits'
import type { Review } from '../review'
import { answerOf, runIn } from './time-limit'

const newReviewer = (): Worker =>
  new Worker(new URL('./review.worker.ts', import.meta.url), { type: 'module' })

/** Playing a chart opens its link, which asks about the very text that the editor just has. */
let last: { id: string; text: string; review: Result<Review> } | undefined

/** Checks a text off the page's thread. It rejects only if the worker itself fails. */
export async function review(id: string, text: string): Promise<Result<Review>> {
  if (text.length > LIMITS.characters) return fail(TOO_LONG)
  if (last?.id === id && last.text === text) return last.review
  const worker = newReviewer()
  const answer = answerOf<Result<Review>>(worker, { id, text })
  last = {
    id,
    text,
    review: await runIn(worker, answer, () =>
      fail('The chart took too long to check. Try a smaller one.'),
    ),
  }
  return last.review
}

/** Works a text's odds out off the page's thread, or why it cannot be played or has none. It rejects if the worker fails, or on `signal`. */
export function oddsFor(
  id: string,
  text: string,
  signal: AbortSignal,
): Promise<Result<Result<Odds>>> {
  const worker = newReviewer()
  const answer = answerOf<Result<Result<Odds>>>(worker, { id, text, isQuick: true })
  return runIn(worker, answer, () => fail('They took too long to work out.'), signal)
}

/** Lays an edited chart out, off the page's thread. */
export function layOutEdited(chart: AnyStateMachine): Promise<Diagrams> {
  const worker = new Worker(elkWorker)
  return runIn(worker, diagramsOf(new ELK({ workerFactory: () => worker }), chart), () => {
    throw new Error('The chart took too long to lay out')
  })
}
