import { expect, test } from 'vitest'
import { CARDS, ONE_REPLACEMENT } from './charts'
import {
  button,
  openStatechart,
  openTab,
  press,
  stateOf,
  storedIn,
  typeBet,
  writeChart,
} from './page'
import { host, useChromium } from './support'

const newProfile = useChromium()
const editorOf = (page) => page.getByRole('textbox', { name: 'Chart' })
const isPlaying = (page) => page.getByText('on an edited chart').waitFor()

async function openEditor(address, options) {
  const site = await host()
  const context = await newProfile({ viewport: { width: 1280, height: 800 }, ...options })
  const page = await openTab(context, `${site.url}#/${address}`)
  await press(page, 'Statechart', 'Edit chart')
  return { site, context, page }
}

test('an edit is reported, played and shared offline, and the saved game is untouched', async () => {
  const { site, context, page } = await openEditor('cards', { serviceWorkers: 'allow' })
  await press(page, '$5', 'Start')
  const save = () => storedIn(page, 'records').then((all) => all.filter(({ stamps }) => stamps))
  await expect.poll(() => storedIn(page, 'inbox')).toEqual([])
  const before = await save()
  await writeChart(page, ONE_REPLACEMENT)
  await press(page, 'Check')
  await page.getByText('Cannot be reached: replaced-once.').waitFor()

  await press(page, 'Play that run')
  await page.getByRole('img', { name: /now in replaced-twice/ }).waitFor()
  expect(await button(page, 'Replace Card 2').isDisabled()).toBe(true)
  expect(await page.getByTestId('message').textContent()).toContain('You can press Result.')
  await press(page, 'Result')
  expect(await save()).toEqual(before)

  await expect
    .poll(() => page.evaluate('navigator.serviceWorker.controller?.state'))
    .toBe('activated')
  site.isDown = () => true
  await context.setOffline(true)
  const shared = await openTab(context, page.url())
  await press(shared, '$5', 'Start', 'Replace Card 3', 'Statechart')
  await shared.getByRole('img', { name: /now in replaced-twice/ }).waitFor()
  await shared.getByLabel('Coach').check()
  await shared.getByText('No replacement is left, and this hand wins').waitFor()
  await press(shared, 'Back to my game')
  await expect.poll(() => stateOf(shared)).toBe('dealt')
})

test('with `after`, the next round deals itself, and the diagram shows the timer', async () => {
  const { page } = await openEditor('cards?cards=KS,QS,JS,2H,3H,4H')
  const after =
    "after: { 300: { guard: 'isBetValid', target: '#cards.in-round', actions: 'deal' } },"
  await writeChart(page, CARDS.replace('evaluated: {', `evaluated: { ${after}`))
  await press(page, 'Play this chart')
  await isPlaying(page)
  await typeBet(page, '10')
  await press(page, 'Start', 'Result')
  await page.locator('text.taken', { hasText: 'after 300 ms' }).waitFor()
  expect([await stateOf(page), await page.getByTestId('money').textContent()]).toEqual([
    'dealt',
    '$110',
  ])
})

test('a mistake is named with its line, and the text outlasts a reload', async () => {
  const { page } = await openEditor('cards')
  await writeChart(page, "{ initial: 'mine',\n  states: { mine: { entry: 'cheat' } } }")
  await press(page, 'Play this chart')
  expect(await page.getByRole('alert').textContent()).toMatch(
    /^Line 2: there is no action named “cheat”/,
  )
  expect(page.url()).toMatch(/#\/cards$/)
  await page.reload()
  await press(page, 'Statechart', 'Edit chart')
  expect(await editorOf(page).textContent()).toContain("entry: 'cheat'")
})

test('Undo brings back a text that was replaced, even after the editor was closed', async () => {
  const { page } = await openEditor('cards')
  await editorOf(page).fill('my draft')
  await press(
    page,
    'Start from the standard chart',
    'Edit chart',
    'Edit chart',
    'Undo the last edit',
  )
  expect(await editorOf(page).textContent()).toBe('my draft')
})

test('the editor completes the table’s names, and typing there presses no shortcut', async () => {
  const { page } = await openEditor('craps')
  await writeChart(page, '')
  await page.keyboard.type('guard: isEl')
  await page.getByRole('option', { name: 'isEleven' }).click()
  expect(await editorOf(page).textContent()).toBe("guard: 'isEleven'")
  expect(await stateOf(page)).toBe('idle')
})

test('a link whose chart is cut short says so', async () => {
  const page = await openTab(await newProfile(), `${(await host()).url}#/cards?chart=abc`)
  expect(await page.getByRole('main').textContent()).toMatch(/has a mistake.*chart/)
})

test('a draft outlasts a second tab, another chart being loaded, and a text that is too long to keep', async () => {
  const { context, page } = await openEditor('cards')
  const other = await openTab(context, page.url())
  await openStatechart(other)
  await press(other, 'Edit chart')
  await other.getByRole('textbox', { name: 'Chart' }).waitFor()
  await writeChart(page, 'first')
  await writeChart(other, 'second')
  await press(page, 'Start from the standard chart')
  await writeChart(other, 'x'.repeat(60_000))
  await other.getByText('This text is too long to be kept.').waitFor()

  await page.reload()
  await openStatechart(page)
  await press(page, 'Edit chart')
  await page.getByText('Your other drafts (2)').click()
  const drafts = page.getByRole('listitem').filter({ hasText: 'Line 1:' })
  expect(await drafts.locator('code').allTextContents()).toEqual([
    'Line 1: second',
    'Line 1: first',
  ])
  await drafts.last().getByRole('button', { name: 'Open' }).click()
  expect(await page.getByRole('textbox', { name: 'Chart' }).textContent()).toBe('first')
})
