// Where releases up to 5a7f9d4 kept things. These are only ever read, since a tab of one may still be playing.
import { openDB } from 'idb'

const COPIES = 'statehouse'

/** Null too if the browser refuses. */
export function earlierText(id: string): string | null {
  try {
    return localStorage.getItem(`statehouse:${id}`)
  } catch {
    return null
  }
}

/** Whether a table has a save there, or typing, or something set aside. */
export function hasEarlierText(id: string): boolean {
  return [id, `${id}:typed`, `${id}:damaged:1`].some((key) => earlierText(key) !== null)
}

/** The damaged texts that were set aside, oldest first. */
export function earlierDamaged(id: string): string[] {
  const texts: string[] = []
  for (let text; (text = earlierText(`${id}:damaged:${texts.length + 1}`)) !== null;)
    texts.push(text)
  return texts
}

/** The copy of a table's save, which after a crash is ahead of its text. */
export async function earlierCopy(id: string): Promise<string | null> {
  if (!(await indexedDB.databases()).some(({ name }) => name === COPIES)) return null
  const copies = await openDB(COPIES)
  const copy: unknown = copies.objectStoreNames.contains('saves') && (await copies.get('saves', id))
  copies.close()
  return typeof copy === 'string' ? copy : null
}
