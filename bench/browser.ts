// The production build in Chromium: its weight, and each table's speed of answer beside a bare page's.
import type { Browser, Page } from 'playwright-core'
import { FIRST_LOAD_LIMIT, measureFirstLoad } from './first-load'
import { report } from './report'
import { exportedSave, inChromium, openPanels, openTable, TABLES } from './session'

const PRESSES = 48
const SLOWED = 4
const MOST_TIMES_BARE = 4

/** One of the pages that take turns. `next` is page code for the names to press in its turn. */
interface Contender {
  page: Page
  next: string
  times: number[]
}

/** The processor is slowed only during a page's own turn, since slowing a page keeps a core busy. */
async function takeTurn({ page, next, times }: Contender): Promise<void> {
  const cdp = await page.context().newCDPSession(page)
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: SLOWED })
  for (const goal = times.length + 8; times.length < goal;) {
    for (const name of await page.evaluate<string[]>(next)) {
      const box = await page.evaluate<DOMRect>(`bench.aimAt('${name}')`)
      await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2)
      times.push(await page.evaluate<number>('bench.timing'))
      await page.waitForTimeout(150)
    }
  }
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 1 })
  await cdp.detach()
}

function median({ times }: Contender): number {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)] ?? NaN
}

async function measureTable(browser: Browser, url: string, id: string): Promise<void> {
  const [address, key] = [`${url}#/${id}`, `statehouse:${id}`]
  const first = await openTable(browser, address)
  await first.evaluate(`bench.playTo('${id}', 1000)`)
  const save = await exportedSave(first, id)
  await first.close()

  const open = async (next: string): Promise<Contender> => ({
    page: await openTable(browser, address, [key, save]),
    next,
    times: [],
  })
  const presses = `bench.nextPresses('${id}')`
  const [table, withPanels, bare] = [
    await open(presses),
    await open(presses),
    await open(`['Save']`),
  ]
  await openPanels(withPanels.page)
  await bare.page.evaluate(`bench.stripPage()`)
  while (bare.times.length < PRESSES)
    for (const one of [table, withPanels, bare]) await takeTurn(one)

  const ratio = (one: Contender): number => median(one) / median(bare)
  const figure = (one: Contender): string =>
    `${median(one).toFixed(0)} ms, ${ratio(one).toFixed(1)} times the bare page’s ${median(bare).toFixed(0)} ms`
  report(
    `${id}: median press`,
    figure(table),
    `at most ${MOST_TIMES_BARE}; aim 2.5`,
    ratio(table) <= MOST_TIMES_BARE,
  )
  report(`${id}: with all three panels open`, figure(withPanels), 'no target', true)
  const shift = await withPanels.page.evaluate<number>('bench.shift')
  report(`${id}: layout shift`, shift.toFixed(4), 'under 0.01', shift < 0.01)
  for (const { page } of [table, withPanels, bare]) await page.close()
}

await inChromium(async (browser, url) => {
  const profile = await browser.newContext({ serviceWorkers: 'block' })
  const { bytes, files } = await measureFirstLoad(profile, url)
  await profile.close()
  report(
    'First card round, gzipped',
    `${(bytes / 1000).toFixed(1)} kB in ${files} files`,
    'at most 100 kB; aim 79',
    bytes <= FIRST_LOAD_LIMIT,
  )
  for (const id of TABLES) await measureTable(browser, url, id)
})
