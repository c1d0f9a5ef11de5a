import { expect, test } from 'vitest'
import { exit, goToPage, openTab, press, stateOf } from './page'
import { host, useChromium } from './support'

const newProfile = useChromium()

async function expectAt(page, hash, name) {
  await expect.poll(() => page.title()).toBe(`${name} · Statehouse`)
  expect(new URL(page.url()).hash).toBe(hash)
  expect(await page.locator('nav [aria-current=page]').allTextContents()).toEqual([name])
}

test('links, Back and Forward change the page, and the bare address is the card table', async () => {
  const page = await openTab(await newProfile(), `${(await host()).url}#/?money=7`)
  await expectAt(page, '#/cards?money=7', 'Cards')
  await goToPage(page, 'Craps')
  await press(page, 'New Game')
  await page.goBack()
  await expectAt(page, '#/cards?money=7', 'Cards')
  await expect.poll(() => page.getByTestId('money').textContent()).toBe('$7')
  await page.goForward()
  await expectAt(page, '#/craps', 'Craps')
  expect(await stateOf(page)).toBe('come-out')
})

test('Back to my game hands the focus to the page that it opens', async () => {
  const page = await openTab(await newProfile(), `${(await host()).url}#/craps?dice=22`)
  await press(page, 'Back to my game')
  await expectAt(page, '#/craps', 'Craps')
  expect(await page.evaluate('document.activeElement.tagName')).toBe('MAIN')
})

test('edits to the lab outlast Exit and a change of page', async () => {
  const page = await openTab(await newProfile(), `${(await host()).url}#/lab?runs=10&seed=a`)
  await page.evaluate(() => void (window.close = () => {}))
  await page.getByLabel('Seed').fill('b')
  await exit(page)
  await press(page, 'Reopen')
  expect(await page.getByLabel('Seed').inputValue()).toBe('b')
  await goToPage(page, 'Craps')
  await expectAt(page, '#/craps', 'Craps')
  await page.goBack()
  expect(await page.getByLabel('Seed').inputValue()).toBe('b')
})

test('opening the address that is on show leaves its practice game alone', async () => {
  const page = await openTab(await newProfile(), `${(await host()).url}#/craps?dice=22`)
  await press(page, 'Roll')
  await page.evaluate('location.assign(location.href)')
  await press(page, 'History')
  await page.getByRole('region', { name: 'History' }).waitFor()
  expect(await stateOf(page)).toBe('point')
})

test.each([
  ['Back to my game', (page) => press(page, 'Back to my game')],
  ['the browser’s Back', (page) => page.goBack()],
])('after a Replay, %s returns to its row in History', async (_, goBack) => {
  const page = await openTab(await newProfile(), `${(await host()).url}#/cards`)
  await page.keyboard.type(`b1\nr${'sr'.repeat(11)}`)
  await press(page, 'History', 'Older')
  await page.getByRole('link', { name: 'Replay' }).last().click()
  await page.getByText('Practice game').waitFor()
  await goBack(page)
  await expect.poll(() => page.evaluate('document.activeElement.id')).toBe('round-1')
})
