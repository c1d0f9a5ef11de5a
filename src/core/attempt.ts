import { fail, ok, type Result } from './result'

class Refusal extends Error {}

/** Gives up on what `attempt` is reading, with a cause for the user. */
export function giveUp(cause: string): never {
  throw new Refusal(cause)
}

/** A user's text in quotes, cut short enough for a cause. */
export function quote(text: string): string {
  return `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`
}

/** Runs a reader of many fields, and turns its first `giveUp` into a result. */
export function attempt<Value>(read: () => Value): Result<Value> {
  try {
    return ok(read())
  } catch (error) {
    if (error instanceof Refusal) return fail(error.message)
    throw error
  }
}
