import { expect, test } from 'vitest'
import { openTab, press, writeChart } from './page'
import { host, useChromium } from './support'

const newProfile = useChromium()
const sees = (page, text) => page.getByText(text).first().waitFor()

test('a strategy pauses in a hidden tab, and does not resume after a reload', async () => {
  const page = await openTab(await newProfile(), `${(await host()).url}#/casino-craps`)
  await press(page, 'Strategy', 'Play')
  await sees(page, 'Playing.')
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true })
    document.dispatchEvent(new Event('visibilitychange'))
  })
  await sees(page, 'Paused.')
  await press(page, 'Play')
  await page.reload()
  await press(page, 'Strategy')
  await sees(page, 'Paused.')
})

test('a strategy is edited as text, and its link plays it on another device', async () => {
  const { url } = await host()
  const context = await newProfile({ permissions: ['clipboard-read', 'clipboard-write'] })
  const page = await openTab(context, `${url}#/casino-craps?strategy=pass,5`)
  await press(page, 'Edit', 'Edit as text')
  await writeChart(
    page,
    "{ id: 'Horn only', initial: 'a', states: {\n a: { meta: { bets: [{ bet: 'horns', units: 4 }] } } } }",
  )
  await sees(page, /^Line 2: .* must name a bet/)
  await writeChart(
    page,
    "{ id: 'Horn only', initial: 'a', states: { a: { meta: { bets: [{ bet: 'horn', units: 4 }] } } } }",
  )
  await press(page, 'Save', 'Copy link')
  const other = await openTab(
    await newProfile(),
    `${await page.evaluate('navigator.clipboard.readText()')}&dice=66`,
  )
  await press(other, 'Step')
  expect(await other.getByTestId('money').textContent()).toBe('$1,135')
})
