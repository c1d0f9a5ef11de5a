import { expect, test } from 'vitest'
import { button, downloadBy, openStatechart, openTab, press, writeChart } from './page'
import { host, useChromium } from './support'

const newProfile = useChromium()
const open = async (id) => openTab(await newProfile(), `${(await host()).url}#/${id}`)
const exported = async (page) => JSON.parse(await downloadBy(page, 'Saves', 'Export'))
const focused = (page) => page.evaluate('document.activeElement.textContent.trim()')

async function withDrafts(...texts) {
  const page = await open('cards')
  await openStatechart(page)
  await press(page, 'Edit chart')
  for (const text of texts) {
    await writeChart(page, text)
    await press(page, 'Start from the standard chart')
  }
  await page.getByText(`Your other drafts (${texts.length})`).click()
  return page
}

test('a chart’s draft is kept when opening it is undone', async () => {
  const page = await withDrafts('mine')
  await press(page, 'Open', 'Undo the last edit')
  expect((await exported(page))['chart:cards'].texts).toContain('mine')
})

test('the focus stays near when a chart’s draft is deleted, or the last is opened', async () => {
  const page = await withDrafts('first', 'second')
  await button(page, 'Delete').last().click()
  await press(page, 'Delete it')
  expect(await focused(page)).toBe('Your other drafts (1)')
  await press(page, 'Open')
  await expect
    .poll(() =>
      page.getByRole('textbox', { name: 'Chart' }).evaluate((box) => box.matches(':focus')),
    )
    .toBe(true)
})

test('the focus goes to Edit when a strategy’s draft is finished, or the strategy deleted', async () => {
  const page = await open('casino-craps')
  await press(page, 'Strategy', 'Edit')
  await page.getByLabel('Name', { exact: true }).first().fill('Mine')
  await press(page, 'Close', 'Carry on with “Mine”', 'Save')
  expect(await focused(page)).toBe('Edit')
  await press(page, 'Delete', 'Delete it')
  expect(await focused(page)).toBe('Edit')
})

test('a strategy that is too long to keep says so, and its last draft stays', async () => {
  const page = await open('casino-craps')
  await press(page, 'Strategy', 'Edit', 'Edit as text')
  await writeChart(page, 'short')
  await writeChart(page, 'x'.repeat(120_000))
  await page.getByText('This is too long to be kept as a draft.').waitFor()
  await press(page, 'Close')
  const { texts } = (await exported(page))['strategy-drafts']
  expect(texts.map((one) => JSON.parse(one).text)).toEqual(['short'])
})
