// Whether a table grows over a long game, with the coach, the statechart and the history open.
import type { Page } from 'playwright-core'
import { report } from './report'
import { inChromium, openPanels, openTable, TABLES } from './session'

async function footprintAt(
  page: Page,
  id: string,
  rounds: number,
): Promise<{ heap: number; nodes: number }> {
  await page.evaluate(`bench.playTo('${id}', ${rounds})`)
  await page.waitForTimeout(600)
  const cdp = await page.context().newCDPSession(page)
  await cdp.send('HeapProfiler.collectGarbage')
  await cdp.send('HeapProfiler.collectGarbage')
  const { usedSize } = await cdp.send('Runtime.getHeapUsage')
  return { heap: usedSize / 1e6, nodes: (await cdp.send('Memory.getDOMCounters')).nodes }
}

await inChromium(async (browser, url) => {
  for (const id of TABLES) {
    const page = await openTable(browser, `${url}#/${id}`)
    await openPanels(page)
    const [early, late] = [await footprintAt(page, id, 1000), await footprintAt(page, id, 10_000)]
    report(
      `${id}: heap after 10,000 rounds`,
      `${late.heap.toFixed(2)} MB, beside ${early.heap.toFixed(2)} MB after 1,000`,
      'within 10%',
      late.heap <= early.heap * 1.1,
    )
    report(
      `${id}: DOM after 10,000 rounds`,
      `${late.nodes} nodes, beside ${early.nodes}`,
      'within 10%',
      late.nodes <= early.nodes * 1.1,
    )
    await page.close()
  }
})
