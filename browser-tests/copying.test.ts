import { deflateSync } from 'node:zlib'
import axe from 'axe-core'
import { expect, test } from 'vitest'
import { cardsChart } from '../machines/cards'
import { toStatelyText } from '../src/tools/statechart/stately-text'
import { standardText } from '../src/tools/editor/standard-text'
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
  expect(await pasted(page)).toBe(toStatelyText(cardsChart))
})

/** Opens a page in a browser that refuses to share, and to copy until `mayCopy` is set. */
async function openRefusing(address, name = '127.0.0.1') {
  const context = await newProfile()
  await context.addInitScript(() => {
    const refuse = () => Promise.reject(new DOMException('', 'NotAllowedError'))
    const { execCommand } = document
    if (isSecureContext) navigator.share = navigator.clipboard.write = refuse
    if (isSecureContext) navigator.clipboard.writeText = refuse
    document.execCommand = (command) =>
      Boolean(window.mayCopy) && execCommand.call(document, command)
  })
  return openTab(context, `${(await host()).url.replace('127.0.0.1', name)}#/${address}`)
}

async function pasted(page) {
  const editor = await page.context().newPage()
  await editor.setContent('<textarea></textarea>')
  await editor.locator('textarea').press('ControlOrMeta+v')
  return editor.locator('textarea').inputValue()
}

/** Presses a button whose copy is refused, copies by keyboard from what it offers, and gives that text. */
async function copyByHand(page, name) {
  await button(page, name).press('Enter')
  const field = page.getByRole('dialog', { name: 'Not copied' }).getByRole('textbox')
  const text = await field.inputValue()
  expect(
    await page
      .getByRole('status')
      .getByText(/copied/i)
      .count(),
  ).toBe(0)
  await page.keyboard.press('ControlOrMeta+c')
  await page.getByRole('dialog', { name: 'Not copied' }).getByText('Close').press('Enter')
  await field.waitFor({ state: 'detached' })
  expect(await button(page, name).and(page.locator(':focus')).count()).toBe(1)
  expect(await pasted(page)).toBe(text)
  return text
}

async function finishDay(page) {
  await press(page, 'Result')
  await page.keyboard.type('sr'.repeat(9))
  await press(page, 'Finish')
}

const EDITED = `cards?chart=${deflateSync(standardText(cardsChart)).toString('base64url')}`
const DAY = 'daily?date=2026-11-03'

/** Each place that copies: its address, the way there, its button, and part of its text. */
const COPIERS = {
  'the statechart': ['cards', openStatechart, 'Copy for Stately', toStatelyText(cardsChart)],
  History: [
    'cards',
    (page) => press(page, '$5', 'Start', 'Result', 'History'),
    'Copy link',
    'cards=',
  ],
  'Set up a game': [
    'cards',
    (page) => press(page, 'Set up a game', 'A tie: rule 3'),
    'Copy link',
    'cards=',
  ],
  'an edited game': [EDITED, () => {}, 'Copy link', 'chart='],
  'a strategy': ['casino-craps?strategy=pass,10', () => {}, 'Copy link', 'strategy='],
  'the lab': ['lab', () => {}, 'Copy link', '#/lab?'],
  'the daily ten': [DAY, finishDay, 'Copy result', 'daily ten, 2026-11-03'],
}

test.each(
  Object.keys(COPIERS).flatMap((place) => [
    [place, '127.0.0.1'],
    [place, PLAIN_HOST],
  ]),
)(
  'in %s on %s, a refused copy says so and offers the text, and the next copy works',
  async (place, hostName) => {
    const [address, reach, name, part] = COPIERS[place]
    const page = await openRefusing(address, hostName)
    await reach(page)
    expect(await copyByHand(page, name)).toContain(part)

    await page.evaluate(() => {
      window.mayCopy = true
      addEventListener('copy', () => (window.copied = document.activeElement.value))
    })
    await press(page, name)
    await page.getByRole('status').getByText('Copied').waitFor()
    expect(await page.evaluate('copied')).toContain(part)
  },
)

test('a result that can be neither shared nor copied is offered, and is not called copied', async () => {
  const page = await openRefusing(DAY)
  await finishDay(page)
  expect(await copyByHand(page, 'Share')).toContain('daily ten, 2026-11-03')
})

test('the offer of the text has no axe violation, and closing it leaves the sheet behind it open', async () => {
  const page = await openRefusing('cards')
  await press(page, 'Set up a game', 'A tie: rule 3', 'Copy link')
  await page.getByRole('dialog', { name: 'Not copied' }).waitFor()
  await page.evaluate(axe.source)
  expect((await page.evaluate('axe.run()')).violations).toEqual([])
  await page.keyboard.press('Escape')
  await expect.poll(() => page.getByRole('dialog').count()).toBe(1)
  expect(await button(page, 'Play this game').isVisible()).toBe(true)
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
