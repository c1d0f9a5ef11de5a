import { once } from 'node:events'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest'
import { scratchFolder } from '../../test-support/scratch-folder'
import { host } from '../support'
import { tabOver } from './tab'

/** Runs in the page, before the app. Vue logs the errors that it catches, so logging counts too. */
function recordFaults() {
  const record = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ''}${fault}\n`)
  addEventListener('error', ({ message }) => record(message))
  addEventListener('unhandledrejection', ({ reason }) => record(reason))
  addEventListener('securitypolicyviolation', ({ blockedURI }) => record(`Blocked ${blockedURI}`))
  console.error = record
}

/** The build with `recordFaults` added, since WebKit's driver does not report a page's errors. */
function watchedBuild() {
  const folder = scratchFolder()
  cpSync('dist', folder, { recursive: true })
  writeFileSync(join(folder, 'faults.js'), `(${recordFaults})()`)
  const page = readFileSync('dist/index.html', 'utf8')
  const watched = page.replace('<script', '<script src="faults.js"></script><script')
  writeFileSync(join(folder, 'index.html'), watched)
  return folder
}

/**
 * Gives a suite one browser, as a tab that can also `visit` a page of the app. Each test gets a new origin, and
 * so no saves, and fails on an error in the page. Whatever the browser asks of any host but
 * loopback goes to a proxy that hangs up.
 */
export function useEngine(start) {
  const proxy = createServer((socket) => socket.destroy())
  const tab = {}
  const endings = [() => proxy.close()]
  beforeAll(async () => {
    await once(proxy.listen(0, '127.0.0.1'), 'listening')
    const send = await start((ending) => endings.unshift(ending), proxy.address().port)
    Object.assign(tab, await tabOver(send))
  })
  beforeEach(async () => {
    const { url } = await host(watchedBuild())
    tab.visit = (address) => tab.open(`${url}#/${address}`)
  })
  afterEach(async () => {
    const faults = await tab.evaluate(() => sessionStorage.getItem('faults'))
    await tab.open('about:blank')
    expect(faults).toBeNull()
  })
  afterAll(async () => {
    // One that fails, as when the browser has crashed, must not leave the other programs running.
    for (const ending of endings) await Promise.resolve().then(ending).catch(console.error)
  })
  return tab
}
