/** What a parser returns in place of throwing. */
export type Result<Value, Problem = string> =
  { ok: true; value: Value } | { ok: false; problem: Problem }

/** A result that worked. */
export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value }
}

/** A result that names its cause. */
export function fail<const Problem>(problem: Problem): Result<never, Problem> {
  return { ok: false, problem }
}

/** Reads an index that the rules guarantee, and throws if they did not. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index]
  if (item === undefined) throw new RangeError(`No item at index ${index} of ${items.length}`)
  return item
}
