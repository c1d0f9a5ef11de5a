import ELK from 'elkjs/lib/elk-api'
import elkWorker from 'elkjs/lib/elk-worker.min.js?url'
import type { AnyStateMachine } from 'xstate'
import { fail, type Result } from '../../../core/result'
import type { Diagrams } from '../../statechart/diagram'
import { diagramsOf } from '../../statechart/layout'
import type { Goal, Judgement } from '../judge'
import { LIMITS, TOO_LONG } from '../limits'
import type { Playable, ChartReview } from '../review'
import { answerOf, runIn } from './time-limit'

/** What the worker is asked about a game's chart. */
export type ReviewRequest = { id: string; text: string } & (
  { task: 'review' | 'play' } | { task: 'judge'; goal: Goal }
)

const TOO_SLOW = 'The chart took too long to check. Try a smaller one.'

/** Puts one request to a new worker. It rejects only if the worker itself fails, or on `signal`. */
function ask<Answer>(
  request: ReviewRequest,
  ifTooSlow: Answer,
  signal?: AbortSignal,
): Promise<Answer> {
  const worker = new Worker(new URL('./review.worker.ts', import.meta.url), { type: 'module' })
  return runIn(worker, answerOf<Answer>(worker, request), () => ifTooSlow, signal)
}

/** Playing a chart opens its link, which asks about the very text that the editor just has. */
let last: { id: string; text: string; review: Result<ChartReview> } | undefined

/** Runs `reviewChart` off the page's thread. */
export async function review(id: string, text: string): Promise<Result<ChartReview>> {
  if (text.length > LIMITS.characters) return fail(TOO_LONG)
  if (last?.id !== id || last.text !== text)
    last = {
      id,
      text,
      review: await ask<Result<ChartReview>>({ task: 'review', id, text }, fail(TOO_SLOW)),
    }
  return last.review
}

/** Runs `playableChart` off the page's thread. */
export function playable(id: string, text: string, signal: AbortSignal): Promise<Result<Playable>> {
  return ask<Result<Playable>>({ task: 'play', id, text }, fail(TOO_SLOW), signal)
}

/** Runs `judge` off the page's thread. */
export function verdictOn(
  id: string,
  text: string,
  goal: Goal,
  signal: AbortSignal,
): Promise<Judgement> {
  return ask<Judgement>(
    { task: 'judge', id, text, goal },
    { result: 'Cannot tell', words: TOO_SLOW },
    signal,
  )
}

/** Lays an edited chart out, off the page's thread. */
export function layOutEdited(chart: AnyStateMachine): Promise<Diagrams> {
  const worker = new Worker(elkWorker)
  return runIn(worker, diagramsOf(new ELK({ workerFactory: () => worker }), chart), () => {
    throw new Error('The chart took too long to lay out')
  })
}
