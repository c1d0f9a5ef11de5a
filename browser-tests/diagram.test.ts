import { expect, test } from 'vitest'
import { button, drive, openStatechart, openTab, pick, possible, press, stateOf } from './page'
import { host, useChromium } from './support'

const newProfile = useChromium()
const LAPTOP = { viewport: { width: 1280, height: 800 } }

async function openChart(address, options = LAPTOP) {
  const page = await openTab(await newProfile(options), `${(await host()).url}#/${address}`)
  await openStatechart(page)
  return page
}

const shows = (page, name) => page.getByRole('img', { name }).waitFor()

/** Whether the middle of an element is on the screen, with nothing clipping it. */
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect()
    return document.elementsFromPoint(x + width / 2, y + height / 2).includes(element)
  })

test('the keyboard drives a round from the diagram, and reads a guard’s source', async () => {
  const page = await openChart('cards?cards=KS,QS,JS,2H,3H,4H,KC')
  await possible(page, 'bet.edit').press('Enter')
  await page.keyboard.type('7')
  await page.keyboard.press('Enter')
  await shows(page, /now in betting/)
  await possible(page, 'round.start').press(' ')
  await shows(page, /now in dealt/)
  await page.keyboard.press('Enter')
  await page.keyboard.press('ArrowRight')
  await page.keyboard.press('Enter')
  const details = page.getByRole('region', { name: 'The guard isBetValid' })
  expect(await details.textContent()).toMatch(/machines\/cards\.ts, line \d+isBetValid: /)
  await page.keyboard.press('Escape')
  expect(await page.evaluate('document.activeElement.ariaLabel')).toBe('The guard isBetValid')
  await possible(page, 'round.result').press('Enter')
  expect(await page.getByTestId('money').textContent()).toBe('$107')
})

test('an event that has no bet to go on asks for one', async () => {
  const page = await openChart('cards')
  await drive(page, 'round.start')
  await page.getByRole('dialog', { name: 'Send round.start' }).getByRole('textbox').fill('15')
  await press(page, 'Send')
  expect([await stateOf(page), await page.getByLabel('Bet: $').inputValue()]).toEqual([
    'dealt',
    '15',
  ])
})

test('the picker shows the table, the app and the lab, and each can be driven', async () => {
  const page = await openChart('craps?dice=22')
  await press(page, 'Roll')
  await pick(page, 'Table')
  expect(await page.locator('[data-event="storage.blocked"]').getAttribute('aria-disabled')).toBe(
    'true',
  )
  await drive(page, 'practice.restart')
  expect(await stateOf(page)).toBe('idle')
  await page.locator('text.taken', { hasText: 'practice.restart' }).waitFor()
  await pick(page, 'Lab')
  await drive(page, 'run.start')
  await shows(page, /now in done/)
  await pick(page, 'App')
  await drive(page, 'app.exit')
  await page.getByText('Statehouse is closed').waitFor()
})

test('housekeeping is shown when asked for', async () => {
  const page = await openChart('cards')
  expect(await button(page, 'The action refuseBet').count()).toBe(0)
  await page.getByLabel('Housekeeping').check()
  expect(await button(page, 'The action refuseBet').count()).toBe(1)
})

test.each(['cards', 'craps', 'casino-craps'])(
  '%s: on a laptop, choosing a step keeps the table and the current state in view',
  async (id) => {
    const page = await openChart(`${id}?seed=1`)
    await press(page, /practice started/)
    expect(await isInView(page.getByTestId('message'))).toBe(true)
    expect(await isInView(page.locator('.current .body'))).toBe(true)
  },
)

test.each(['cards', 'craps', 'casino-craps'])(
  '%s: at 1280 px the diagram is readable, no labels overlap, and it zooms',
  async (id) => {
    const page = await openTab(
      await newProfile({ viewport: { width: 1280, height: 800 } }),
      `${(await host()).url}#/${id}`,
    )
    await press(page, 'Statechart')
    const diagram = page.getByRole('img', { name: /^Diagram/ })
    const scale = () =>
      diagram.evaluate(
        (svg) =>
          svg.querySelector('.body').getBoundingClientRect().width /
          svg.querySelector('.body').getBBox().width,
      )
    const fitted = await scale()
    expect(13 * fitted).toBeGreaterThanOrEqual(10)
    const overlaps = await diagram.evaluate((svg) => {
      const labels = [...svg.querySelectorAll('text')].map((text) => [
        text.textContent,
        text.getBoundingClientRect(),
      ])
      const middle = (box) => (box.top + box.bottom) / 2
      return labels
        .filter(([, a]) =>
          labels.some(
            ([, b]) =>
              a !== b &&
              a.left < b.right &&
              b.left < a.right &&
              Math.abs(middle(a) - middle(b)) < a.height * 0.7,
          ),
        )
        .map(([text]) => text)
    })
    expect(overlaps).toEqual([])
    await press(page, 'Zoom in')
    await expect.poll(scale).toBeGreaterThan(fitted * 1.3)
  },
)

test('on a phone it opens readable, at the current state; a swipe scrolls only the page, and a pinch zooms', async () => {
  const page = await openChart('craps?dice=22', { hasTouch: true, isMobile: true })
  const diagram = page.getByRole('img', { name: /^Diagram/ })
  expect(await diagram.evaluate((group) => 13 * group.getScreenCTM().a)).toBeGreaterThanOrEqual(12)
  await expect.poll(() => isInView(page.locator('.current .body'))).toBe(true)
  await drive(page, 'dice.roll')
  await shows(page, /now in point/)
  await expect.poll(() => isInView(page.locator('.current .body'))).toBe(true)

  const touch = await page.context().newCDPSession(page)
  async function gesture(pointsAt) {
    for (let step = 0; step <= 8; step++)
      await touch.send('Input.dispatchTouchEvent', {
        type: step ? 'touchMove' : 'touchStart',
        touchPoints: pointsAt(step * 10),
      })
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  }
  const place = () =>
    diagram.evaluate((group) => {
      const { x, y, width } = group.getBoundingClientRect()
      return { x, y: Math.round(y + scrollY), width }
    })
  const [start, scrolled] = [await place(), await page.evaluate('scrollY')]
  await gesture((by) => [
    { id: 1, x: 160 - by / 4, y: 400 },
    { id: 2, x: 200 + by / 4, y: 400 },
  ])
  await expect.poll(async () => (await place()).width).toBeGreaterThan(start.width * 1.3)
  const zoomed = await place()
  await gesture((by) => [{ id: 1, x: 150, y: 450 - by }])
  await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(scrolled + 40)
  expect(await place()).toEqual(zoomed)
})

test.each([
  [360, 640, 'Back to live'],
  [1280, 800, 'Back to live'],
  [1280, 800, 'Statechart'],
])(
  'looking back at %i × %i, %s is in reach and returns to the game',
  async (width, height, name) => {
    const profile = await newProfile({ viewport: { width, height } })
    const page = await openTab(profile, `${(await host()).url}#/craps?dice=22`)
    await press(page, 'Roll')
    await openStatechart(page)
    await press(page, /practice started/)
    await page
      .getByRole('list', { name: 'Timeline' })
      .evaluate((list) => list.scrollIntoView(false))
    expect(await stateOf(page)).toBe('idle')
    // A raw click, since a locator's would scroll until nothing covered the button.
    const box = await button(page, name).boundingBox()
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2)
    expect(await stateOf(page)).toBe('point')
  },
)
