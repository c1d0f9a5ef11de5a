/** One write: a name that a tab made up for itself, and the revision that it wrote. */
export type Write = readonly [writer: string, revision: number]

/**
 * Each recent writer's last write in a game's past, oldest first. It tells a later move of a game from
 * a rival one, which the revision alone cannot.
 */
export type Writers = readonly Write[]

/** Older writers are forgotten, so that a save does not grow with every visit. */
export const WRITERS_KEPT = 20

/** The record after one more write. */
export function withWrite(writers: Writers, write: Write): Writers {
  return [...writers.filter(([name]) => name !== write[0]), write].slice(-WRITERS_KEPT)
}

/** Whether a game with this record was played on from that write. */
export function follows(writers: Writers, [writer, revision]: Write): boolean {
  return writers.some(([name, last]) => name === writer && last >= revision)
}

/** Whether a write is missing from a game's past, and not merely too old to be recorded. */
export function hasLost(writers: Writers, write: Write): boolean {
  const isForgotten =
    writers.length === WRITERS_KEPT && writers.every(([, last]) => last > write[1])
  return !isForgotten && !follows(writers, write)
}
