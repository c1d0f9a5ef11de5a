import { expect, test } from 'vitest'
import { cardsChart } from '../machines/cards'
import { toStatelyText } from '../src/tools/statechart/stately-text'
import { button, openStatechart, openTab, press } from './page'
import { host, PLAIN_HOST, useChromium } from './support'

const newProfile = useChromium()

test('over plain http, copied text keeps its indentation, and the button keeps the focus', async () => {
  const context = await newProfile()
  const page = await openTab(context, (await host()).url.replace('127.0.0.1', PLAIN_HOST))
  await openStatechart(page)
  await press(page, 'Copy for Stately')
  await page.getByText('Copied').waitFor()
  expect(await button(page, 'Copy for Stately').and(page.locator(':focus')).count()).toBe(1)

  const editor = await context.newPage()
  await editor.setContent('<textarea></textarea>')
  await editor.locator('textarea').press('ControlOrMeta+v')
  expect(await editor.locator('textarea').inputValue()).toBe(toStatelyText(cardsChart))
})

test('History’s rows ask for no permission of their own, which Chromium would keep for good', async () => {
  const context = await newProfile()
  await context.addInitScript(() => {
    const { query } = Permissions.prototype
    window.asked = 0
    Permissions.prototype.query = function (name) {
      window.asked++
      return query.call(this, name)
    }
  })
  const page = await openTab(context, `${(await host()).url}#/cards`)
  const askedAfterRound = async (number) => {
    await page.keyboard.type('b1\nr')
    await page.locator(`#round-${number}`).waitFor()
    return page.evaluate('asked')
  }
  await press(page, 'History')
  const first = await askedAfterRound(1)
  expect(await askedAfterRound(2)).toBe(first)
})
