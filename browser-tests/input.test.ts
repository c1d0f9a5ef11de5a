import { expect, test } from 'vitest'
import { openStatechart, openTab, press, stateOf, typeBet } from './page'
import { host, useChromium } from './support'

const newProfile = useChromium()
const open = async (address, options) =>
  openTab(await newProfile(options), `${(await host()).url}${address}`)
const type = (page, key, code) =>
  page.evaluate((init) => document.body.dispatchEvent(new KeyboardEvent('keydown', init)), {
    key,
    code,
  })

test.each([
  ['Russian', 'к', 'KeyR', 'evaluated'],
  ['Dvorak', 'r', 'KeyO', 'evaluated'],
  ['Dvorak', 'p', 'KeyR', 'dealt'],
  ['AZERTY', 'é', 'Digit2', 'replaced-once'],
  ['Turkish F', 'ı', 'KeyR', 'dealt'],
])('on a %s layout, %s at %s leaves a dealt round %s', async (_, key, code, state) => {
  const page = await open('#/cards?seed=a')
  await press(page, '$5', 'Start')
  await type(page, key, code)
  expect(await stateOf(page)).toBe(state)
})

test('at craps, R and then Space after New Game forfeits nothing', async () => {
  const page = await open('#/craps?dice=22')
  await press(page, 'New Game')
  for (const key of ['r', 'Space']) await page.keyboard.press(key)
  expect([await stateOf(page), await page.getByTestId('money').textContent()]).toEqual([
    'point',
    '$490',
  ])
})

test.each([
  '?dice=61#/craps',
  '#/craps?DICE=6-1',
  '#/craps?dice%3D61',
  '?utm=1&dice=61#/craps?money=500',
])('%s is a practice link', async (address) => {
  const page = await open(address)
  await press(page, 'Roll')
  expect([await stateOf(page), await page.evaluate('indexedDB.databases()')]).toEqual(['won', []])
  await press(page, 'Back to my game')
  await page.reload()
  expect(await page.getByText('Practice game').count()).toBe(0)
})

test('the strip names a practice link’s seed, and a parameter that made no practice link', async () => {
  await (await open('#/cards?seed=monday.')).getByText('Seed “monday.”').waitFor()
  await (await open('#/cards?sed=monday')).getByText('your saved game. The link’s “sed”').waitFor()
})

test('a fresh deck counts 52 cards before its first deal, whatever the link has seen', async () => {
  const page = await open('#/cards?seen=KS,KH,QD&deck=fresh')
  expect(await page.getByTestId('deck').textContent()).toBe('52 cards left')
  await page.getByLabel('Fresh deck each round').uncheck()
  expect(await page.getByTestId('deck').textContent()).toBe('49 cards left')
})

test('looking back, the craps coach counts only the rolls so far', async () => {
  const page = await open('#/craps?dice=13,14,13')
  await page.getByLabel('Coach').check()
  await press(page, 'Roll', 'Roll', 'Roll')
  await openStatechart(page)
  await press(page, /^3\. dice\.roll/)
  expect(await page.getByText('Rolls counted').textContent()).toContain('counted: 2,')
})

test.each([
  [
    'cards?seed=a',
    (page) => typeBet(page, '1').then(() => press(page, 'Start', 'Replace Card 1', 'Result')),
  ],
  ['craps?dice=22,33,22,34,55,34', (page) => press(page, 'New Game', 'Roll', 'Roll')],
])('%s says the same while the browser translates it', async (address, play) => {
  const texts = []
  for (const isTranslated of [false, true]) {
    const page = await open(`#/${address}`)
    await page.getByLabel('Coach').check()
    await press(page, 'History')
    for (let round = 1; round <= 3; round++) {
      await page.evaluate((swaps) => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
        const nodes = []
        while (swaps && walker.nextNode()) nodes.push(walker.currentNode)
        for (const node of nodes.filter(({ data }) => data.trim()))
          node.replaceWith(
            Object.assign(document.createElement('font'), { textContent: node.data }),
          )
      }, isTranslated)
      await play(page)
      await page.getByText('Expected', { exact: true }).last().waitFor()
    }
    await page.getByText(/Money over 3 rounds/).waitFor()
    texts.push(await page.locator('main').innerText())
  }
  expect(texts[1]).toBe(texts[0])
})
