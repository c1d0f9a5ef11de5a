import axe from 'axe-core'
import { build } from 'vite'
import { expect, test } from 'vitest'
import { scratchFolder } from '../test-support/scratch-folder'
import { host, useChromium } from './support'

const newProfile = useChromium()

async function openExample(query) {
  const outDir = scratchFolder()
  await build({ configFile: 'scripts/example.config.ts', logLevel: 'error', build: { outDir } })
  const page = await (await newProfile()).newPage()
  await page.goto(`${(await host(outDir)).url}#/cards?${query}`)
  return page
}

test('the minimal example fits a phone and a laptop whole, with no axe violation', async () => {
  const page = await openExample('cards=2S,3H,4D,KC,QS,8H')
  await page.getByLabel('Bet: $').fill('60')
  for (const name of ['Start', 'Result']) await page.getByRole('button', { name }).click()
  // One of its longest messages.
  expect(await page.getByRole('status').textContent()).toContain('The most you can bet is $40')
  await page.evaluate(axe.source)
  for (const size of ['360x640', '360x510', '640x360', '1366x768']) {
    const [width, height] = size.split('x').map(Number)
    await page.setViewportSize({ width, height })
    const { scrollWidth, scrollHeight } = await page
      .locator('html')
      .evaluate(({ scrollWidth, scrollHeight }) => ({ scrollWidth, scrollHeight }))
    expect(`${scrollWidth}x${scrollHeight}`).toBe(size)
    expect((await page.evaluate('axe.run()')).violations, size).toEqual([])
  }
})

test('it says what is wrong with a link, and plays all the same', async () => {
  const page = await openExample('cards=KS,ZZ')
  expect(await page.getByRole('alert').textContent()).toContain('unknown card')
  for (const name of ['$10', 'Start']) await page.getByRole('button', { name }).click()
  await expect.poll(() => page.getByRole('img', { name: 'Face-down card' }).count()).toBe(3)
})
