import { readFileSync } from 'node:fs'

/** Opens a tab at an address, and waits for its page to be drawn. */
export async function openTab(context, url) {
  const page = await context.newPage()
  await page.goto(url)
  await page.locator('h1').waitFor({ state: 'attached' })
  return page
}

/** A button, by its exact name. */
export const button = (page, name) => page.getByRole('button', { name, exact: true })

const IN_SHEET = ['How to play', 'Set up a game', 'Strategy', 'History', 'Saves']

async function openSheetIfNarrow(page) {
  await page.getByRole('banner').waitFor()
  if (await button(page, 'More').isVisible()) await button(page, 'More').click()
}

/** Clicks each button in turn, going through the header's sheet for those that a phone keeps there. */
export async function press(page, ...names) {
  for (const name of names) {
    if (IN_SHEET.includes(name)) await openSheetIfNarrow(page)
    await button(page, name).click()
  }
}

/** Follows the header's link to a page. */
export async function goToPage(page, name) {
  await openSheetIfNarrow(page)
  await page.getByRole('link', { name, exact: true }).click()
}

/** Fills the bet field. */
export const typeBet = (page, text) => page.getByLabel('Bet: $').fill(text)

/** Puts a chip on each of these casino spots. */
export async function placeChips(page, ...spots) {
  for (const spot of spots) await page.locator(`[data-bet=${spot}]`).click()
}

/** The table's `data-state`. */
export const stateOf = (page) => page.getByTestId('table').getAttribute('data-state')

/** All that a player can see or hear of the table, once the parts that load on demand are there. */
export async function tableOf(page) {
  const table = page.getByTestId('table')
  await table.filter({ hasNotText: 'Loading…' }).waitFor()
  return table.ariaSnapshot()
}

/** Chooses Control, Exit. */
export async function exit(page) {
  await page.getByRole('menuitem', { name: 'Control' }).click()
  await page.getByRole('menuitem', { name: 'Exit' }).click()
}

/** Every value in one of the database's stores. */
export function storedIn(page, name) {
  return page.evaluate(async (store) => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
    const database = await result(indexedDB.open('statehouse-player'))
    const has = database.objectStoreNames.contains(store)
    const values = has ? await result(database.transaction(store).objectStore(store).getAll()) : []
    database.close()
    return values
  }, name)
}

/** Presses a button, and gives the file that it downloads. */
export async function downloadBy(page, ...names) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, ...names)])
  return readFileSync(await download.path())
}

/** Starts again from what an earlier release had in `localStorage`, or with no entries only reloads. */
export async function store(page, entries) {
  await page.evaluate(async (items) => {
    if (Object.keys(items).length === 0) return
    await new Promise(
      (resolve) => (indexedDB.deleteDatabase('statehouse-player').onsuccess = resolve),
    )
    Object.assign(localStorage, items)
  }, entries)
  await page.reload()
  await page.locator('h1').waitFor({ state: 'attached' })
}

/** Opens the statechart and waits for its diagram, whose arrival moves everything below it. */
export async function openStatechart(page) {
  await press(page, 'Statechart')
  await page.getByRole('img', { name: /^Diagram/ }).waitFor()
}

/** An event in the diagram that can be pressed now. */
export const possible = (page, type) =>
  page.locator(`[data-event="${type}"]:not([aria-disabled])`).first()

/** Presses an event in the diagram. */
export const drive = (page, type) => possible(page, type).click()

/** Shows a machine in the statechart, by its name in the picker. */
export async function pick(page, label) {
  await page.getByRole('combobox', { name: 'Machine' }).selectOption({ label })
  if (label !== 'Game')
    await page.getByRole('img', { name: `Diagram of the ${label} machine` }).waitFor()
}

/** Replaces the editor's text, as pasting would. */
export async function writeChart(page, text) {
  await page.getByRole('textbox', { name: 'Chart' }).press('ControlOrMeta+a')
  await (text ? page.keyboard.insertText(text) : page.keyboard.press('Delete'))
}
