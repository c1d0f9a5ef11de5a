import { chromium, type Browser } from 'playwright-core'
import { ensureDebianPackages, onPath } from './system-packages'

const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-quic']

function findChromium(): string | undefined {
  return process.env.CHROMIUM_PATH ?? onPath('chromium', 'chromium-browser', 'google-chrome')
}

/** On Debian, installs Chromium if there is none, and the font that stands in for Arial. */
export function ensureChromium(): void {
  ensureDebianPackages([...(findChromium() ? [] : ['chromium']), 'fonts-liberation'])
}

/** Starts the system's Chromium, headless. `CHROMIUM_PATH` names another. */
export function launchChromium(...args: string[]): Promise<Browser> {
  ensureChromium()
  const executablePath = findChromium()
  // Off the PATH, as on macOS and Windows, Playwright knows where Chrome is installed.
  const program = executablePath ? { executablePath } : { channel: 'chrome' }
  return chromium.launch({ ...program, args: [...QUIET, ...args] })
}
