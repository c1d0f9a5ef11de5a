import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { launchProfile } from '../scripts/chromium'
import {
  button,
  downloadBy,
  openStatechart,
  openTab,
  placeChips,
  press,
  storedIn,
  tableOf,
  writeChart,
} from './page'
import { host, useChromium } from './support'

const newProfile = useChromium()
const playRound = (page) => press(page, '$5', 'Start', 'Result')
const leftBy = (release) =>
  JSON.parse(readFileSync(`src/table/store/fixtures/${release}.json`, 'utf8'))
const exported = async (page) => JSON.parse(await downloadBy(page, 'Saves', 'Export'))
const gamesIn = ({ tables }) =>
  Object.entries(tables)
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([id, { game, totals, history }]) => [id, game.state, game.money, totals, history])

/** A browser on a profile that is really on disk. `kill` ends its every process at once, and starts it again. */
async function onDisk() {
  const folder = mkdtempSync(join(tmpdir(), 'statehouse-profile-'))
  const { url } = await host()
  const launch = () => launchProfile(folder, { serviceWorkers: 'block', reducedMotion: 'reduce' })
  let context = await launch()
  onTestFinished(async () => {
    await context.close()
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  })
  return {
    open: (address) => openTab(context, `${url}#/${address}`),
    async restart() {
      await context.close()
      context = await launch()
    },
    /** The promise is for what was on screen a second before. */
    async kill(after = 1000) {
      const system = await context.browser().newBrowserCDPSession()
      const { processInfo } = await system.send('SystemInfo.getProcessInfo')
      const closed = context.waitForEvent('close')
      await new Promise((resolve) => setTimeout(resolve, after))
      // The storage service is a process of its own, and would otherwise finish its writes.
      for (const { id } of processInfo.toReversed()) process.kill(id, 'SIGKILL')
      await closed
      context = await launch()
    },
  }
}

test('a killed browser keeps a new player’s first rounds, the daily ten, a strategy and both kinds of draft', async () => {
  const browser = await onDisk()
  const cards = await browser.open('cards')
  await press(cards, '$5', 'Start', 'Result', 'Start', 'Replace Card 2')
  await openStatechart(cards)
  await press(cards, 'Edit chart')
  await writeChart(cards, '{ half a chart')

  const daily = await browser.open('daily?date=2026-11-03')
  await press(daily, 'Result', 'Start', 'Replace Card 1')

  const casino = await browser.open('casino-craps')
  await placeChips(casino, 'field')
  await press(casino, 'Strategy', 'New, from the table', 'Save', 'Step', 'Edit')
  await casino.getByLabel('Name', { exact: true }).first().fill('Half built')
  await casino.keyboard.press('Escape')
  const profit = (page) => page.getByTestId('profit').textContent()
  const seen = [
    await tableOf(cards),
    await tableOf(daily),
    await tableOf(casino),
    await profit(casino),
  ]

  await browser.kill()
  const again = [
    await browser.open('cards'),
    await browser.open('daily?date=2026-11-03'),
    await browser.open('casino-craps'),
  ]
  await press(again[2], 'Strategy')
  expect([...(await Promise.all(again.map(tableOf))), await profit(again[2])]).toEqual(seen)
  await button(again[2], 'Carry on with “Half built”').waitFor()
  expect(await exported(again[0])).toMatchObject({
    strategies: { strategies: [{ id: 'My layout' }] },
    'chart:cards': { texts: ['{ half a chart'] },
  })
})

test.each(['0.1', '0.2'])(
  'all that %s stored is moved though the browser dies as it opens, and play after that is kept',
  async (release) => {
    const [browser, { local, copies, backup }] = [await onDisk(), leftBy(release)]
    await (
      await browser.open('nowhere')
    ).evaluate(
      async ([local, copies]) => {
        Object.assign(localStorage, local)
        if (!copies) return
        const opening = indexedDB.open('statehouse')
        opening.onupgradeneeded = () => {
          const saves = opening.result.createObjectStore('saves')
          for (const [id, text] of Object.entries(copies)) saves.put(text, id)
        }
        await new Promise((resolve) => (opening.onsuccess = resolve))
      },
      [local, copies],
    )
    await browser.restart()
    // A tab that is still opening when its browser dies may never answer.
    void browser.open('cards').catch(() => {})
    await browser.kill(150)

    const page = await browser.open('cards')
    const moved = await exported(page)
    expect(gamesIn(moved)).toEqual(gamesIn(backup))
    expect([
      moved.daily,
      moved.strategies?.strategies.length,
      moved['chart:cards']?.texts[0],
    ]).toEqual([
      backup.daily,
      backup.strategies?.strategies.length,
      local['statehouse:chart:cards'],
    ])
    await page.keyboard.press('Escape')
    await press(page, 'Result')
    const table = await tableOf(page)
    await browser.kill()
    expect(await tableOf(await browser.open('cards'))).toBe(table)
  },
)

test.each([
  ['0.1', 1000],
  ['0.2', 1000],
  ['0.2', 0],
])(
  'a backup of %s, killed %i ms into its import, is there whole or not at all',
  async (release, after) => {
    const [browser, { backup }] = [await onDisk(), leftBy(release)]
    const page = await browser.open('cards')
    await playRound(page)
    const before = await exported(page)
    const file = {
      name: 'backup.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(backup)),
    }
    await page.getByLabel('Backup file').setInputFiles(file)
    await press(page, 'Restore backup')
    await browser.kill(after)

    const partsOf = (all) => [gamesIn(all), all.daily, all.strategies?.strategies.length]
    const outcomes = after ? [backup] : [backup, before]
    expect(outcomes.map(partsOf)).toContainEqual(
      partsOf(await exported(await browser.open('cards'))),
    )
  },
)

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
      await expect.poll(() => storedIn(page, 'rounds')).toHaveLength(visit + 1)
      asked.push(await page.evaluate('asked'))
      await page.reload()
    }
    expect(asked).toEqual(calls)
  },
)
