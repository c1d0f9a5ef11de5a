import { once } from 'node:events'
import { createServer } from 'node:http'
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from 'vitest'
import { filesIn } from '../bin/serve.js'
import { launchChromium } from '../scripts/chromium'

/** A name for loopback that is not a secure context, as an address on a home network is not. */
export const PLAIN_HOST = 'statehouse.test'

/** Serves a handler on loopback until the test ends, and returns its origin. */
export async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

/** A static host with the app under a sub-path and a strict policy. Tests may change its fields. */
export async function host(folder = 'dist') {
  const site = { folder, isDown: () => false, url: '' }
  const origin = await listen((request, response) => {
    if (site.isDown(request.url)) return request.socket.destroy()
    if (!request.url.startsWith('/games/statehouse/')) return response.writeHead(404).end()
    request.url = request.url.replace('/games/statehouse', '')
    // Whatever works while the host is down is then the service worker's doing.
    response.setHeader('Cache-Control', 'no-store')
    filesIn(site.folder)(request, response)
  })
  site.url = `${origin}/games/statehouse/`
  return site
}

/**
 * Gives a test file Chromium, and returns a way to open a new profile in it. Any test fails on an
 * uncaught error, a breach of the content security policy, or a request that leaves loopback.
 */
export function useChromium() {
  let browser
  const faults = []
  beforeAll(async () => {
    browser = await launchChromium(
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    )
  })
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()))
    expect(faults.splice(0)).toEqual([])
  })
  afterAll(() => browser.close())

  return async (options = {}) => {
    const context = await browser.newContext({
      viewport: { width: 360, height: 640 },
      serviceWorkers: 'block',
      reducedMotion: 'reduce',
      ...options,
    })
    context.setDefaultTimeout(15_000)
    context.on('weberror', (error) => faults.push(error.error().message))
    context.on(
      'console',
      (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    )
    context.on(
      'request',
      (request) =>
        /^https?:\/\/(?!127\.0\.0\.1|statehouse\.test)/.test(request.url()) &&
        faults.push(request.url()),
    )
    return context
  }
}
