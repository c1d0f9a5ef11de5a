/** The key in sessionStorage by which a page that fed the Inspector tells the one that replaces it. */
export const FEED_ENDED = 'statehouse:inspector'

/** Whether a reload has just cut the Inspector off. It says so only once. */
export function hasFeedEnded(): boolean {
  try {
    const hasEnded = sessionStorage.getItem(FEED_ENDED) !== null
    sessionStorage.removeItem(FEED_ENDED)
    return hasEnded
  } catch {
    return false
  }
}
