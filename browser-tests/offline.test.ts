import { readFileSync } from 'node:fs'
import { expect, inject, test } from 'vitest'
import { FIRST_LOAD_LIMIT, measureFirstLoad } from '../bench/first-load'
import { goToPage, button, openTab, placeChips, press, stateOf, tableOf } from './page'
import { host, useChromium } from './support'

const newProfile = useChromium()
const buildOf = (page) => page.locator('script[type=module]').getAttribute('src')

async function install(site) {
  const context = await newProfile({ serviceWorkers: 'allow' })
  const page = await openTab(context, site.url)
  await expect
    .poll(() => page.evaluate('navigator.serviceWorker.controller?.state'))
    .toBe('activated')
  return { context, page }
}

test('after one visit everything works offline, the parts loaded on demand too', async () => {
  const site = await host()
  const { context, page: first } = await install(site)
  const manifest = await (await first.request.get(`${site.url}manifest.webmanifest`)).json()
  expect(manifest).toMatchObject({ display: 'standalone', start_url: './' })
  for (const { src } of manifest.icons)
    expect((await first.request.get(site.url + src)).ok()).toBe(true)
  expect(await button(first, 'Update').count()).toBe(0)
  await first.close()

  site.isDown = () => true
  await context.setOffline(true)
  const page = await openTab(context, `${site.url}#/casino-craps?dice=33`)
  await placeChips(page, 'pass')
  await press(page, 'Roll', 'Statechart', 'History')
  await page.getByLabel('Coach').check()
  for (const name of ['Live statechart', 'History', 'Advice'])
    await page.getByRole('region', { name }).waitFor()
  expect(await stateOf(page)).toBe('point')
  await goToPage(page, 'Daily ten')
  await press(page, 'Result')
  await goToPage(page, 'Lab')
  await page.getByText('Finished.').waitFor()
  await goToPage(page, 'Learn')
  await page.getByRole('link', { name: 'Start the first lesson' }).click()
  await press(page, 'Show the answer', 'Check', 'Start')
  await page.getByRole('link', { name: 'Next lesson' }).waitFor()
  await page.getByRole('img', { name: /now in dealt/ }).waitFor()
})

test('build B is offered to build A, and taking it mid-round loses nothing', async () => {
  const site = await host()
  const { context, page } = await install(site)
  const practice = await openTab(context, `${site.url}#/craps?dice=22`)
  await press(practice, 'Roll')
  const later = await openTab(context, site.url)
  await press(page, '$10', 'Start', 'Replace Card 2')
  const [table, buildA] = [await tableOf(page), await buildOf(page)]

  site.folder = inject('secondBuild')
  await page.reload()
  await page.getByText('A new version of Statehouse is ready').waitFor()
  const [header, prompt, felt] = await Promise.all(
    [page.getByRole('banner'), button(page, 'Update').locator('..'), page.getByTestId('table')].map(
      (part) => part.boundingBox(),
    ),
  )
  expect(prompt.y, 'the prompt covers no control').toBeGreaterThanOrEqual(header.height)
  expect(prompt.y + prompt.height).toBeLessThanOrEqual(felt.y)
  expect(await buildOf(page)).toBe(buildA)
  await practice.getByText('Updating restarts this practice game').waitFor()
  await press(later, 'Later')
  await Promise.all([page.waitForEvent('load'), press(page, 'Update')])
  expect(await buildOf(page)).not.toBe(buildA)
  expect(await tableOf(page)).toBe(table)

  // A tab that has put the update off can still load the rest of its own build.
  await press(later, 'Statechart', 'Saves', 'Export', 'Close')
  await later.getByRole('list', { name: 'Timeline' }).waitFor()
  expect(await buildOf(later)).toBe(buildA)

  expect(await stateOf(practice)).toBe('point')
  await Promise.all([practice.waitForEvent('load'), press(practice, 'Update')])
  expect(await buildOf(practice)).toBe(await buildOf(page))
})

test('a part that fails to load says so, and a retry brings it, styles and all', async () => {
  const site = await host()
  const page = await openTab(await newProfile(), site.url)
  await press(page, '$10', 'Start')
  for (const [open, part, loaded] of [
    [
      () => press(page, 'Statechart'),
      'The statechart',
      page.getByRole('list', { name: 'Timeline' }),
    ],
    [() => goToPage(page, 'Craps'), 'This table', button(page, 'Roll')],
  ]) {
    await press(page, 'More')
    await page.getByLabel('Sounds').waitFor()
    await press(page, 'Close')
    site.isDown = () => true
    await open()
    await page.getByText(`${part} could not be loaded`).waitFor()
    site.isDown = () => false
    await press(page, 'Try again')
    expect(await loaded.evaluate((element) => getComputedStyle(element).height)).toMatch(
      /^(320|48)px$/,
    )
  }
})

test('with no offline copy, a replaced build says so, and its reload saves unsaved moves first', async () => {
  const site = await host()
  const page = await openTab(await newProfile(), site.url)
  await page.evaluate(() => {
    IDBObjectStore.prototype.add = IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  })
  await press(page, '$10', 'Start')
  site.folder = inject('secondBuild')
  await press(page, 'Statechart')
  expect(await page.getByRole('alert').textContent()).toContain(
    'A new version of Statehouse is out',
  )
  await press(page, 'Reload the page')
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')])
  expect(JSON.parse(readFileSync(await download.path())).tables.cards.game.state).toBe('dealt')
  await press(page, 'Keep playing')

  const prompts = []
  page.on('dialog', (prompt) => (prompts.push(prompt.type()), prompt.dismiss()))
  await page.evaluate('location.reload()')
  await expect.poll(() => prompts).toEqual(['beforeunload'])
  expect(await stateOf(page)).toBe('dealt')
  await Promise.all([page.waitForEvent('load'), press(page, 'Reload the page', 'Reload anyway')])
  expect([await stateOf(page), prompts.length]).toEqual(['idle', 1])
})

test('an error in our own code is not blamed on the connection', async () => {
  const page = await openTab(await newProfile(), (await host()).url)
  await page.route('**/HistoryPanel-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'null.oops' }),
  )
  await press(page, 'History')
  expect(await page.getByRole('alert').textContent()).toContain('a fault in Statehouse')
})

test(`the first card round needs at most ${FIRST_LOAD_LIMIT} bytes, gzipped`, async () => {
  const { bytes, files } = await measureFirstLoad(await newProfile(), (await host()).url)
  console.log(`First load: ${bytes} bytes gzipped, in ${files} files`)
  expect(bytes).toBeGreaterThan(38_000)
  expect(bytes).toBeLessThanOrEqual(FIRST_LOAD_LIMIT)
})
