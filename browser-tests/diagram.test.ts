import { expect, test } from 'vitest'
import { cardsChart } from '../machines/cards'
import { definitionOf } from '../src/tools/statechart/stately-text'
import { button, downloadBy, drive, openStatechart, openTab, pick, possible } from './page'
import { press, stateOf, writeChart } from './page'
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
    return element
      .getRootNode()
      .elementsFromPoint(x + width / 2, y + height / 2)
      .includes(element)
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

test('the picker shows a saved game’s storage at work', async () => {
  const page = await openChart('craps')
  await pick(page, 'Storage')
  await press(page, 'Roll')
  await page.getByRole('img', { name: /now in idle/ }).waitFor()
  await page.locator('text.taken').first().waitFor()
  expect(await page.locator('[data-event]:not([aria-disabled])').count()).toBe(0)
})

test('the picker shows the table, the app and the lab, and each can be driven', async () => {
  const page = await openChart('craps?dice=22')
  await press(page, 'Roll')
  await pick(page, 'Table')
  expect(
    await page.locator('[data-event="save.found"]').first().getAttribute('aria-disabled'),
  ).toBe('true')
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

const SCREENS = [
  [360, 640],
  [360, 510],
  [640, 360],
  [1366, 768],
]
const screenOf = (width, height) => ({ viewport: { width, height }, hasTouch: width < 700 })

/** Whether all of a diagram is both in its frame and in the window. */
const isWhole = (page) =>
  page.getByRole('group', { name: /^Parts of/ }).evaluate((svg) => {
    const [inner, outer] = [svg, svg.parentElement].map((one) => one.getBoundingClientRect())
    return (
      inner.top >= Math.max(outer.top, 0) &&
      inner.bottom <= Math.min(outer.bottom, innerHeight) &&
      inner.left >= outer.left &&
      inner.right <= outer.right
    )
  })

test.each(['cards', 'craps', 'casino-craps'])(
  '%s: at 1366 × 768 the whole diagram shows, with housekeeping too, and so does its table’s',
  async (id) => {
    const page = await openChart(id, screenOf(1366, 768))
    await expect.poll(() => isWhole(page)).toBe(true)
    await page.getByLabel('Housekeeping').check()
    await expect.poll(() => isWhole(page)).toBe(true)
    await pick(page, 'Table')
    await expect.poll(() => isWhole(page)).toBe(true)
  },
)

test('so does that of a much larger chart', async () => {
  const page = await openChart('cards', screenOf(1366, 768))
  const chart = definitionOf(cardsChart)
  for (let index = 0; index < 12; index++)
    chart.states[`more${index}`] = { on: { 'game.new': `more${(index + 1) % 12}` } }
  await press(page, 'Edit chart')
  await writeChart(page, JSON.stringify(chart))
  await press(page, 'Play this chart')
  await button(page, 'The state more11').waitFor()
  await press(page, 'Edit chart')
  await expect.poll(() => isWhole(page)).toBe(true)
})

test('rules.set offers a choice of rules, by keyboard', async () => {
  const page = await openChart('casino-craps')
  await possible(page, 'rules.set').press('Enter')
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  await button(page, /^2\. rules\.set .*1× odds/).waitFor()
  await drive(page, 'rules.set')
  await page.getByLabel('$10 minimum').check()
  await press(page, 'Send')
  await button(page, /^3\. rules\.set .*\$10 minimum, 1× odds/).waitFor()
})

test('a diagram is saved as an SVG that stands alone, and as a PNG of the same picture', async () => {
  const page = await openChart('craps', { ...LAPTOP, colorScheme: 'dark' })
  const svg = String(await downloadBy(page, 'Save as SVG'))
  const png = await downloadBy(page, 'Save as PNG')
  expect(svg).not.toMatch(/var\(|url\(|href|class=|style/)
  const drawn = await page
    .getByRole('img', { name: /^Diagram/ })
    .locator('text')
    .allTextContents()

  // A blank tab has no policy, and so can load both as images.
  const blank = await page.context().newPage()
  const sources = [
    `data:image/svg+xml,${encodeURIComponent(svg)}`,
    `data:image/png;base64,${png.toString('base64')}`,
  ]
  const found = await blank.evaluate(
    async ([text, ...addresses]) => {
      const images = addresses.map((src) => Object.assign(new Image(), { src }))
      await Promise.all(images.map((image) => image.decode()))
      const { width, height } = images[1]
      const [a, b] = images.map((image) => {
        const pen = new OffscreenCanvas(width, height).getContext('2d')
        pen.drawImage(image, 0, 0, width, height)
        return pen.getImageData(0, 0, width, height).data
      })
      const texts = new DOMParser().parseFromString(text, 'image/svg+xml').querySelectorAll('text')
      return {
        texts: [...texts].map(({ textContent }) => textContent),
        sharpness: width / images[0].width,
        corner: [...b.slice(0, 4)],
        inked: b.filter((value) => value < 128).length,
        unlike: b.filter((value, index) => Math.abs(value - a[index]) > 128).length,
      }
    },
    [svg, ...sources],
  )
  const squeezed = (texts) => texts.map((text) => text.replace(/\s/g, ''))
  expect(squeezed(found.texts)).toEqual(squeezed(drawn))
  expect(found).toMatchObject({ sharpness: 3, corner: [255, 255, 255, 255] })
  expect(found.unlike).toBeLessThan(found.inked / 10)
})

test.each(SCREENS.slice(0, 3))(
  'at %i × %i a chosen step is on screen with its table, and the arrow keys reach its neighbours',
  async (width, height) => {
    const page = await openChart('craps?dice=22,33', screenOf(width, height))
    await press(page, 'Roll', 'Roll', /^1\. practice started/)
    const bar = page.getByRole('region', { name: 'The chosen step' })
    expect(await isInView(bar.getByText('practice started'))).toBe(true)
    expect(await isInView(page.getByTestId('message'))).toBe(true)
    await page.keyboard.press('ArrowRight')
    expect(await bar.textContent()).toContain('money: $500 → $490')
    await press(page, 'Earlier step')
    expect(await stateOf(page)).toBe('idle')
  },
)

test('a step that is chosen from the table’s own machine is brought into the timeline’s view', async () => {
  const page = await openChart(`craps?dice=22${',33'.repeat(10)}`)
  await press(page, ...Array(11).fill('Roll'))
  await pick(page, 'Table')
  await drive(page, 'timeline.choose')
  await press(page, '2. dice.roll')
  await pick(page, 'Game')
  await page.getByRole('list', { name: 'Timeline' }).scrollIntoViewIfNeeded()
  await expect.poll(() => isInView(button(page, /^2\. dice\.roll/))).toBe(true)
})

test.each(SCREENS)(
  'at %i × %i the editor wraps, and Check’s verdict or the mistake is on screen',
  async (width, height) => {
    const page = await openChart('cards', screenOf(width, height))
    await press(page, 'Edit chart')
    const room = await page.locator('.cm-scroller').evaluate((scroller) => ({
      hidden: scroller.scrollWidth - scroller.clientWidth,
      share: scroller.clientHeight / innerHeight,
    }))
    expect(room.hidden).toBe(0)
    expect(room.share).toBeGreaterThan(0.45)

    const chart = definitionOf(cardsChart)
    const text = JSON.stringify(chart, null, 2)
    async function verdictOn(written, verdict) {
      await writeChart(page, written)
      await press(page, 'Check')
      await expect.poll(() => isInView(verdict)).toBe(true)
    }
    await verdictOn(text.replace('"replaceCard"', '"cheat"'), page.getByRole('alert'))
    await expect.poll(() => isInView(page.locator('.cm-lintRange-error').first())).toBe(true)
    await verdictOn(text, page.getByText('It plays as the standard game'))
    delete chart.states['in-round'].states['replaced-once'].on
    await verdictOn(JSON.stringify(chart), page.getByText('It first differs'))
  },
)
