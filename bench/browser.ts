// The production build in Chromium: its weight, and each table's speed of answer beside the release's and a bare page's.
import type { Browser, CDPSession, Page } from 'playwright-core'
import { serve } from '../bin/serve.js'
import { FIRST_LOAD_LIMIT, measureFirstLoad } from './first-load'
import { buildRelease, RELEASE } from './release'
import { report } from './report'
import { exportedSave, inChromium, openPanels, openTable, TABLES } from './session'

const PRESSES = 48
const SLOWED = 4

/** A press that takes more than this share of the release's has regressed. The margin is for the noise between two equal pages. */
const MOST_OF_RELEASE = 1.1

/** A page that the benchmark presses, in turn with the others. `next` is page code for the names of the next few presses. */
interface Contender {
  page: Page
  next: string
  /** What is left of the presses that `next` last gave. */
  names: string[]
  /** For each press: until its frame, and all that the main thread did before the next. */
  times: number[]
  totals: number[]
}

async function busyTime(cdp: CDPSession): Promise<number> {
  const { metrics } = await cdp.send('Performance.getMetrics')
  return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN)
}

/** Makes one press. The processor is slowed only during a page's own turn, since slowing a page keeps a core busy. */
async function takeTurn({ page, next, names, times, totals }: Contender): Promise<void> {
  if (names.length === 0) names.push(...(await page.evaluate<string[]>(next)))
  const cdp = await page.context().newCDPSession(page)
  await cdp.send('Performance.enable')
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: SLOWED })
  const box = await page.evaluate<DOMRect>(`bench.aimAt('${names.shift()}')`)
  const before = await busyTime(cdp)
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2)
  times.push(await page.evaluate<number>('bench.timing'))
  await page.waitForTimeout(150)
  await page.evaluate('Promise.allSettled(document.getAnimations().map((one) => one.finished))')
  totals.push((await busyTime(cdp)) - before)
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 1 })
  await cdp.detach()
}

function median(figures: readonly number[]): number {
  return figures.toSorted((a, b) => a - b)[Math.floor(figures.length / 2)] ?? NaN
}

function compare(
  what: string,
  aim: number,
  [ours, theirs, bare]: [Contender, Contender, Contender],
): void {
  const beside = (part: 'times' | 'totals'): [words: string, share: number] => {
    const [now, then] = [median(ours[part]), median(theirs[part])]
    return [
      `${now.toFixed(0)} ms, ${(now / then).toFixed(2)} of ${RELEASE}’s ${then.toFixed(0)} ms`,
      now / then,
    ]
  }
  const [words, share] = beside('times')
  const least = median(bare.times)
  report(
    `${what}: median press`,
    `${words}; ${(median(ours.times) / least).toFixed(1)} times the bare page’s ${least.toFixed(0)} ms`,
    `at most ${MOST_OF_RELEASE} of it; aim ${aim}`,
    share <= MOST_OF_RELEASE,
  )
  report(`${what}: main thread in all`, beside('totals')[0], 'no target', true)
}

async function measureTable(
  browser: Browser,
  [url, releaseUrl]: [string, string],
  id: string,
): Promise<void> {
  const first = await openTable(browser, `${url}#/${id}`)
  await first.evaluate(`bench.playTo('${id}', 1000)`)
  const save = await exportedSave(first, id)
  await first.close()

  async function open(
    site: string,
    prepare?: (page: Page) => Promise<unknown>,
    next = `bench.nextPresses('${id}')`,
  ): Promise<Contender> {
    const page = await openTable(browser, `${site}#/${id}`, [`statehouse:${id}`, save])
    await prepare?.(page)
    return { page, next, names: [], times: [], totals: [] }
  }
  const [table, old] = [await open(url), await open(releaseUrl)]
  const [withPanels, oldWithPanels] = [
    await open(url, openPanels),
    await open(releaseUrl, openPanels),
  ]
  const bare = await open(url, (page) => page.evaluate('bench.stripPage()'), `['Save']`)
  const all = [table, old, withPanels, oldWithPanels, bare]
  while (bare.times.length < PRESSES) for (const one of all) await takeTurn(one)

  compare(id, id === 'casino-craps' ? 0.85 : 1, [table, old, bare])
  compare(`${id} with three panels`, 1, [withPanels, oldWithPanels, bare])
  const shift = await withPanels.page.evaluate<number>('bench.shift')
  report(`${id}: layout shift`, shift.toFixed(4), 'under 0.01', shift < 0.01)
  for (const { page } of all) await page.close()
}

const release = await serve(buildRelease(), '127.0.0.1', 0)
await inChromium(async (browser, url) => {
  const profile = await browser.newContext({ serviceWorkers: 'block' })
  const { bytes, files } = await measureFirstLoad(profile, url)
  await profile.close()
  report(
    'First card round, gzipped',
    `${(bytes / 1000).toFixed(1)} kB in ${files} files`,
    'at most 100 kB; aim 85',
    bytes <= FIRST_LOAD_LIMIT,
  )
  for (const id of TABLES) await measureTable(browser, [url, release.url], id)
}).finally(() => release.server.close())
