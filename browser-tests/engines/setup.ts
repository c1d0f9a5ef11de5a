import { ensureFirefox } from './firefox'
import { ensureWebKit } from './webkit'

/** Runs before the tests, so that their time limits do not count an installation. */
export function setup() {
  ensureWebKit()
  ensureFirefox()
}
