// Where releases up to 0.2 kept things. These are only ever read, since a tab of one may still be playing.
import { openDB } from 'idb'
import { setAside, type Contents, type Write } from './contents'

const COPIES = 'statehouse'

/** The text that an earlier release keeps in `localStorage` for an id. Null too if the browser refuses. */
export function earlierText(id: string): string | null {
  try {
    return localStorage.getItem(`statehouse:${id}`)
  } catch {
    return null
  }
}

async function hasCopies(): Promise<boolean> {
  return (await indexedDB.databases()).some(({ name }) => name === COPIES)
}

/** Whether an earlier release may have stored a table's save, or what was typed there. */
export async function mayHaveEarlierSave(id: string): Promise<boolean> {
  return [id, `${id}:typed`].some((key) => earlierText(key) !== null) || hasCopies()
}

/** An earlier release's copy of a table's save, which after a crash is ahead of its text. */
export async function earlierCopy(id: string): Promise<string | null> {
  if (!(await hasCopies())) return null
  const copies = await openDB(COPIES)
  const copy: unknown = copies.objectStoreNames.contains('saves') && (await copies.get('saves', id))
  copies.close()
  return typeof copy === 'string' ? copy : null
}

/**
 * The writes that set aside some damaged texts, after those that an earlier release had set aside. Its
 * own are counted, so that a file that the player deletes does not come back.
 */
export function setAsideDamaged(contents: Contents, damaged: readonly string[]): Write[] {
  const { id, damagedTaken } = contents
  const earlier: string[] = []
  const count = (): number => damagedTaken + earlier.length
  for (let text; (text = earlierText(`${id}:damaged:${count() + 1}`)) !== null;) earlier.push(text)
  const files = setAside(contents, [...earlier, ...damaged])
  return earlier.length
    ? [...files, { store: 'taken', key: `${id}:damaged`, value: count() }]
    : files
}
