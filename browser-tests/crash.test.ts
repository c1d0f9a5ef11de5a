import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { launchProfile } from '../scripts/chromium'
import { openTab, press, tableOf } from './page'
import { host, useChromium } from './support'

const newProfile = useChromium()

const copyOf = (page, id) =>
  page.evaluate(async (key) => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
    const database = await result(indexedDB.open('statehouse'))
    return result(database.transaction('saves').objectStore('saves').get(key))
  }, id)

const playRound = (page) => press(page, '$5', 'Start', 'Result')

test('a browser that is killed mid-game comes back to its last move', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'statehouse-profile-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  const { url } = await host()
  const options = { serviceWorkers: 'block', reducedMotion: 'reduce' }

  // A clean exit puts the first round on disk.
  const first = await launchProfile(folder, options)
  await playRound(await openTab(first, url))
  await first.close()

  const second = await launchProfile(folder, options)
  const page = await openTab(second, url)
  await press(page, 'Start', 'Result', 'Start', 'Replace Card 2')
  const table = await tableOf(page)
  await expect.poll(() => copyOf(page, 'cards')).toContain('replaced-once')
  const system = await second.browser().newBrowserCDPSession()
  const { processInfo } = await system.send('SystemInfo.getProcessInfo')
  const closed = second.waitForEvent('close')
  // The storage service is a process of its own, and would otherwise finish its writes.
  for (const { id } of processInfo.toReversed()) process.kill(id, 'SIGKILL')
  await closed

  const third = await launchProfile(folder, options)
  onTestFinished(() => third.close())
  expect(await tableOf(await openTab(third, url))).toBe(table)
})

test('clearing localStorage starts a new game, whatever the copy holds', async () => {
  const page = await openTab(await newProfile(), (await host()).url)
  const fresh = await tableOf(page)
  await playRound(page)
  await expect.poll(() => copyOf(page, 'cards')).toContain('evaluated')
  await page.evaluate('localStorage.clear()')
  await page.reload()
  expect(await tableOf(page)).toBe(fresh)
})

test.each([
  ['Chrome', [0, 1, 1]],
  ['Firefox', [0, 0, 1]],
])(
  '%s is asked to keep the saves once there is one, but never with a prompt on a first visit',
  async (userAgent, calls) => {
    const context = await newProfile({ userAgent })
    await context.addInitScript(() => {
      window.asked = 0
      if (isSecureContext) navigator.storage.persist = async () => ++window.asked > 0
    })
    const page = await openTab(context, (await host()).url)
    const asked = [await page.evaluate('asked')]
    for (let visit = 0; visit < 2; visit++) {
      await playRound(page)
      asked.push(await page.evaluate('asked'))
      await page.reload()
    }
    expect(asked).toEqual(calls)
  },
)
