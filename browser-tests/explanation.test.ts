import { expect, test } from 'vitest'
import { CARDS, ONE_LIFE } from './charts'
import { button, drive, openStatechart, openTab, press, stateOf, writeChart } from './page'
import { host, useChromium } from './support'

const newProfile = useChromium()
const PHONES = [
  [360, 640],
  [360, 510],
  [640, 360],
]

async function openChart(address, width = 1366, height = 768) {
  const profile = await newProfile({ viewport: { width, height }, hasTouch: width < 700 })
  const page = await openTab(profile, `${(await host()).url}#/${address}`)
  await openStatechart(page)
  return page
}

async function playEdited(page, text) {
  await press(page, 'Edit chart')
  await writeChart(page, text)
  await press(page, 'Play this chart')
  await page.getByText('What the edit did').waitFor()
}

const why = (page) => page.getByRole('group', { name: 'Why did that happen?' })
const wordsIn = async (locator) => (await locator.textContent()).replace(/\s+/g, ' ').trim()

/** Whether the middle of one of these is on the screen, and under none of the page's bars. */
const isUncovered = (locator) =>
  locator.evaluateAll((elements) =>
    elements.some((element) => {
      const { x, y, width, height } = element.getBoundingClientRect()
      const top = document.elementFromPoint(x + width / 2, y + height / 2)
      return (element.closest('svg') ?? element).contains(top)
    }),
  )

test('the keyboard opens a step, walks its lines on the diagram, and closes it', async () => {
  const page = await openChart('craps?dice=22,34')
  await press(page, 'Roll', 'Roll')
  const step = button(page, /^3\. dice\.roll/)
  await step.press('Enter')
  expect(await step.getAttribute('aria-expanded')).toBe('true')
  expect(await page.locator('text.rejected').allTextContents()).toEqual([
    expect.stringContaining('isPointMade'),
    expect.stringContaining('isOutOfMoney'),
  ])
  for (const key of ['Tab', ...Array(4).fill('ArrowDown')]) await page.keyboard.press(key)
  expect(await wordsIn(page.locator(':focus'))).toMatch(
    /^Guard isPointMade false Not taken: later-roll to won/,
  )
  expect(await page.locator('.current .name').textContent()).toBe('later-roll')
  expect(await page.locator('.spotlight').count()).toBe(1)
  await step.press('Enter')
  await why(page).waitFor({ state: 'detached' })
  expect(await button(page, 'Back to live').count()).toBe(0)
})

test('a refusal is lit, though the diagram hides it otherwise', async () => {
  const page = await openChart('cards')
  await press(page, 'Start', /^2\. round\.start/)
  await page.locator('text.taken', { hasText: 'refuseBet' }).waitFor()
})

test('an edited chart’s own rule is told operand by operand', async () => {
  const page = await openChart('craps?dice=22,34')
  await playEdited(page, ONE_LIFE)
  await press(page, 'Roll', 'Roll', /^3\. dice\.roll/)
  const text = await wordsIn(why(page))
  expect(text).toContain('isSeven: true context.lives > 0: true Taken: later-roll to point')
  expect(text).toContain('Action lives = context.lives - 1 lives: 1 → 0')
  expect(text).not.toMatch(/itself|action\.ran|xstate|enqueue/)
})

test('no hidden card is told, even between two actions, until they are asked for', async () => {
  const page = await openChart('cards?bet=5&cards=2S,3S,4S,KC,QC,JC;5S,6S,7S,KD,QD,JD')
  await playEdited(page, CARDS.replace("actions: 'deal'", "actions: ['deal', 'deal']"))
  await press(page, 'Start', /^\d+\. round\.start/)
  expect(await wordsIn(why(page))).toContain('5♠')
  expect(await wordsIn(why(page))).not.toMatch(/[♣♦♥]|generator/)
  await page.getByLabel('Show hidden cards').check()
  expect(await wordsIn(why(page))).toContain('K♦')
})

test.each([...PHONES, [1100, 520], [1366, 768]])(
  'at %i × %i each line of an explanation is on screen with what it lights',
  async (width, height) => {
    const page = await openChart('craps?dice=22,34', width, height)
    await press(page, 'Roll', 'Roll', /^3\. dice\.roll/)
    if (width < 1000) await press(page, 'Why?')
    await why(page).waitFor()
    for (const line of await why(page).getByRole('button').all()) {
      await line.click()
      await expect.poll(() => isUncovered(page.locator('.spotlight'))).toBe(true)
      expect(await isUncovered(line)).toBe(true)
    }
  },
)

test('on a phone the arrow keys keep the explanation open, and Escape returns to the table', async () => {
  const page = await openChart('craps?dice=22,34', 360, 640)
  await press(page, 'Roll', 'Roll', /^3\. dice\.roll/, 'Why?', /^Exit point/)
  await page.keyboard.press('ArrowLeft')
  await button(page, /^Action setPoint/).waitFor()
  await page.keyboard.press('Escape')
  await expect.poll(() => isUncovered(page.getByTestId('message'))).toBe(true)
  expect(await stateOf(page)).toBe('point')
})

const GAMES = [
  ['cards?bet=5&cards=2S,3S,4S,KC,QC,JC', 'round.start', /^Dealer You 2♠.3♠.4♠/, 'round.result'],
  ['craps?dice=22,34', 'dice.roll', /^Point: 4/, 'dice.roll'],
]

test.each(PHONES.flatMap((size) => GAMES.map((game) => [...size, ...game])))(
  'at %i × %i, %s is played from the diagram with its message and a possible event in view',
  async (width, height, address, first, shown, second) => {
    const page = await openChart(address, width, height)
    const glance = page.getByTestId('glance')
    for (const type of [first, second]) {
      await drive(page, type)
      await page.locator('text.taken', { hasText: type }).waitFor()
      await glance.getByText(await page.getByTestId('message').textContent()).waitFor()
      if (type === first) expect(await wordsIn(glance)).toMatch(shown)
      await expect.poll(() => isUncovered(page.locator('.pill'))).toBe(true)
      expect(await isUncovered(glance.locator('p'))).toBe(true)
    }
  },
)

test('at the casino, the event that was pressed stays in view with the dice', async () => {
  const page = await openChart('casino-craps?dice=13', 360, 510)
  await page.locator('[data-bet=pass]').click()
  await drive(page, 'dice.roll')
  await page.getByTestId('glance').getByText('Point: 4').waitFor()
  const roll = page.locator('[data-event="dice.roll"]:not([aria-disabled])')
  await expect.poll(() => isUncovered(roll)).toBe(true)
  expect(
    await isUncovered(page.getByTestId('glance').locator('[aria-label="Die showing 3"]')),
  ).toBe(true)
})
