// A write that is waiting its turn behind a read dies with the page. Such writes cross a reload in sessionStorage.

/** One change in the inbox. Storing it twice does no more than storing it once. */
export interface Post {
  id: string
  change: unknown
}

const KEY = 'statehouse:unconfirmed'

/** Leaves these for the tab's next page. */
export function leaveUnconfirmed(posts: readonly Post[]): void {
  try {
    if (posts.length) sessionStorage.setItem(KEY, JSON.stringify(posts))
  } catch {
    // The browser refuses, and they may yet reach the database by themselves.
  }
}

/** What the tab's last page left, oldest first. It is given only once. */
export function takeUnconfirmed(): Post[] {
  try {
    const text = sessionStorage.getItem(KEY)
    sessionStorage.removeItem(KEY)
    return [...(JSON.parse(text ?? '[]') as Post[])]
  } catch {
    return []
  }
}
