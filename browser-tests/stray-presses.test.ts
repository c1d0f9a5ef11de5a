import { describe, expect, test } from 'vitest'
import {
  button,
  drive,
  exit,
  openStatechart,
  openTab,
  possible,
  press,
  stateOf,
  store,
  tableOf,
} from './page'
import { host, useChromium } from './support'

const newProfile = useChromium()

/** The page's clock stands still, so that two taps are a double tap however busy the machine is. */
async function open(address, options) {
  const context = await newProfile({ hasTouch: true, ...options })
  await context.addInitScript(() => {
    window.now = 0
    window.close = () => {}
    performance.now = () => window.now
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => window.now })
  })
  return openTab(context, `${(await host()).url}#/${address}`)
}

const wait = (page, ms) => page.evaluate((more) => (window.now += more), ms)

async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded()
  const { x, y, width, height } = await locator.boundingBox()
  return [x + width / 2, y + height / 2]
}

const DOUBLE = {
  click: (page, [x, y]) => page.mouse.dblclick(x, y),
  async tap(page, [x, y]) {
    await page.touchscreen.tap(x, y)
    await page.touchscreen.tap(x + 3, y + 3)
  },
}

/** The words of whatever hears a click while `act` runs. */
async function heardDuring(page, act) {
  await wait(page, 5000)
  await page.evaluate(() => {
    window.heard = []
    document.onclick = ({ target }) => window.heard.push(target.textContent.trim())
  })
  await act()
  return page.evaluate('heard')
}

const damage = (page) => store(page, { 'statehouse:cards': '{' })

/** Where each is, how it is opened, and the button that closes it. */
const DIALOGS = {
  More: ['craps', (page) => press(page, 'More'), 'Close'],
  'How to play': ['cards', (page) => press(page, 'How to play'), 'Close'],
  'Set up a game': ['casino-craps', (page) => press(page, 'Set up a game'), 'Close'],
  Saves: ['cards', (page) => press(page, 'Saves'), 'Close'],
  'Table rules': [
    'casino-craps',
    (page) => press(page, /^My bets/, 'Table rules'),
    'Use these rules',
  ],
  'New Game': [
    'cards?seed=a&bet=5',
    (page) => press(page, 'Start', 'Result', 'New Game'),
    'Keep playing',
  ],
  'Exit without saving': [
    'cards',
    (page) =>
      damage(page)
        .then(() => button(page, 'Start afresh').waitFor())
        .then(() => exit(page)),
    'Keep playing',
  ],
  'an event’s choices': [
    'casino-craps',
    (page) => openStatechart(page).then(() => drive(page, 'chip.place')),
    'Close',
  ],
  'Your strategy': ['casino-craps?strategy=pass,10', (page) => press(page, 'Edit'), 'Close'],
  'the closed screen': ['cards', exit, 'Reopen'],
}

describe.each(Object.keys(DOUBLE))('a double %s', (how) => {
  test.each(Object.keys(DIALOGS))('that closes %s presses nothing beneath', async (dialog) => {
    const [address, show, name] = DIALOGS[dialog]
    const page = await open(address)
    await show(page)
    const at = await middleOf(button(page, name))
    expect(await heardDuring(page, () => DOUBLE[how](page, at))).toEqual([name])
    expect(await page.getByRole('dialog').count()).toBe(0)
  })

  test.each([
    ['the Control menu', (page) => page.getByRole('menuitem').click(), 'menu'],
    ['the More sheet', (page) => press(page, 'More'), 'dialog'],
  ])('outside %s closes it and no more, and the next press counts', async (_, show, role) => {
    const page = await open('craps?dice=22')
    const roll = await middleOf(button(page, 'Roll'))
    await show(page)
    await wait(page, 5000)
    await DOUBLE[how](page, roll)
    await page.getByRole(role, { exact: true }).waitFor({ state: 'detached' })
    expect(await stateOf(page)).toBe('idle')
    await wait(page, 5000)
    await page.mouse.click(...roll)
    expect(await stateOf(page)).toBe('point')
  })

  test('on More leaves its sheet open', async () => {
    const page = await open('craps')
    await DOUBLE[how](page, await middleOf(button(page, 'More')))
    expect(await page.locator('dialog[open]').count()).toBe(1)
  })

  test.each([360, 1366])('on a spread, %i px wide, places it once', async (width) => {
    const page = await open('casino-craps', { viewport: { width, height: 640 } })
    await press(page, 'More bets')
    await wait(page, 5000)
    await DOUBLE[how](page, await middleOf(button(page, '$32 across')))
    expect(await page.getByTestId('staked').textContent()).toBe('$32')
  })

  test('on an event in the diagram does not answer its own question', async () => {
    const page = await open('cards?bet=10&seed=a')
    await press(page, 'Start')
    await openStatechart(page)
    const event = possible(page, 'card.replace')
    await event.click()
    const [, y] = await middleOf(page.getByRole('dialog').getByRole('button', { name: /Card 1/ }))
    await page.keyboard.press('Escape')
    await page.evaluate((by) => scrollBy(0, by), (await middleOf(event))[1] - y)
    await wait(page, 5000)
    await DOUBLE[how](page, await middleOf(event))
    expect([await stateOf(page), await page.getByRole('dialog').count()]).toEqual(['dealt', 1])
  })

  test('on a strategy’s Play does not pause it', async () => {
    const page = await open('casino-craps?strategy=pass,10')
    await DOUBLE[how](page, await middleOf(button(page, 'Play')))
    expect(await button(page, 'Pause').count()).toBe(1)
  })

  test('on a spot puts two chips down', async () => {
    const page = await open('casino-craps')
    await DOUBLE[how](page, await middleOf(page.locator('[data-bet=field]')))
    expect(await page.getByTestId('staked').textContent()).toBe('$10')
  })

  test('on New Game does not stake a fresh account', async () => {
    const page = await open('craps?money=10&dice=22,34')
    await press(page, 'Roll', 'Roll')
    await wait(page, 5000)
    await DOUBLE[how](page, await middleOf(button(page, 'New Game')))
    expect(await page.getByTestId('money').textContent()).toBe('$500')
  })
})

test.each([
  ['daily?date=2026-11-03', [], 'Replace Card 2'],
  ['craps?dice=22', ['Roll'], 'New Game'],
])('at %s, the tap that dismisses the Control menu makes no move', async (address, moves, name) => {
  const page = await open(address)
  await press(page, ...moves)
  const before = await tableOf(page)
  const at = await middleOf(button(page, name))
  await page.getByRole('menuitem').tap()
  await page.touchscreen.tap(...at)
  expect([await page.getByRole('menu').count(), await tableOf(page)]).toEqual([0, before])
})
