import { gzipSync } from 'node:zlib'
import type { BrowserContext, Response } from 'playwright-core'

/** The most that a first card round may need, in gzipped bytes. It is there to catch accidents. */
export const FIRST_LOAD_LIMIT = 100_000

/** Plays a round in a new profile, and weighs all the HTML, JS and CSS that the page asked for. */
export async function measureFirstLoad(
  context: BrowserContext,
  url: string,
): Promise<{ bytes: number; files: number }> {
  const page = await context.newPage()
  const responses: Response[] = []
  page.on('response', (response) => {
    if (['document', 'script', 'stylesheet'].includes(response.request().resourceType()))
      responses.push(response)
  })
  await page.goto(url)
  for (const name of ['$10', 'Start', 'Replace Card 1', 'Result'])
    await page.getByRole('button', { name, exact: true }).click()
  const bodies = await Promise.all(responses.map((response) => response.body()))
  return {
    bytes: bodies.reduce((sum, body) => sum + gzipSync(body).length, 0),
    files: bodies.length,
  }
}
