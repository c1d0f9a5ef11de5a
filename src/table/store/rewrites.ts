// A rewrite is worked out from an earlier read, and another tab may have rewritten the same thing since. So each
// one adds the next number to the `taken` store. If that number is there, the browser aborts the whole transaction.
import type { Transaction } from './connection'

/** Only every hundredth number is kept for good. A tab that has missed more than that runs into one of those. */
const MILESTONE = 100

/** How many times a save or record has been rewritten. */
export async function countRewrites(
  transaction: Transaction<'readonly'>,
  id: string,
): Promise<number> {
  const numbers = IDBKeyRange.bound([id, 0], [id, Infinity])
  const last = await transaction.objectStore('taken').openKeyCursor(numbers, 'prev')
  return Number(last?.key[1] ?? 0)
}

/** Makes a transaction fail, with nothing written, unless a save or record has had exactly `count` rewrites. */
export function claimRewrite(
  transaction: Transaction,
  id: string,
  count: number,
): Promise<unknown>[] {
  const store = transaction.objectStore('taken')
  const next = count + 1
  const milestone = Math.ceil(next / MILESTONE) * MILESTONE
  const claim = store.add(true, [id, next])
  if (next < milestone)
    return [claim, store.add(true, [id, milestone]), store.delete([id, milestone])]
  return [claim, store.delete(IDBKeyRange.bound([id, next - MILESTONE + 1], [id, count]))]
}
