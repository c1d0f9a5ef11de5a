import * as v from 'valibot'
import type { Strategy } from '../../games/casino-craps/strategy/chart'
import type { Draft } from './draft'
import { strategySchema } from './saved'

/** An edit that has not been saved. `text` is set while it is being edited as text. */
export interface Unfinished {
  start: Strategy
  draft: Draft
  text?: string
}

const text = v.string()
const stage = v.object({
  key: text,
  name: text,
  description: v.optional(text),
  isFinal: v.boolean(),
  win: text,
  bets: v.array(v.object({ bet: text, units: text, when: text, upTo: text, comeOut: text })),
  ways: v.array(v.object({ kind: text, detail: text, to: text })),
})
const schema = v.pipe(
  text,
  v.parseJson(),
  v.object({
    start: strategySchema,
    draft: v.object({ id: text, description: text, stages: v.array(stage) }),
    text: v.optional(text),
  }),
)

/** Reads a stored draft as an unfinished edit of a strategy, or gives undefined if it is not one. */
export function readUnfinished(stored: string): Unfinished | undefined {
  const read = v.safeParse(schema, stored)
  return read.success ? read.output : undefined
}
