import { readFileSync } from 'node:fs'
import type { Browser, Page } from 'playwright-core'
import { serve } from '../bin/serve.js'
import { launchChromium } from '../scripts/chromium'

/** The tables named on the command line, or all three. */
export const TABLES =
  process.argv.length > 2 ? process.argv.slice(2) : ['cards', 'craps', 'casino-craps']

/** Serves dist/ and starts Chromium, for as long as `measure` takes. */
export async function inChromium(
  measure: (browser: Browser, url: string) => Promise<void>,
): Promise<void> {
  const { server, url } = await serve('dist', '127.0.0.1', 0)
  const browser = await launchChromium()
  try {
    await measure(browser, url)
  } finally {
    await browser.close()
    server.close()
  }
}

/** A table on a phone, in a profile of its own, with in-page.js loaded. It resumes `save`, given as an earlier release stored it. */
export async function openTable(
  browser: Browser,
  address: string,
  save?: [key: string, text: string],
): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    serviceWorkers: 'block',
  })
  await page.addInitScript({ path: 'bench/in-page.js' })
  if (save) await page.addInitScript(([key, text]) => localStorage.setItem(key, text), save)
  await page.goto(address)
  await page.getByTestId('table').waitFor()
  return page
}

/** Opens the coach, the history and the statechart, and scrolls back to the table. */
export async function openPanels(page: Page): Promise<void> {
  await page.getByLabel('Coach').check()
  for (const name of ['More', 'History', 'Statechart'])
    await page.getByRole('button', { name, exact: true }).click()
  await page.getByRole('list', { name: 'Timeline' }).waitFor()
  await page.evaluate('scrollTo(0, 0)')
}

/** A table's save as text, from Saves > Export. */
export async function exportedSave(page: Page, id: string): Promise<string> {
  const download = page.waitForEvent('download')
  for (const name of ['More', 'Saves', 'Export'])
    await page.getByRole('button', { name, exact: true }).click()
  const { tables } = JSON.parse(readFileSync(await (await download).path(), 'utf8')) as {
    tables: Record<string, object>
  }
  return JSON.stringify(tables[id])
}
