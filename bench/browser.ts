// The production build in Chromium: its weight, its speed of answer, and its memory over time.
import type { CDPSession, Page } from 'playwright-core'
import { serve } from '../bin/serve.js'
import { launchChromium } from '../scripts/chromium'
import { FIRST_LOAD_LIMIT, measureFirstLoad } from './first-load'
import { report } from './report'

const PRESSES = 100
const tables = process.argv.length > 2 ? process.argv.slice(2) : ['cards', 'craps', 'casino-craps']

/** Sorted milliseconds, with the processor slowed. `next` is page code for the names to press. */
async function pressTimes(page: Page, cdp: CDPSession, next: string, rate = 4): Promise<number[]> {
  await cdp.send('Emulation.setCPUThrottlingRate', { rate })
  const times: number[] = []
  while (times.length < PRESSES) {
    for (const name of await page.evaluate<string[]>(next)) {
      const box = await page.evaluate<DOMRect>(
        `bench.timeNextPress(), bench.find('${name}').getBoundingClientRect().toJSON()`,
      )
      await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2)
      times.push(await page.evaluate<number>('bench.timing'))
      await page.waitForTimeout(150)
    }
  }
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 1 })
  return times.sort((a, b) => a - b)
}

function reportTimes(name: string, times: number[], limit = Infinity): void {
  const [median = 0, slow = 0] = [0.5, 0.95].map((share) => times[Math.floor(share * times.length)])
  const figure = `${slow.toFixed(0)} ms at the 95th percentile, median ${median.toFixed(0)}`
  report(name, figure, limit < Infinity ? `at most ${limit} ms` : 'no target', slow <= limit)
}

async function footprint(page: Page, cdp: CDPSession): Promise<{ heap: number; nodes: number }> {
  await page.waitForTimeout(600)
  await cdp.send('HeapProfiler.collectGarbage')
  await cdp.send('HeapProfiler.collectGarbage')
  const { usedSize } = await cdp.send('Runtime.getHeapUsage')
  return { heap: usedSize / 1e6, nodes: (await cdp.send('Memory.getDOMCounters')).nodes }
}

async function measureTable(page: Page, url: string, id: string): Promise<void> {
  const cdp = await page.context().newCDPSession(page)
  const toggle = (name: string): Promise<void> =>
    page.getByRole('button', { name, exact: true }).click()
  await page.addInitScript({ path: 'bench/in-page.js' })
  await page.goto(`${url}#/${id}`)
  await page.getByLabel('Coach').check()
  await toggle('History')
  await toggle('Statechart')
  await page.getByRole('list', { name: 'Timeline' }).waitFor()
  await page.evaluate('scrollTo(0, 0)')
  let shift = await page.evaluate<number>('bench.shift')

  const marks = []
  for (const rounds of [1000, 10_000]) {
    await page.evaluate(`bench.playTo('${id}', ${rounds})`)
    await page.waitForTimeout(600)
    // Scripted clicks are not input, so what they moved is not the page's doing.
    await page.evaluate('bench.shift = 0')
    const times = await pressTimes(page, cdp, `bench.nextPresses('${id}')`)
    shift += await page.evaluate<number>('bench.shift')
    marks.push(await footprint(page, cdp))
    reportTimes(`${id}: press to paint, ${rounds} rounds`, times, 50)
  }
  reportTimes(
    `${id}: the same, at full speed`,
    await pressTimes(page, cdp, `bench.nextPresses('${id}')`, 1),
  )
  await page.evaluate(`bench.stripPage('${id}')`)
  reportTimes(`${id}: a bare page that saves`, await pressTimes(page, cdp, `['Save']`))
  report(`${id}: layout shift`, shift.toFixed(4), 'under 0.01', shift < 0.01)
  const [early, late] = marks
  if (!early || !late) return
  report(
    `${id}: heap after 10,000`,
    `${late.heap.toFixed(2)} MB, beside ${early.heap.toFixed(2)} MB after 1,000`,
    'within 10%',
    late.heap <= early.heap * 1.1,
  )
  report(
    `${id}: DOM after 10,000`,
    `${late.nodes} nodes, beside ${early.nodes}`,
    'within 10%',
    late.nodes <= early.nodes * 1.1,
  )
}

const { server, url } = await serve('dist', '127.0.0.1', 0)
const browser = await launchChromium()
const options = { viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' } as const
try {
  const { bytes, files } = await measureFirstLoad(await browser.newContext(options), url)
  report(
    'First card round, gzipped',
    `${(bytes / 1000).toFixed(1)} kB in ${files} files`,
    'at most 70 kB',
    bytes <= FIRST_LOAD_LIMIT,
  )
  for (const id of tables) {
    const page = await browser.newPage(options)
    await measureTable(page, url, id)
    await page.close()
  }
} finally {
  await browser.close()
  server.close()
}
