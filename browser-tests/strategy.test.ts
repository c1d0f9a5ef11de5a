import { expect, test } from 'vitest'
import { button, downloadBy, openTab, placeChips, press, writeChart } from './page'
import { host, useChromium } from './support'

const newProfile = useChromium()
const sees = (page, text) => page.getByText(text).first().waitFor()

const HORN =
  "{ id: 'Horn only', initial: 'a', states: { a: { meta: { bets: [{ bet: 'horn', units: 4 }] } } } }"
const ENDLESS = `{ id: 'slow', states: ${'<T>('.repeat(40)}x${')'.repeat(40)} }`

async function openText(context, site) {
  const page = await openTab(context, `${site.url}#/casino-craps?strategy=pass,5`)
  await press(page, 'Edit', 'Edit as text')
  return page
}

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
  await writeChart(page, HORN)
  await press(page, 'Save', 'Copy link')
  const other = await openTab(
    await newProfile(),
    `${await page.evaluate('navigator.clipboard.readText()')}&dice=66`,
  )
  await press(other, 'Step')
  expect(await other.getByTestId('money').textContent()).toBe('$1,135')
})

test('a text that cannot be read in time is given up, and the page works all the while', async () => {
  const context = await newProfile()
  await context.clock.install()
  const page = await openText(context, await host())
  await writeChart(page, ENDLESS)
  await sees(page, 'Still reading the text…')
  await context.clock.fastForward(30_000)
  await sees(page, 'The text took too long to read.')
  await writeChart(page, HORN)
  await press(page, 'Edit as form')
  expect(await page.getByLabel('Name', { exact: true }).inputValue()).toBe('Horn only')
})

test('an edit, or closing the dialog, ends the worker that was reading', async () => {
  const page = await openText(await newProfile(), await host())
  const readers = () => page.workers().filter((one) => one.url().includes('text.worker')).length
  for (const leave of [() => writeChart(page, HORN), () => press(page, 'Discard')]) {
    await writeChart(page, ENDLESS)
    await sees(page, 'Still reading the text…')
    await expect.poll(readers).toBe(1)
    await leave()
    await expect.poll(readers).toBe(0)
    await page.getByText('Still reading the text…').waitFor({ state: 'hidden' })
  }
})

test('Save waits for the text as it stands, and does not keep the one read before it', async () => {
  const context = await newProfile()
  await context.clock.install()
  const page = await openText(context, await host())
  await button(page, 'Save').click({ trial: true })
  await page.getByRole('textbox', { name: 'Chart' }).waitFor()
  await context.clock.pauseAt(Date.now() + 60_000)
  await writeChart(page, HORN)
  await press(page, 'Save')
  await context.clock.resume()
  await expect
    .poll(() => page.getByRole('combobox', { name: 'Strategy' }).inputValue())
    .toBe('Horn only')
})

test('a reader that does not arrive is reported', async () => {
  const site = await host()
  site.isDown = (url) => url.includes('text.worker')
  const page = await openText(await newProfile(), site)
  await sees(page, 'The text could not be read. Check your connection')
  expect(await button(page, 'Save').isDisabled()).toBe(true)
})

test('Play goes at the speed that was last chosen', async () => {
  const context = await newProfile()
  await context.clock.install()
  const page = await openTab(context, `${(await host()).url}#/casino-craps?strategy=pass,1`)
  await page.getByLabel('Speed').selectOption('Fast')
  await context.clock.pauseAt(Date.now() + 60_000)
  await press(page, 'Play')
  await context.clock.runFor(1000)
  expect(await page.getByRole('region', { name: 'Strategy' }).textContent()).toContain(' 3 rolls')
})

test.each([
  [360, 510],
  [640, 360],
])(
  'at %i × %i, opening a panel leaves the table in sight above its first row',
  async (width, height) => {
    const context = await newProfile({ viewport: { width, height } })
    const page = await openTab(context, `${(await host()).url}#/casino-craps`)
    const expectBoth = async (upper, lower) => {
      await expect
        .poll(() => lower.boundingBox().then((box) => box.y + box.height))
        .toBeLessThanOrEqual(height)
      expect((await upper.boundingBox()).y).toBeGreaterThanOrEqual(0)
    }
    await press(page, 'Strategy')
    await page.getByRole('img', { name: /now in/ }).waitFor()
    await expectBoth(page.locator('[data-bet=place-6]'), button(page, 'Step'))
    await page.evaluate("location.hash = '#/cards?bet=5'")
    await press(page, 'Start')
    await page.getByRole('checkbox', { name: 'Coach' }).check()
    await expectBoth(page.getByTestId('dealer-cards'), page.getByTestId('chance').first())
  },
)

test('a running strategy hears another tab’s rolls, and is the same in both and after a reload', async () => {
  const [context, url] = [await newProfile(), `${(await host()).url}#/casino-craps`]
  const [a, b] = [await openTab(context, url), await openTab(context, url)]
  await press(a, 'Strategy')
  await a.getByRole('combobox', { name: 'Strategy' }).selectOption('regression')
  await press(a, 'Step', 'Step', 'Step')
  await placeChips(b, 'field')
  await press(b, 'Roll', 'Strategy')
  const standing = (page) => page.getByTestId('profit').locator('..').textContent()
  await expect.poll(() => standing(a)).toContain('4 rolls')
  await press(a, 'Step')
  await expect.poll(() => standing(b)).toContain('5 rolls')
  const before = await standing(a)
  await a.reload()
  await press(a, 'Strategy')
  expect([await standing(a), await standing(b)]).toEqual([before, before])
})

test('an import of the table starts its running strategy over', async () => {
  const page = await openTab(await newProfile(), `${(await host()).url}#/casino-craps`)
  await placeChips(page, 'field')
  const buffer = await downloadBy(page, 'Saves', 'Export')
  await press(page, 'Close', 'Strategy', 'Step', 'Saves')
  expect(await page.getByTestId('profit').count()).toBe(1)
  await page
    .getByLabel('Backup file')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer })
  await press(page, 'Restore backup')
  await sees(page, 'Your backup is restored.')
  await expect.poll(() => page.getByTestId('profit').count()).toBe(0)
})

test('a tab that follows another’s strategy keeps its focus and its diagram', async () => {
  const [context, { url }] = [await newProfile(), await host()]
  const page = await openTab(context, `${url}#/casino-craps`)
  const workers = []
  page.on('worker', (worker) => workers.push(worker))
  await press(page, 'Strategy', 'Step')
  const other = await openTab(context, page.url())
  await press(other, 'Strategy', 'Step', 'Step', 'Step')
  await sees(page, '4 rolls,')
  await page.getByRole('img', { name: /^Diagram/ }).waitFor()
  expect(workers).toHaveLength(1)
  expect(await page.evaluate('document.activeElement.textContent.trim()')).toBe('Step')
})
