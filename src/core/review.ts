/** A round as the coach sees it afterwards. Amounts are in cents, and need not be whole. */
export interface Review {
  decisions: number
  bestMoves: number
  /** The round's expected gain after the moves made. The rest of its result is luck. */
  expected: number
  /** What moves other than the best gave up. */
  cost: number
}
