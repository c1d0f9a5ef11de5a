import { expect, test } from 'vitest'
import { openTab, placeChips, press, stateOf } from './page'
import { badSpaces, fallsThrough, printUnder } from './print'
import { TOURS } from './scenes'
import { host, useChromium } from './support'

const newProfile = useChromium()
const PHONES = [
  [320, 568],
  [360, 510],
  [640, 360],
  [360, 640],
]

async function open(address, options) {
  return openTab(await newProfile(options), `${(await host()).url}#/${address}`)
}

/** The tours, and the casino with chips, results and OFF tags all over it. */
const ALL = {
  ...TOURS,
  'a busy casino': {
    address: 'casino-craps?money=100000&dice=33,45,44,45,33',
    steps: {
      moved: async (page) => {
        await page.keyboard.type('3pr')
        await placeChips(page, 'come', 'dont-come', 'field', 'buy-5', 'hard-8')
        await press(page, 'Roll')
      },
      settled: (page) => press(page, 'Full odds', '$110 inside', 'Roll', 'Roll'),
      off: (page) => press(page, 'Roll'),
    },
  },
}

test.each(Object.keys(ALL))(
  '%s on a phone: no space is lost, no text is under 12 px, and no tap falls through',
  async (name) => {
    const page = await open(ALL[name].address)
    for (const [scene, step] of Object.entries(ALL[name].steps)) {
      await step(page)
      for (const [width, height] of PHONES) {
        await page.setViewportSize({ width, height })
        const where = `${scene} at ${width} × ${height}`
        expect.soft(await page.evaluate(badSpaces), where).toEqual([])
        expect.soft(await page.evaluate(printUnder, 12), where).toEqual([])
        expect.soft(await page.evaluate(fallsThrough), where).toEqual([])
      }
    }
  },
)

test.each(['cards', 'craps', 'casino-craps', 'daily'])(
  'the help for %s has lost no space',
  async (address) => {
    const page = await open(address, { viewport: { width: 1366, height: 768 } })
    await press(page, 'How to play')
    await page.getByLabel('Keyboard shortcuts').waitFor()
    await page.getByRole('dialog').filter({ hasNotText: 'Loading…' }).waitFor()
    expect(await page.evaluate(badSpaces)).toEqual([])
  },
)

/** Taps with a finger's width, at shares of an element's box, and waits for the click. */
async function tapWithFinger(page, selector, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await page.locator(selector).boundingBox()
  const point = { x: x + across * width, y: y + down * height, radiusX: 16, radiusY: 16 }
  const session = await page.context().newCDPSession(page)
  await page.evaluate(() => {
    window.tapped = new Promise((resolve) => addEventListener('click', () => resolve(), true))
  })
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] })
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await page.evaluate('tapped')
}

test.each([
  ['the middle of a win’s badge', '22', '.badge', 0.5, 0.5],
  ['a notch of a win’s badge', '22', '.badge', 0.08, 0.3],
  ['the tip of a loss’s badge', '33', '.badge', 0.3, 0.9],
  ['the puck', '22', '.puck.on', 0.5, 0.7],
  ['the puck’s rim', '22', '.puck.on', 0.2, 0.8],
])('a finger on %s makes no bet', async (_, dice, ...place) => {
  const page = await open(`casino-craps?dice=${dice}`, { hasTouch: true, isMobile: true })
  await placeChips(page, 'pass', 'field')
  await press(page, 'Roll')
  const message = await page.getByTestId('message').textContent()
  await tapWithFinger(page, ...place)
  expect(await page.getByTestId('staked').textContent()).toBe('$5')
  expect(await page.getByTestId('message').textContent()).toBe(message)
})

test('a finger on the stake, where it lies on a card, does not replace the card', async () => {
  const viewport = { width: 640, height: 360 }
  const page = await open('cards?bet=5', { viewport, hasTouch: true, isMobile: true })
  await press(page, 'Start')
  await tapWithFinger(page, '.stake .chip', 0.4, 0.8)
  expect(await stateOf(page)).toBe('dealt')
})

test('a press puts the casino’s badge away until the next result, and a double press makes no bet', async () => {
  const page = await open('casino-craps?dice=22,22')
  await placeChips(page, 'pass', 'field')
  await press(page, 'Roll')
  await page.locator('.badge').dblclick()
  expect(await page.locator('.badge').count()).toBe(0)
  expect(await page.getByTestId('staked').textContent()).toBe('$5')
  await press(page, 'Roll')
  await page.locator('.badge').waitFor()
})
