// A write that is waiting its turn dies with the page. Such writes cross a reload in sessionStorage.
import type { Stored } from './connection'

/** One change in the inbox, to the save or record that has this `id`. */
export interface Post {
  id: string
  change: unknown
  /** The page that made it, and its number among that page's changes. */
  from?: [page: string, number: number]
  /** Whether the change crossed a reload, so that the page that made it may have stored it after all. */
  isReplay?: true
}

const KEY = 'statehouse:unconfirmed'

/** How many pages a record remembers the latest change of. */
const PAGES_KEPT = 200

/** Leaves changes that may not have been stored, for the tab's next page. */
export function leaveUnconfirmed(posts: readonly Post[]): void {
  try {
    if (posts.length) sessionStorage.setItem(KEY, JSON.stringify(posts))
  } catch {
    // The browser refuses, and they may yet reach the database by themselves.
  }
}

/** The changes that the tab's last page left, oldest first. They are given only once. */
export function takeUnconfirmed(): Post[] {
  try {
    const text = sessionStorage.getItem(KEY)
    sessionStorage.removeItem(KEY)
    return (JSON.parse(text ?? '[]') as Post[]).map((post) => ({ ...post, isReplay: true }))
  } catch {
    return []
  }
}

/** A record's waiting changes, less any replay of one that it has had, and the `pages` to store with them. */
export function withoutRepeats(
  posts: readonly Post[],
  pages: Stored['pages'] = [],
): { changes: unknown[]; pages: Stored['pages'] } {
  const latest = new Map(pages)
  const fresh = posts.filter(({ from, isReplay }) => {
    if (!from) return true
    const [page, number] = from
    const had = latest.get(page) ?? 0
    // This moves the page to the end, among the most recent.
    latest.delete(page)
    latest.set(page, Math.max(had, number))
    return !isReplay || number > had
  })
  return { changes: fresh.map(({ change }) => change), pages: [...latest].slice(-PAGES_KEPT) }
}
