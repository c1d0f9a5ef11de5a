import { expect, test } from 'vitest'
import { button, exit, goToPage, openTab, placeChips, press } from './page'
import { host, useChromium } from './support'

const newProfile = useChromium()

async function open(address) {
  const context = await newProfile({ viewport: { width: 360, height: 510 } })
  await context.addInitScript(() => (window.close = () => {}))
  return openTab(context, `${(await host()).url}#/${address}`)
}

/** The words of each live region that changes while these keys are typed. One that is new says nothing. */
async function spokenAfter(page, keys) {
  await page.evaluate(() => {
    window.spoken = []
    for (const region of document.querySelectorAll('[role=status], [aria-live]'))
      new MutationObserver(() => window.spoken.push(region.textContent)).observe(region, {
        subtree: true,
        childList: true,
        characterData: true,
      })
  })
  await page.keyboard.type(keys)
  return (await page.evaluate('spoken')).join('\n')
}

const focused = (page) =>
  page.evaluate('document.activeElement.ariaLabel ?? document.activeElement.textContent.trim()')

test.each([
  [
    'a casino roll like the last',
    'casino-craps?dice=22,35,35',
    'prr',
    'r',
    /8.*the point is still 4/,
  ],
  ['a chip chosen by its key', 'casino-craps', '', '4', /Chip: \$100/],
  ['the daily ten’s next hand', 'daily?date=2026-11-03', 'r', 's', /Hand 2 of 10/],
])('%s is announced', async (_, address, before, keys, words) => {
  const page = await open(address)
  await page.getByTestId('table').waitFor()
  await page.keyboard.type(before)
  expect(await spokenAfter(page, keys)).toMatch(words)
})

test('going through a day again, each hand’s cards are announced', async () => {
  const page = await open('daily?date=2026-11-03')
  await page.getByTestId('table').waitFor()
  await page.keyboard.type('rs')
  const second = await page.getByTestId('player-cards').getAttribute('aria-label')
  await page.keyboard.type('rs'.repeat(9))
  await press(page, /^Hand 1:/)
  expect(await spokenAfter(page, 'n')).toContain(
    second.replace('Your hand:', 'Hand 2 of 10, dealt'),
  )
})

test('the coach’s first advice for a hand is announced', async () => {
  const page = await open('cards?bet=5&cards=KS,QS,JS')
  await page.getByLabel('Coach').check()
  const advice = page.getByRole('region', { name: 'Advice' })
  await advice.waitFor()
  const spoken = await spokenAfter(page, 's')
  expect(spoken.split('\n')).toContain(await advice.getByRole('status').textContent())
})

test('after a bet is taken down the focus is on the next, and a doubled key leaves that one up', async () => {
  const page = await open('casino-craps')
  await placeChips(page, 'pass', 'field')
  await button(page, 'Take down Pass Line, $5').press('Enter')
  await page.keyboard.press('Enter')
  expect(await focused(page)).toBe('Field $5')
  await page.keyboard.press('ArrowRight')
  expect(await focused(page)).toBe('Take $1 off Field')
})

test.each([
  ['Statechart', 'Live statechart'],
  ['History', 'History'],
  ['Strategy', 'Strategy'],
])('the focus follows the page down to %s', async (name, panel) => {
  const page = await open('casino-craps')
  await press(page, name)
  await expect.poll(() => focused(page)).toBe(panel)
})

test('the focus follows the page down to the coach, and the shortcuts still play', async () => {
  const page = await open('cards?bet=5')
  await page.getByLabel('Coach').press('Space')
  await expect.poll(() => focused(page)).toBe('Advice')
  await page.keyboard.type('s')
  expect(await button(page, 'Result').isEnabled()).toBe(true)
})

test('Reopen finds the casino’s pane as it was', async () => {
  const page = await open('casino-craps')
  await press(page, /^My bets/)
  await exit(page)
  await press(page, 'Reopen')
  expect((await button(page, 'Table rules').boundingBox()).x).toBeLessThan(360)
})

test.each([
  ['the layout', 'pass'],
  ['More bets', 'hard-8'],
])('Tab from %s to Roll leaves that pane in sight, and not the last one passed', async (_, id) => {
  const page = await open('casino-craps')
  const spot = page.locator(`[data-bet=${id}]`)
  await spot.press('Enter')
  const { x } = await spot.boundingBox()
  while ((await focused(page)).trim() !== 'Roll') await page.keyboard.press('Tab')
  expect(await button(page, /^My bets/).getAttribute('aria-expanded')).toBe('false')
  expect((await spot.boundingBox()).x).toBe(x)
})

test.each([
  ['Reopen', (page) => exit(page).then(() => press(page, 'Reopen'))],
  ['another page', (page) => goToPage(page, 'Craps').then(() => goToPage(page, 'Cards'))],
])('a Replay that is over does not draw the page to its row after %s', async (_, leave) => {
  const page = await open('cards')
  await page.keyboard.type('b1\nr')
  await press(page, 'History')
  await page.getByRole('link', { name: 'Replay' }).click()
  await press(page, 'Back to my game')
  await expect.poll(() => page.evaluate('document.activeElement.id')).toBe('round-1')
  await leave(page)
  await page.getByRole('link', { name: 'Replay' }).waitFor()
  expect(await page.evaluate('document.activeElement.id')).not.toBe('round-1')
})
