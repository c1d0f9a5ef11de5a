/** A round as the coach sees it afterwards. Amounts are in cents, and need not be whole. */
export interface Review {
  decisions: number
  bestMoves: number
  /** The round's expected gain after the moves made. The rest of its result is luck. */
  expected: number
  /** What moves other than the best gave up. */
  cost: number
}

/** Works once for each round, so that a full history costs a press nothing new. */
export function remembered<Round extends object, Value>(
  work: (round: Round) => Value,
): (round: Round) => Value {
  const known = new WeakMap<Round, Value>()
  return (round) => {
    const value = known.get(round) ?? work(round)
    known.set(round, value)
    return value
  }
}
