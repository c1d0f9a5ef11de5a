import { chromium, type Browser } from 'playwright-core'
import { ensureDebianPackages, onPath } from './system-packages'

const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-quic']

/** Starts the system's Chromium, headless. `CHROMIUM_PATH` names another. */
export function launchChromium(...args: string[]): Promise<Browser> {
  const find = (): string | undefined =>
    process.env.CHROMIUM_PATH ?? onPath('chromium', 'chromium-browser', 'google-chrome')
  if (!find()) ensureDebianPackages(['chromium'])
  const executablePath = find()
  // Off the PATH, as on macOS and Windows, Playwright knows where Chrome is installed.
  const program = executablePath ? { executablePath } : { channel: 'chrome' }
  return chromium.launch({ ...program, args: [...QUIET, ...args] })
}
