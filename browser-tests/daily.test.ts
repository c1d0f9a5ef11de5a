import { expect, test } from 'vitest'
import { handsOn } from '../src/tools/daily/hands'
import { button, exit, openTab, press, tableOf } from './page'
import { host, useChromium } from './support'

const newProfile = useChromium()

/** Opens the daily page at noon on 3 November, in a tab that Exit cannot close. */
async function openDay(options) {
  const context = await newProfile({ timezoneId: 'UTC', ...options })
  await context.clock.install({ time: new Date('2026-11-03T12:00Z') })
  await context.addInitScript(() => void (window.close = () => {}))
  return openTab(context, `${(await host()).url}#/daily`)
}

async function standOnAll(page) {
  await press(page, 'Result')
  for (let hand = 2; hand <= 10; hand++) await page.keyboard.type('sr')
}

async function expectReopenedAsLeft(page) {
  const before = await tableOf(page)
  await exit(page)
  await press(page, 'Reopen')
  expect(await tableOf(page)).toBe(before)
}

test('after midnight an untouched day gives way to the new one, and a begun one stays', async () => {
  const context = await newProfile({ timezoneId: 'UTC' })
  await context.clock.install({ time: new Date('2026-11-03T23:50Z') })
  const page = await openTab(context, `${(await host()).url}#/daily`)
  await page.getByText('The daily ten, 3 November').waitFor()
  await context.clock.fastForward('20:00')
  await page.getByText('The daily ten, 4 November').waitFor()
  await press(page, 'Result')
  await context.clock.fastForward('24:00:00')
  await page.getByRole('link', { name: '5 November 2026' }).waitFor()
  expect(await page.getByText('The daily ten, 4 November').count()).toBe(1)
})

test('leaving asks first while decisions are not being saved', async () => {
  const page = await openTab(await newProfile(), `${(await host()).url}#/daily`)
  await page.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  })
  await press(page, 'Result')
  await page.getByText('are not being saved').waitFor()
  const [question] = await Promise.all([
    page.waitForEvent('dialog'),
    page.close({ runBeforeUnload: true }),
  ])
  expect(question.type()).toBe('beforeunload')
  await question.dismiss()
})

test('a day left overnight offers each new ten, and is kept', async () => {
  const page = await openDay()
  for (const day of [4, 5]) {
    await press(page, 'Replace Card 1')
    await page.clock.fastForward('24:00:00')
    await expectReopenedAsLeft(page)
    await page.getByRole('link', { name: 'Today’s ten' }).press('Enter')
    await page.getByText(`The daily ten, ${day} November`).waitFor()
    expect(await page.evaluate('[location.hash, document.activeElement.id]')).toEqual([
      '#/daily',
      'message',
    ])
  }
  await page.getByRole('link', { name: /^3 November/ }).click()
  await page.getByText('Replaced', { exact: true }).waitFor()
})

test('Exit and Reopen keep the tenth lesson, and the place among the mistakes', async () => {
  const page = await openDay()
  await standOnAll(page)
  await expectReopenedAsLeft(page)
  await press(page, 'Finish', 'Practise my mistakes', 'Result', 'Start', 'Replace Card 2')
  await expectReopenedAsLeft(page)
})

test('a finished day is summed up, and gone through again by keyboard', async () => {
  const page = await openDay()
  await standOnAll(page)
  const tenth = await page.getByTestId('message').textContent()
  await press(page, 'Finish')
  const score = await page.getByTestId('score').textContent()
  expect(await page.getByRole('definition').allTextContents()).toEqual(['1', score, '0'])
  await button(page, /^Hand 9:/).press('Enter')
  await page.getByText('Hand 9 of 10').waitFor()
  expect(await page.evaluate('document.activeElement.id')).toBe('message')
  await page.keyboard.type('pnn')
  expect(await page.getByTestId('message').textContent()).toBe(tenth)
  expect(await button(page, 'Next hand').isDisabled()).toBe(true)
  await page.keyboard.press('s')
  expect(await page.locator('h2:focus').textContent()).toBe(score)
})

test('a slip and then a blunder are both explained, in sight, at the daily ten and by the coach', async () => {
  const page = await openDay()
  await page.goto(page.url() + '?date=2026-10-01')
  await page.getByText('The daily ten, 1 October').waitFor()
  await page.getByTestId('table').waitFor()
  await page.keyboard.type(`${'rs'.repeat(8)}3r`)
  await expect.poll(() => page.locator('.badge').textContent()).toBe('0%')
  expect(await page.getByTestId('message').textContent()).toMatch(
    /^Two misplays\. .* 42\.75%, against 44\.04% .* Standing next wins 0\.00%\. The best move/,
  )
  for (const [width, height] of [
    [360, 510],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height })
    const box = await page.getByTestId('message').boundingBox()
    expect(box.y + box.height).toBeLessThanOrEqual(height)
  }

  await page.goto(page.url().replace(/#.*/, `#/cards?bet=100&cards=${handsOn('2026-10-01')[8]}`))
  await page.getByRole('checkbox', { name: 'Coach' }).check()
  await press(page, 'Start', 'Replace Card 3', 'Result', 'History')
  const costs = page.getByRole('list', { name: 'Review of the round' }).getByText(/cost/)
  await expect.poll(() => costs.count()).toBe(2)
  const dollarsIn = (text) => Number(/cost \$([\d.]+)/.exec(text)[1])
  const [first, second] = (await costs.allTextContents()).map(dollarsIn)
  const total = dollarsIn(await page.getByText('Misplayed: cost').textContent())
  expect(total).toBeCloseTo(first + second, 1)
})

test('a result that the browser will not share is copied, unless the player backed out', async () => {
  const page = await openDay({ permissions: ['clipboard-read', 'clipboard-write'] })
  await page.evaluate(() => {
    navigator.share = () => Promise.reject(new DOMException('', window.refusal))
    return navigator.clipboard.writeText('untouched')
  })
  await standOnAll(page)
  await press(page, 'Finish')
  await page.evaluate('window.refusal = "AbortError"')
  await press(page, 'Share')
  expect(await page.evaluate('navigator.clipboard.readText()')).toBe('untouched')
  await page.evaluate('window.refusal = "NotAllowedError"')
  await press(page, 'Share')
  await page.getByRole('status').getByText('has been copied').waitFor()
  expect(await page.evaluate('navigator.clipboard.readText()')).toContain('daily ten, 2026-11-03')
})
