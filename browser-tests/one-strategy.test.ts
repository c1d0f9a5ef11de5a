// A saved strategy is the same one in the panel, at the table and in the lab, in every tab.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { button, downloadBy, openTab, placeChips, press, storedIn, writeChart } from './page'
import { host, useChromium } from './support'

const newProfile = useChromium()
const sees = (page, text) => page.getByText(text).first().waitFor()
const chosen = (page, name = 'Strategy') =>
  page.getByRole('combobox', { name }).first().inputValue()
const betting = (id, bet, more = {}) => ({
  id,
  initial: 'a',
  states: { a: { meta: { bets: [{ bet, units: 1 }] }, ...more }, done: { type: 'final' } },
})

async function openCasino(context, url) {
  const page = await openTab(context, `${url}#/casino-craps`)
  await press(page, 'Strategy')
  return page
}

async function save(page, strategy) {
  await press(page, 'Edit', 'Edit as text')
  await writeChart(page, JSON.stringify(strategy))
  await press(page, 'Save')
  await page.getByRole('dialog').waitFor({ state: 'detached' })
}

async function rollsAt(page) {
  const backup = JSON.parse(await downloadBy(page, 'Saves', 'Export'))
  await press(page, 'Close')
  return backup.tables['casino-craps'].history
}

test.each(['Mine', 'Renamed'])(
  'an edit in one tab, saved as “%s”, is what another plays, and what both have after a reload',
  async (name) => {
    const [context, { url }] = [await newProfile(), await host()]
    const a = await openCasino(context, url)
    await save(a, betting('Mine', 'field'))
    await press(a, 'Step')
    const b = await openCasino(context, url)
    await save(a, { ...betting(name, 'horn'), description: 'The edited one.' })
    await sees(b, 'The edited one.')
    await press(b, 'Step')
    await sees(a, ' 1 roll, ')
    await a.reload()
    await press(a, 'Strategy', 'Step')
    expect(await chosen(a)).toBe(name)
    expect((await rollsAt(a)).map(({ items }) => items[0].spot)).toEqual(['field', 'horn', 'horn'])

    await press(a, 'Delete', 'Delete it')
    await sees(b, 'The strategy that you chose has been deleted.')
  },
)

test('the lab follows a strategy that is renamed and changed in one edit, and says when it is deleted', async () => {
  const [context, { url }] = [await newProfile(), await host()]
  const table = await openCasino(context, url)
  await save(table, betting('Mine', 'field'))
  const lab = await openTab(
    context,
    `${url}#/lab?game=casino-craps&setup=Mine,flat,10&runs=5&rounds=5`,
  )
  await sees(lab, 'Finished.')
  await save(table, betting('Other', 'any-seven'))
  await sees(lab, 'Earlier results')
  expect(await chosen(lab, 'Way of playing')).toBe('Other')
  await press(lab, 'Run')
  await sees(lab, '$0.8333')
  await press(table, 'Delete', 'Delete it')
  await sees(lab, 'The strategy of set-up 1 has been deleted.')
})

test('rolls that another tab got in before are not in the tally, of rolls or of money', async () => {
  const [context, { url }] = [await newProfile(), await host()]
  const tabs = [await openCasino(context, url), await openCasino(context, url)]
  await press(tabs[0], 'Step')
  await sees(tabs[1], ' 1 roll, ')
  await tabs[0].evaluate(() => void (BroadcastChannel.prototype.postMessage = () => {}))
  await press(tabs[0], 'Step')
  await expect.poll(() => storedIn(tabs[0], 'rounds')).toHaveLength(2)
  await button(tabs[1], 'Step').evaluate(async (step) => {
    for (let roll = 0; roll < 4; roll++) await step.click()
  })
  await sees(tabs[1], 'your press was dropped')
  const tally = (tab) => tab.getByTestId('profit').locator('..').textContent()
  await expect.poll(async () => new Set(await Promise.all(tabs.map(tally))).size).toBe(1)
  await tabs[0].reload()
  await press(tabs[0], 'Strategy')
  const rolls = await rollsAt(tabs[0])
  const dollars = rolls.reduce((sum, { net }) => sum + net, 0) / 100
  for (const tab of tabs) {
    const [, count, sign, amount] = /(\d+) rolls, (\D?)\$(\d+)/.exec(await tally(tab))
    expect([Number(count), sign === '−' ? -amount : Number(amount)]).toEqual([
      rolls.length,
      dollars,
    ])
  }
})

test('a strategy that has finished is still finished after a reload', async () => {
  const page = await openCasino(await newProfile(), (await host()).url)
  await save(page, betting('Once', 'field', { on: { 'won.field': 'done', 'lost.field': 'done' } }))
  await press(page, 'Step', 'Step')
  await sees(page, 'It has reached its final stage.')
  await page.reload()
  await press(page, 'Strategy')
  await sees(page, 'Stopped. It has reached its final stage.')
  expect(await button(page, 'Step').isDisabled()).toBe(true)
})

test.each(["Mike's $10 system", '=6, 8 & <b>v2.0</b> #1 50% 🎲'])(
  'a strategy called “%s” is saved, drawn, shared and simulated',
  async (name) => {
    const { url } = await host()
    const context = await newProfile({ permissions: ['clipboard-read', 'clipboard-write'] })
    const page = await openCasino(context, url)
    await placeChips(page, 'field')
    await press(page, 'New, from the table')
    await page.getByLabel('Name', { exact: true }).first().fill(name)
    await press(page, 'Save', 'Copy link')
    const link = await page.evaluate('navigator.clipboard.readText()')
    const other = await openTab(await newProfile(), `${link}&dice=66`)
    await press(other, 'Step')
    await other.getByRole('img', { name: /now in/ }).waitFor()
    expect([await chosen(other), await other.getByTestId('profit').textContent()]).toEqual([
      name,
      '+$10',
    ])
    await other.getByRole('link', { name: 'Test in the lab' }).click()
    await sees(other, 'Finished.')
    expect(String(await downloadBy(other, /CSV/))).toContain(`,"${name.replace(/^=/, "'=")}",`)
  },
)

test('a running strategy that version 1 stored carries on', async () => {
  const page = await openTab(await newProfile(), `${(await host()).url}#/casino-craps`)
  await placeChips(page, 'field')
  await press(page, 'Roll')
  await page.evaluate(
    async (text) => {
      const opening = indexedDB.open('statehouse-player')
      await new Promise((resolve) => (opening.onsuccess = resolve))
      const writing = opening.result.transaction('records', 'readwrite')
      writing.objectStore('records').put({ text }, 'sitting')
      await new Promise((resolve) => (writing.oncomplete = resolve))
    },
    readFileSync('src/tools/strategy/fixtures/sitting-v1.json', 'utf8'),
  )
  for (const rolls of [' 1 roll, +$5', ' 2 rolls, ']) {
    await page.reload()
    await press(page, 'Strategy')
    await sees(page, rolls)
    expect(await chosen(page)).toBe('My layout')
    await press(page, 'Step')
  }
})
