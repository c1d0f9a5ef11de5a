import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { connect } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { vi } from 'vitest'
import { ensureDebianPackages, onPath } from '../../scripts/system-packages'
import { freePort, launch } from './programs'

/** Turns off the background services, and every way round the proxy. */
const QUIET = {
  'app.normandy.enabled': false,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.startup.homepage_override.mstone': 'ignore',
  'browser.startup.page': 0,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
}

const findFirefox = () => process.env.FIREFOX_PATH ?? onPath('firefox-esr', 'firefox')

/** On Debian, installs Firefox if there is none. Elsewhere, throws. */
export function ensureFirefox() {
  if (!findFirefox()) ensureDebianPackages(['firefox-esr'])
  if (!findFirefox()) throw new Error('Put firefox on the PATH, or name it in FIREFOX_PATH.')
}

function newProfile(atEnd, preferences) {
  const folder = mkdtempSync(join(tmpdir(), 'statehouse-firefox-'))
  atEnd(() => rmSync(folder, { recursive: true, maxRetries: 5 }))
  const lines = Object.entries(preferences).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  )
  writeFileSync(join(folder, 'user.js'), lines.join(''))
  return folder
}

/** Each message is its length in bytes, a colon, and JSON. */
async function* messagesFrom(socket) {
  let unread = Buffer.alloc(0)
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk])
    const start = unread.indexOf(':') + 1
    const end = start + parseInt(unread.subarray(0, start))
    if (start === 0 || unread.length < end) continue
    yield JSON.parse(unread.subarray(start, end))
    unread = unread.subarray(end)
  }
}

/** Marionette is WebDriver over a socket, built into Firefox. It is sent one command at a time. */
async function connectMarionette(port) {
  const socket = await vi.waitFor(async () => {
    const attempt = connect(port, '127.0.0.1')
    await once(attempt, 'connect')
    return attempt
  }, 60_000)
  const messages = messagesFrom(socket)
  await messages.next() // Its greeting.
  return async (name, parameters = {}) => {
    const command = JSON.stringify([0, 1, `WebDriver:${name}`, parameters])
    socket.write(`${Buffer.byteLength(command)}:${command}`)
    const { done, value: reply } = await messages.next()
    if (done) throw new Error('Firefox has closed.')
    const [, , error, result] = reply
    if (error) throw new Error(`${error.error}: ${error.message}`)
    return result?.value
  }
}

/** Starts the system's Firefox, headless, and returns a way to send it WebDriver commands. */
export async function startFirefox(atEnd, proxyPort) {
  const port = await freePort()
  const profile = newProfile(atEnd, {
    ...QUIET,
    'marionette.port': port,
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': proxyPort,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': proxyPort,
  })
  launch(atEnd, findFirefox(), ['--headless', '--marionette', '--profile', profile], {
    // As root, Firefox refuses a home that is another user's, as it is in a CI container.
    HOME: profile,
    MOZ_CRASHREPORTER_DISABLE: '1',
    // Without this, a released Firefox ignores `services.settings.server`.
    MOZ_REMOTE_SETTINGS_DEVTOOLS: '1',
  })
  const send = await connectMarionette(port)
  await send('NewSession')
  return send
}
