import { expect, test } from 'vitest'
import { goToPage, openTab, press } from './page'
import { host, useChromium } from './support'

const newProfile = useChromium()
const SHORT = 'lab?game=cards&money=100&rounds=20&runs=10&seed=a&setup=best,fresh,martingale,7'
const LONG = 'lab?game=craps&money=1000000&rounds=1000000&runs=1000&setup=flat,1'

const field = (page, name) => page.getByLabel(name, { exact: true })
const valuesOf = (page) =>
  page.locator('form :is(input, select)').evaluateAll((all) => all.map(({ value }) => value))
const results = (page, name = 'Results') => page.getByRole('region', { name, exact: true })

async function openLab(address, { script, ...options } = {}) {
  const context = await newProfile(options)
  if (script) await context.addInitScript(script)
  return openTab(context, `${(await host()).url}#/${address}`)
}

async function follow(page, name) {
  await goToPage(page, name)
  await page.locator(name === 'Lab' ? 'form[data-state]' : '[data-testid=table]').waitFor()
}

test('results are marked as earlier exactly while the form differs from what was run', async () => {
  const page = await openLab(SHORT)
  await results(page).waitFor()
  for (const [name, other, same] of [
    ['Seed', 'b', 'a'],
    ['Bet ($)', '8', '7'],
    ['Runs', 'x', ' 10'],
  ]) {
    await field(page, name).fill(other)
    await results(page, 'Earlier results').waitFor()
    await field(page, name).fill(same)
    await results(page).waitFor()
  }
})

test('changing Game keeps the form and the results, and changing back restores the rest', async () => {
  const page = await openLab(SHORT)
  await results(page).waitFor()
  const before = await valuesOf(page)
  await field(page, 'Game').selectOption('craps')
  expect(await valuesOf(page)).toEqual(['craps', '100', '', '20', '10', 'a', 'martingale', '7'])
  expect(await results(page, 'Earlier results').textContent()).toContain('Best play, Martingale')
  await field(page, 'Game').selectOption('cards')
  expect(await valuesOf(page)).toEqual(before)
  await results(page).waitFor()
})

test('the Lab link and Back keep the form and the results, and a link shows its own', async () => {
  const page = await openLab(SHORT)
  await results(page).waitFor()
  await field(page, 'Seed').fill('b')
  const kept = () => Promise.all([valuesOf(page), results(page, 'Earlier results').textContent()])
  const before = await kept()

  await follow(page, 'Craps')
  await page.goBack()
  await expect.poll(kept).toEqual(before)
  await follow(page, 'Craps')
  await follow(page, 'Lab')
  expect(await kept()).toEqual(before)

  await follow(page, 'Craps')
  await page.evaluate(`location.hash = '#/${SHORT}'`)
  await results(page).waitFor()
  expect(await field(page, 'Seed').inputValue()).toBe('a')

  await field(page, 'Seed').fill('c')
  await press(page, 'Run')
  await results(page).getByText('“c”').waitFor()
  await page.goBack()
  await results(page).getByText('“a”').waitFor()
})

/** Counts the workers that have not been ended. They are given no job, so none ends by finishing. */
function countWorkers() {
  window.workers = new Set()
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 })
  const { terminate } = Worker.prototype
  Object.assign(Worker.prototype, {
    postMessage() {
      window.workers.add(this)
    },
    terminate() {
      window.workers.delete(this)
      terminate.call(this)
    },
  })
}

test('leaving the lab ends its workers, and coming back starts the run again', async () => {
  const page = await openLab(LONG, { script: countWorkers })
  const workers = () => page.evaluate('workers.size')
  for (let visit = 0; visit < 3; visit++) {
    await page.getByText('Running…').waitFor()
    // One for each core, and one for the exact figures.
    await expect.poll(workers).toBe(3)
    await follow(page, 'Craps')
    expect(await workers()).toBe(0)
    await follow(page, 'Lab')
  }
  await press(page, 'Cancel')
  expect(await workers()).toBe(1)
})

test('workers end when their work is done', async () => {
  const page = await openLab(SHORT)
  await results(page).waitFor()
  await page.getByRole('region', { name: 'Exact figures' }).waitFor()
  await expect.poll(() => page.workers().length).toBe(0)
})

test('the lab opens, plots and all, where the language is “C”', async () => {
  const script = () => Object.defineProperty(Navigator.prototype, 'language', { get: () => 'C' })
  const page = await openLab(SHORT, { script })
  await expect.poll(() => results(page).locator('canvas').count()).toBe(2)
})

