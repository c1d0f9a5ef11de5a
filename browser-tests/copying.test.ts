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
