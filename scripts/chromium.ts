import {
  chromium,
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type LaunchOptions,
} from 'playwright-core'
import { ensureDebianPackages, onPath } from './system-packages'

const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-quic']

const LOOPBACK_ONLY = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'

/** Chromium without its windows and toolbars, which opens a page for about a third of the work. */
const SHELL = 'chromium-headless-shell'

function findChromium(): string | undefined {
  return process.env.CHROMIUM_PATH ?? onPath(SHELL, 'chromium', 'chromium-browser', 'google-chrome')
}

/** On Debian, installs Chromium if there is none, and the font that stands in for Arial. */
export function ensureChromium(): void {
  ensureDebianPackages([...(findChromium() ? [] : [SHELL]), 'fonts-liberation'])
}

function launchOptions(args: string[]): LaunchOptions {
  ensureChromium()
  const executablePath = findChromium()
  // Off the PATH, as on macOS and Windows, Playwright knows where Chrome is installed.
  const program = executablePath ? { executablePath } : { channel: 'chrome' }
  return { ...program, args: [...QUIET, ...args] }
}

/** Starts the system's Chromium, headless. `CHROMIUM_PATH` names another. */
export function launchChromium(...args: string[]): Promise<Browser> {
  return chromium.launch(launchOptions(args))
}

/** The program and arguments that start Chromium on a profile in this folder, to be driven over a pipe. */
export function bareCommand(folder: string): [program: string, args: string[]] {
  const { executablePath = 'chrome', args = [] } = launchOptions([LOOPBACK_ONLY])
  // Chromium refuses to start its sandbox as root.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const driven = ['--headless', '--remote-debugging-pipe', `--user-data-dir=${folder}`]
  return [executablePath, [...args, ...asRoot, ...driven]]
}

/** Starts Chromium on a profile in this folder, whose storage is really written to disk. */
export function launchProfile(
  folder: string,
  options: BrowserContextOptions,
): Promise<BrowserContext> {
  return chromium.launchPersistentContext(folder, { ...launchOptions([LOOPBACK_ONLY]), ...options })
}
