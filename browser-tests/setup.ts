import { ensureChromium } from '../scripts/chromium'

/** Runs once before the test files, which would otherwise race to install Chromium. */
export function setup() {
  ensureChromium()
}
