// Gives a page that animates time to answer. Nothing is demanded here: that is each row's job.
import { solution } from './findings'
import { viewOf } from './view'

/** How long a page has to answer a press. */
export const PATIENCE_MS = 2000

/** The solution's page as it is at this moment. */
export const view = () => viewOf(solution.window.document)

/** Lets the page's timers and events run. */
export const nextTask = () => new Promise((resolve) => setTimeout(resolve))

/** Resolves with whether `hasCome` came to hold in the time given. */
export async function within(ms, hasCome) {
  const end = performance.now() + ms
  while (!hasCome(view())) {
    if (performance.now() >= end) return false
    await nextTask()
  }
  return true
}

/**
 * Waits for a sign that a press has been answered. One that has twice failed to come gets only twice the
 * longest that it has ever taken, which keeps a broken page quick.
 */
export async function allowFor(sign, hasCome) {
  const pace = (solution.paces[sign] ??= { misses: 0, slowest: 0 })
  // A framework draws in a microtask.
  await Promise.resolve()
  if (hasCome(view())) return
  const since = performance.now()
  const limit = pace.misses < 2 ? PATIENCE_MS : Math.min(PATIENCE_MS, 2 * pace.slowest)
  if (await within(limit, hasCome)) pace.slowest = Math.max(pace.slowest, performance.now() - since)
  else pace.misses += 1
}

/** Runs `work` once the commands before it are done, for as long as it takes, and yields its result. */
export const whenReady = (work) => cy.then({ timeout: 80_000 }, work)
