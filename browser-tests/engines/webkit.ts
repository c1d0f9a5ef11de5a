import { once } from 'node:events'
import { vi } from 'vitest'
import { ensureDebianPackages, onPath } from '../../scripts/system-packages'
import { freePort, launch } from './programs'

/** Where the W3C's protocol takes each command, within a session. */
const ROUTES = {
  ElementClick: ['POST', 'element/{id}/click'],
  ElementSendKeys: ['POST', 'element/{id}/value'],
  ExecuteScript: ['POST', 'execute/sync'],
  FindElement: ['POST', 'element'],
  Navigate: ['POST', 'url'],
  Refresh: ['POST', 'refresh'],
  SetTimeouts: ['POST', 'timeouts'],
  SetWindowRect: ['POST', 'window/rect'],
  TakeScreenshot: ['GET', 'screenshot'],
}

/** On Debian, installs WebKit's driver and a display for it. Elsewhere, throws if they are missing. */
export function ensureWebKit() {
  ensureDebianPackages(['webkit2gtk-driver', 'xvfb'])
  if (!onPath('WebKitWebDriver') || !onPath('Xvfb'))
    throw new Error('Testing WebKit needs Linux, with WebKitWebDriver and Xvfb on the PATH.')
}

async function ask(method, url, parameters) {
  const body = method === 'POST' ? JSON.stringify(parameters) : null
  const response = await fetch(url, { method, body })
  const { value } = await response.json()
  if (!response.ok) throw new Error(`${value.error}: ${value.message} ${body}`)
  return value
}

/** Starts the system's WebKitGTK, and returns a way to send it WebDriver commands. */
export async function startWebKit(atEnd, proxyPort) {
  // WebKit has no headless mode. Xvfb prints its display's number when it is ready.
  const xvfb = launch(atEnd, 'Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1024x24'])
  const display = parseInt(await once(xvfb, 'data'))
  const port = await freePort()
  launch(atEnd, 'WebKitWebDriver', [`--port=${port}`], {
    DISPLAY: `:${display}`,
    GDK_BACKEND: 'x11',
  })
  const driver = `http://127.0.0.1:${port}`
  await vi.waitFor(() => ask('GET', `${driver}/status`), 60_000)

  // These are flags because the `noProxy` capability crashes WebKit 2.50 on about one start in ten.
  const args = ['--automation', `--proxy=http://127.0.0.1:${proxyPort}`, '--ignore-host=127.0.0.1']
  const { sessionId } = await ask('POST', `${driver}/session`, {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': { args } } },
  })
  const session = `${driver}/session/${sessionId}`
  atEnd(() => ask('DELETE', session))
  return (name, { id, ...parameters } = {}) => {
    const [method, path] = ROUTES[name]
    return ask(method, `${session}/${path.replace('{id}', id)}`, parameters)
  }
}
