import { deflateSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { lessons } from '../src/tools/learn/ui/course.build'
import { ONE_REPLACEMENT } from './charts'
import { button, downloadBy, openTab, press, stateOf, writeChart } from './page'
import { host, useChromium } from './support'

const newProfile = useChromium()
const LAPTOP = { viewport: { width: 1366, height: 768 } }
const editor = (page) => page.getByRole('textbox', { name: 'Chart' })
const lesson = (key) => lessons.find((one) => one.key === key)
const MINE = "{ initial: 'mine', states: { mine: { on: { 'round.start': 'next' } }, next: {} } }"

async function open(address, options = LAPTOP) {
  return openTab(await newProfile(options), `${(await host()).url}#/${address}`)
}

test('the text, the task, the editor, the diagram and the table share a laptop’s window', async () => {
  const page = await open('learn?lesson=15')
  const diagram = page.getByRole('img', { name: /^Diagram/ })
  const headings = ['Two lives', 'Your task'].map((name) => page.getByRole('heading', { name }))
  for (const part of [...headings, button(page, 'Check'), diagram, page.getByTestId('table')]) {
    const { x, y, width, height } = await part.boundingBox()
    expect([x >= 0, y >= 0, x + width <= 1366, y + height <= 768]).not.toContain(false)
  }
})

test('the table plays the text as it is typed, and keeps the last that could be played', async () => {
  const page = await open('learn?lesson=1')
  await writeChart(page, MINE)
  await press(page, 'Start')
  expect(await stateOf(page)).toBe('next')
  await writeChart(page, MINE.replace("'next'", "'nowhere'"))
  await page.getByText(/^Line 1: .*nowhere/).waitFor()
  await page.getByText('This is your last chart that could be played.').waitFor()
  expect(await stateOf(page)).toBe('next')
})

test('Show the answer marks its lines, and neither it nor a reload loses the learner’s own', async () => {
  const page = await open('learn?lesson=2')
  await writeChart(page, MINE)
  await press(page, 'Show the answer')
  expect(await page.locator('.cm-changed').allTextContents()).toEqual([
    expect.stringContaining("'bet.edit'"),
  ])
  await page.getByText('The typed text is data').waitFor()
  await press(page, 'Undo the last edit')
  expect([await editor(page).textContent(), await page.locator('.cm-changed').count()]).toEqual([
    MINE,
    0,
  ])
  await press(page, 'Show the answer')
  await page.reload()
  await page.getByText('Your other drafts (1)').click()
  await press(page, 'Open')
  expect(await editor(page).textContent()).toBe(MINE)
})

test('a backup carries the progress and each lesson’s text to another browser', async () => {
  const page = await open('learn?lesson=1')
  await writeChart(page, MINE)
  await press(page, 'Check')
  await page.getByRole('link', { name: 'Next lesson' }).waitFor()
  const buffer = await downloadBy(page, 'Saves', 'Export')

  const other = await open('learn')
  await press(other, 'Saves')
  await other
    .locator('input[type=file]')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer })
  await press(other, 'Restore backup')
  await expect.poll(() => other.getByTestId('progress').textContent()).toBe('1 of 20')
  await other.goto(other.url() + '?lesson=1')
  expect(await editor(other).textContent()).toBe(MINE)
})

test('a run with waits is played on its own clock, and its end stays on show', async () => {
  const page = await open('learn?lesson=12')
  await writeChart(page, lesson('timers').answer.text.replace('2000', '300'))
  await press(page, 'Check')
  await page.getByText('Wait 0.3 s (a winning hand)').waitFor()
  await press(page, 'Play that run')
  await page.getByText('Playing the run…').waitFor()
  await page.getByText('The run ends here.').waitFor()
  expect(await stateOf(page)).toBe('dealt')
})

test('Edit chart on a shared link opens that link’s chart, and keeps the old draft', async () => {
  const page = await open('cards')
  await press(page, 'Statechart', 'Edit chart')
  await writeChart(page, MINE)
  await page.goto(
    `${page.url()}?chart=${deflateSync(`// Shared\n${ONE_REPLACEMENT}`).toString('base64url')}`,
  )
  for (const step of [
    async () => {},
    () => page.reload().then(() => press(page, 'Statechart', 'Edit chart')),
  ]) {
    await step()
    await page.getByText('on an edited chart').waitFor()
    await expect.poll(() => editor(page).textContent()).toContain('// Shared')
    await page.getByText('Your other drafts (1)').waitFor()
  }
})
