import { deflateSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { editing as cards } from '../src/games/cards/editing'
import { editing as casino } from '../src/games/casino-craps/editing'
import { editing as craps } from '../src/games/craps/editing'
import { all, EDITS, textAfter } from '../test-support/edits'
import { ONE_LIFE } from './charts'
import { openStatechart, openTab, press, writeChart } from './page'
import { host, useChromium } from './support'

const newProfile = useChromium()
const textOf = (page, id) => page.getByTestId(id).textContent()
const figures = async (page) => [
  await textOf(page, 'chart-chance'),
  await textOf(page, 'chart-return'),
]

async function play(id, text, query = '') {
  const chart = deflateSync(text).toString('base64url')
  return openTab(await newProfile(), `${(await host()).url}#/${id}?${query}&chart=${chart}`)
}

async function helpOf(page) {
  await press(page, 'How to play')
  const text = await page
    .getByRole('dialog')
    .filter({ hasText: /Shortcuts/, hasNotText: 'Loading' })
    .textContent()
  await press(page, 'Close')
  return text
}

test('at cards, the buttons, the words, the coach and the odds follow three replacements and a push', async () => {
  const page = await play(
    'cards',
    textAfter(cards, all(EDITS.threeReplacements, EDITS.ties('push'))),
    'bet=10&cards=2S,3S,4S,KH,QH,JH,KC,QC,JC',
  )
  expect(await helpOf(page)).toMatch(/In “replaced-twice”.*It goes to “replaced-thrice”.*push/s)
  await page.getByLabel('Coach').check()
  await press(page, 'Start')
  expect(await textOf(page, 'message')).toMatch(/You can press Replace Card or Result\.$/)
  await press(page, 'Replace Card 1', 'Replace Card 2')
  await expect.poll(() => page.getByTestId('advice').count()).toBe(2)
  await press(page, 'Replace Card 3', 'Result')
  expect([await textOf(page, 'message'), await textOf(page, 'money')]).toEqual([
    expect.stringContaining('You keep your $10 by rule 3: a tie is a push'),
    '$100',
  ])
  await page
    .getByRole('list', { name: 'Review of the round' })
    .getByRole('listitem')
    .nth(2)
    .waitFor()
})

test('at craps, they follow the real Pass Line, whatever its states are named', async () => {
  const edit = all(EDITS.onlySeven, EDITS.crapsLoses, EDITS.pays(2, 'first-roll', 'later-roll'))
  const page = await play(
    'craps',
    textAfter(craps, edit).replaceAll('"point"', '"chasing"'),
    'dice=11,22,56,22',
  )
  expect(await figures(page)).toEqual(['49.29%', '$0.9859'])
  expect(await helpOf(page)).toMatch(/Total: 2, 3 or 12[^.]*\. You lose the stake.*In “chasing”/s)
  expect(
    await page.getByRole('list', { name: 'Pay table' }).getByRole('listitem').allTextContents(),
  ).toEqual(['Roll 1 2×', 'Rolls 2+ 2×'])
  await page.getByLabel('Coach').check()
  await press(page, 'Roll', 'New Game', 'Roll')
  expect(await textOf(page, 'message')).toContain('You rolled 4. The Point is now 4.')
  await page.getByText('New Game forfeits $10').waitFor()
  await page.getByRole('region', { name: 'Advice' }).getByText('33.33%').waitFor()
  await press(page, 'Roll', 'Roll', 'History')
  await page.getByText('Lost: 2').waitFor()
  expect(await textOf(page, 'outcome')).toBe('You win $20 (2×)')
})

test('a field of one’s own is in the odds, the message, the diagram and the timeline', async () => {
  const page = await play('craps', ONE_LIFE, 'dice=22,34,34')
  expect(await figures(page)).toEqual(['58.78%', '$1.3775'])
  await openStatechart(page)
  await page.getByText('lives: 1', { exact: true }).waitFor()
  await page
    .getByRole('img', { name: /^Diagram/ })
    .getByText('context.lives > 0')
    .waitFor()
  await press(page, 'Roll', 'Roll')
  expect(await textOf(page, 'message')).toContain('You rolled 7. “lives” is now 0.')
  await page.getByText('lives: 0', { exact: true }).waitFor()
  await page.getByText('lives: 1 → 0').waitFor()
  await press(page, 'Roll')
  expect(await textOf(page, 'money')).toBe('$490')
})

test('the editor completes what an expression may read, and refuses what is hidden', async () => {
  const page = await play('craps', ONE_LIFE)
  await press(page, 'Statechart', 'Edit chart')
  await writeChart(page, ONE_LIFE.replace('context.lives > 0', 'context.cup.length > 0'))
  await page.getByText(/Line \d+: a rule cannot read the dice to come/).waitFor()
  await page.keyboard.type('context.')
  await page.getByRole('option', { name: /context\.rolls\.length/ }).waitFor()
  await page.getByRole('option', { name: /context\.lives/ }).waitFor()
  expect(await page.getByRole('option', { name: /context\.cup/ }).count()).toBe(0)
})

test('at the casino, the help follows the calls, and the banner says why it has no one figure', async () => {
  const page = await play(
    'casino-craps',
    textAfter(casino, (states) => states['come-out-roll'].always[0].guard.params.totals.push(12)),
  )
  expect(await helpOf(page)).toContain('Total: 7, 11 or 12')
  expect(await page.locator('[data-bet=dont-pass]').textContent()).not.toContain('12')
  await page.getByText('Each bet has a price of its own').waitFor()
})

test('a link whose chart is refused opens in the editor, whose odds follow typing', async () => {
  const text = textAfter(cards, EDITS.oneReplacement)
  const page = await play('cards', text.replace('"settle"', '"pay"'))
  await page.getByText(/Line \d+: there is no action named “pay”/).waitFor()
  await press(page, 'Open its chart in the editor')
  await page.getByText(/No odds yet.*“pay”/).waitFor()
  await writeChart(page, text)
  expect(await figures(page)).toEqual(['58.42%', '$1.1683'])
})
