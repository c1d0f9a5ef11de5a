/** What a parser returns in place of throwing. */
export type Result<Value, Problem = string> =
  { ok: true; value: Value } | { ok: false; problem: Problem }

/** The success case. It fits a `Result` with any kind of problem. */
export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value }
}

/** The failure case. A literal problem keeps its exact type. */
export function fail<const Problem>(problem: Problem): Result<never, Problem> {
  return { ok: false, problem }
}

/** Reads an index that the rules guarantee, and throws if they did not. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index]
  if (item === undefined) throw new RangeError(`No item at index ${index} of ${items.length}`)
  return item
}