test('only a worker that did not arrive is blamed on the connection', async () => {
  const [site, context] = [await host(), await newProfile()]
  site.isDown = (url) => url.includes('lab.worker')
  const page = await openTab(context, `${site.url}#/${SHORT}`)
  const alerts = page.getByRole('alert')
  await alerts.filter({ hasText: /simulator.*connection/ }).waitFor()

  site.isDown = () => false
  await context.route(/lab\.worker/, async (route) => {
    const real = await (await route.fetch()).text()
    const body = `self.postMessage = () => { throw new Error('Out of order') };${real}`
    await route.fulfill({ contentType: 'text/javascript', body })
  })
  await page.reload()
  await expect.poll(() => alerts.filter({ hasText: 'Out of order' }).count()).toBe(2)
  expect(String(await alerts.allTextContents())).not.toContain('connection')
})

/** Notes on each canvas the box of every tick label of its latest drawing. Titles are bold. */
function noteLabels() {
  const { clearRect, fillText } = CanvasRenderingContext2D.prototype
  Object.assign(CanvasRenderingContext2D.prototype, {
    clearRect(...area) {
      this.canvas.labels = []
      clearRect.apply(this, area)
    },
    fillText(text, x, y) {
      const size = this.measureText(text)
      if (!this.font.includes('bold')) {
        this.canvas.labels.push({
          text,
          axis: this.textAlign,
          left: x - size.actualBoundingBoxLeft,
          right: x + size.actualBoundingBoxRight,
          top: y - size.actualBoundingBoxAscent,
          bottom: y + size.actualBoundingBoxDescent,
        })
      }
      fillText.call(this, text, x, y)
    },
  })
}

const SCALES = [
  'money=1&rounds=1&runs=1&setup=never,fresh,flat,1',
  'money=25&goal=2000&rounds=5000&runs=20&setup=best,fresh,flat,5',
  'money=9990&rounds=50&setup=never,fresh,flat,1',
  'money=1000000&rounds=12345&runs=5&setup=never,fresh,flat,1000',
  'money=123456789&rounds=100&setup=never,fresh,flat,1&setup=never,fresh,flat,1000000',
  'money=25&goal=1234567&rounds=9000&runs=5&setup=best,fresh,kelly',
  'money=1000000000&rounds=3&setup=never,fresh,flat,1',
  'money=1000000000&rounds=200&setup=never,fresh,flat,10&setup=best,fresh,kelly',
]

test.each([360, 1280])('at %i px, axis labels differ, fit and keep apart', async (width) => {
  const page = await openLab(SHORT, { script: noteLabels, viewport: { width, height: 800 } })
  for (const [index, scale] of SCALES.entries()) {
    const runs = scale.includes('runs') ? '' : '&runs=50'
    await page.evaluate(`location.hash = '#/lab?${scale}${runs}&seed=${index}'`)
    await results(page).getByText(`“${index}”`).waitFor()
    const plots = await page
      .locator('canvas')
      .evaluateAll((all) => all.map(({ labels, width }) => ({ labels, width })))
    for (const { labels, width: room } of plots) {
      for (const axis of ['center', 'right']) {
        const texts = labels.filter((label) => label.axis === axis).map(({ text }) => text)
        expect(texts.length, scale).toBeGreaterThan(1)
        expect([...new Set(texts)], scale).toEqual(texts)
      }
      const touch = (a, b) =>
        a !== b &&
        a.left < b.right + 4 &&
        b.left < a.right + 4 &&
        a.top < b.bottom &&
        b.top < a.bottom
      // The upright title takes the first 18 px.
      const misplaced = labels.filter(
        (a) => a.left < 18 || a.right > room || labels.some((b) => touch(a, b)),
      )
      expect(misplaced, scale).toEqual([])
    }
  }
})

test('on a phone Run brings the results up, and they show before the last run is in', async () => {
  const page = await openLab('lab?game=casino-craps&rounds=10&runs=1')
  await results(page).waitFor()
  await page.getByLabel('Rounds').fill('20000')
  await page.getByLabel('Runs').fill('5000')
  await press(page, 'Run')
  const partial = results(page, 'So far')
  await partial.getByText(/the first [\d,]+ of 5,000 runs/).waitFor()
  expect((await partial.boundingBox()).y).toBeLessThan(320)
})
