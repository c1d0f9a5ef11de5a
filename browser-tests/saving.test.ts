import { expect, test } from 'vitest'
import { fixture, FIXTURES } from '../test-support/fixtures'
import {
  button,
  downloadBy,
  exit,
  openTab,
  placeChips,
  press,
  stateOf,
  store,
  storedIn,
  tableOf,
  typeBet,
} from './page'
import { host, PLAIN_HOST, useChromium } from './support'

const newProfile = useChromium()
const stored = async (page) => JSON.stringify(await storedIn(page, 'records'))
const sees = (page, text) => page.getByText(text).waitFor()

/** Keeps the inbox busy, as another program's transaction would, until the page goes or `release()` is called there. */
const holdDatabase = (page) =>
  page.evaluate(async () => {
    const opening = indexedDB.open('statehouse-player')
    await new Promise((resolve) => (opening.onsuccess = resolve))
    const inbox = opening.result.transaction('inbox', 'readwrite').objectStore('inbox')
    let isHeld = true
    const keepBusy = () => isHeld && (inbox.count().onsuccess = keepBusy)
    keepBusy()
    window.release = () => (isHeld = false)
  })

test.each(['cards', 'craps', 'casino-craps'])(
  '%s: a reload in every state resumes exactly',
  async (id) => {
    const page = await openTab(await newProfile(), `${(await host()).url}#/${id}`)
    for (const { state, text } of FIXTURES.filter((one) => one.id === id && one.version === 1)) {
      await store(page, { [`statehouse:${id}`]: text })
      expect(await stateOf(page)).toBe(state)
      await sees(page, /Game resumed\. To start afresh/)
      // One move, made twice from the same save, shows that the same cards and dice were to come.
      const move = page
        .getByRole('button', {
          name: /^(Replace Card \d|Result|Start|Roll|New Game|Reset account)$/,
          disabled: false,
        })
        .first()
      const tables = []
      for (let attempt = 0; attempt < 2; attempt++) {
        await move.click()
        await page.reload()
        tables.push(await tableOf(page))
        await store(page, { [`statehouse:${id}`]: text })
      }
      expect(tables[1], state).toBe(tables[0])
    }
  },
)

test('a game played from the start looks the same after a reload at each step', async () => {
  const page = await openTab(await newProfile(), `${(await host()).url}#/cards`)
  for (const name of ['$10', 'Start', 'Replace Card 2', 'Replace Card 3', 'Result', '$5']) {
    await press(page, name)
    const before = await tableOf(page)
    await page.reload()
    expect(await tableOf(page), name).toBe(before)
  }
})

test('a reload in the same instant as a press takes no result back', async () => {
  const page = await openTab(await newProfile(), `${(await host()).url}#/cards`)
  for (let round = 1; round <= 20; round++) {
    await typeBet(page, '1')
    await press(page, 'Start')
    await Promise.all([
      page.waitForEvent('load'),
      button(page, 'Result').evaluate((result) => {
        result.click()
        location.reload()
      }),
    ])
    expect(await stateOf(page), `round ${round}`).toBe('evaluated')
  }
})

test('a reload takes back no press that was waiting for the database', async () => {
  const page = await openTab(await newProfile(), `${(await host()).url}#/cards`)
  await press(page, '$5', 'Start')
  await expect.poll(() => stored(page)).toContain('dealt')
  await holdDatabase(page)
  await press(page, 'Replace Card 1', 'Result')
  const table = await tableOf(page)
  await page.reload()
  expect(await tableOf(page)).toBe(table)
})

test('over plain http, two tabs are one game and a link can be copied', async () => {
  const context = await newProfile()
  const url = `${(await host()).url.replace('127.0.0.1', PLAIN_HOST)}#/cards`
  const [a, b] = [await openTab(context, url), await openTab(context, url)]
  expect(
    await a.evaluate('[isSecureContext, "locks" in navigator, "clipboard" in navigator]'),
  ).toEqual([false, false, false])
  await press(a, '$10', 'Start')
  await expect.poll(() => stateOf(b)).toBe('dealt')
  await press(b, 'Result')
  await expect.poll(() => tableOf(a)).toBe(await tableOf(b))

  await press(b, 'History', 'Copy link')
  await sees(b, 'Copied')
  await typeBet(b, '')
  await b.keyboard.press('ControlOrMeta+v')
  expect(await b.getByLabel('Bet: $').inputValue()).toMatch(
    /statehouse\/#\/cards\?cards=(\w\w,){5}\w\w&money=100&bet=10$/,
  )
})

test('a tab that has missed a move drops its press, and says so', async () => {
  const context = await newProfile()
  const url = `${(await host()).url}#/cards`
  const a = await openTab(context, url)
  await press(a, '$10', 'Start')
  const b = await context.newPage()
  await b.addInitScript(() =>
    Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }),
  )
  await b.goto(url)
  await button(b, 'Result').waitFor()
  await press(a, 'Result')
  await expect.poll(() => stored(b)).toContain('evaluated')
  await press(b, 'Replace Card 1')
  await sees(b, 'your press was dropped')
  expect(await tableOf(b)).toBe(await tableOf(a))
})

test('a damaged save is offered for download, and is still there after starting afresh', async () => {
  const page = await openTab(await newProfile(), `${(await host()).url}#/cards`)
  await store(page, { 'statehouse:cards': '{"torn', 'statehouse:craps': fixture('craps', 'point') })
  await sees(page, 'Moves are not being saved')
  expect(String(await downloadBy(page, 'Download damaged save'))).toBe('{"torn')
  await press(page, 'Start afresh', 'Saves')
  expect(String(await downloadBy(page, 'Download statehouse-cards-damaged-1.json'))).toBe('{"torn')
  expect(JSON.parse(await downloadBy(page, 'Export')).tables.craps.game.state).toBe('point')
})

function refuseStorage() {
  for (const name of ['localStorage', 'indexedDB'])
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException('No', 'SecurityError')
      },
    })
}

const before = (script) => (context) =>
  context.addInitScript(`if (location.protocol === 'http:') (${script})()`)

async function fill(context, url) {
  const page = await openTab(context, `${url}#/nowhere`)
  const cdp = await context.newCDPSession(page)
  await cdp.send('Storage.overrideQuotaForOrigin', { origin: new URL(url).origin, quotaSize: 1 })
}

test.each([
  ['newer version', before(() => localStorage.setItem('statehouse:craps', '{"version":99}'))],
  ['newer version', before(() => void indexedDB.open('statehouse-player', 2))],
  ['Storage is blocked', before(refuseStorage)],
  [
    'Storage is blocked',
    before(
      () =>
        void (IDBFactory.prototype.open = () =>
          Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype)),
    ),
  ],
  ['Storage is full', fill],
])('with “%s” (%#), play goes on under a notice, and Exit asks first', async (notice, arrange) => {
  const [context, { url }] = [await newProfile(), await host()]
  await arrange(context, url)
  const page = await openTab(context, `${url}#/craps`)
  await press(page, 'New Game')
  await sees(page, new RegExp(`${notice}.*Moves are not being saved`))
  await exit(page)
  await press(page, 'Keep playing')
  expect(await stateOf(page)).toBe('come-out')
})

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-16LE', (text) => Buffer.from(text, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(text, 'utf16le').swap16()],
])(
  'a backup, re-saved as %s with a BOM, is restored in every tab after asking',
  async (_, encode) => {
    const context = await newProfile()
    const url = `${(await host()).url}#/cards`
    const [a, b] = [await openTab(context, url), await openTab(context, url)]
    await press(a, '$10', 'Start', 'Saves')
    const backup = JSON.stringify(JSON.parse(await downloadBy(a, 'Export')), null, 4)
    await press(b, 'Result')
    const choose = (buffer) =>
      a
        .getByLabel('Backup file')
        .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer })
    await choose(Buffer.from(backup.slice(0, -9)))
    await sees(a, 'Nothing was imported. The file is not valid JSON')
    await choose(encode(`\ufeff${backup}`))
    await sees(a, 'can undo play')
    await press(a, 'Restore backup')
    await expect.poll(() => stateOf(b)).toBe('dealt')
  },
)

test('Exit closes a window that may be closed, and loses nothing', async () => {
  const context = await newProfile()
  const { url } = await host()
  const opener = await openTab(context, `${url}#/craps`)
  const [popup] = await Promise.all([
    opener.waitForEvent('popup'),
    opener.evaluate(() => void open('#/cards')),
  ])
  await press(popup, '$10', 'Start')
  const before = await tableOf(popup)
  // The window may be gone before its last click is acknowledged.
  await Promise.all([
    popup.waitForEvent('close'),
    exit(popup).catch((error) => expect(error.message).toContain('closed')),
  ])
  expect(await tableOf(await openTab(context, url))).toBe(before)
})

test('in bursts of presses in two tabs, a tab is told exactly when it has lost a move', async () => {
  const url = `${(await host()).url}#/casino-craps`
  let losses = 0
  for (let trial = 0; trial < 4; trial++) {
    const context = await newProfile()
    const a = await openTab(context, url)
    await placeChips(a, 'field')
    const tabs = { 'place-6': a, 'place-8': await openTab(context, url) }
    const at = Date.now() + 300
    await Promise.all(
      Object.entries(tabs).map(([spot, tab]) =>
        tab.evaluate(
          async ([spot, at, gap]) => {
            for (let press = 0; press < 6; press++) {
              await new Promise((resolve) => setTimeout(resolve, at + press * gap - Date.now()))
              document.querySelector(`[data-bet=${spot}]`).click()
            }
          },
          [spot, at, 20 * trial],
        ),
      ),
    )
    const betsAt = (tab) => tab.getByRole('list', { name: 'Your bets' }).textContent()
    await expect
      .poll(async () => new Set(await Promise.all(Object.values(tabs).map(betsAt))).size)
      .toBe(1)
    const { bets } = JSON.parse(await downloadBy(a, 'Saves', 'Export')).tables['casino-craps'].game
    for (const [spot, tab] of Object.entries(tabs)) {
      const hasLost = bets.find((bet) => bet.spot === spot)?.stake !== 6 * 500
      await expect
        .poll(() => tab.getByText('your press was dropped').count(), { message: spot })
        .toBe(Number(hasLost))
      losses += Number(hasLost)
    }
    await context.close()
  }
  expect(losses).toBeGreaterThan(0)
})

test('a question closes when another tab’s move makes it moot, and hands the focus on', async () => {
  const context = await newProfile()
  const url = `${(await host()).url}#/craps`
  const [a, b] = [await openTab(context, url), await openTab(context, url)]
  await press(a, 'Reset account')
  await a.getByRole('dialog').waitFor()
  await press(b, 'New Game')
  await a.getByRole('dialog').waitFor({ state: 'detached' })
  expect(await a.evaluate('document.activeElement.id')).toBe('message')
})

test('a write that is held up shows the notice and makes closing ask, and a new tab opens all the same', async () => {
  const [context, url] = [await newProfile(), `${(await host()).url}#/craps`]
  const page = await openTab(context, url)
  await holdDatabase(page)
  await press(page, 'New Game')
  await sees(page, 'Moves are not being saved')
  const prompts = []
  page.on('dialog', (prompt) => (prompts.push(prompt.type()), prompt.dismiss()))
  await page.close({ runBeforeUnload: true })
  await expect.poll(() => prompts).toEqual(['beforeunload'])
  expect(JSON.parse(await downloadBy(page, 'Saves', 'Export')).tables.craps.game.state).toBe(
    'come-out',
  )

  const other = await openTab(context, url)
  await sees(other, 'Moves are not being saved')
  await page.evaluate('release()')
  await expect.poll(() => stateOf(other)).toBe('come-out')
  for (const tab of [page, other])
    await tab.getByText('not being saved').waitFor({ state: 'detached' })
})

test('a connection that dies with no event is opened again', async () => {
  const context = await newProfile()
  await context.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype
    IDBDatabase.prototype.transaction = function (...given) {
      window.connection = this
      return transaction.apply(this, given)
    }
  })
  const page = await openTab(context, `${(await host()).url}#/cards`)
  await page.evaluate('connection.close()')
  await press(page, '$5', 'Start', 'Result')
  await expect.poll(() => storedIn(page, 'rounds')).toHaveLength(1)
  expect(await page.getByText('not being saved').count()).toBe(0)
})

test('a strategy that was saved as the tab left stays deleted when the tab comes back', async () => {
  const [context, { url }] = [await newProfile(), await host()]
  const page = await openTab(context, `${url}#/casino-craps`)
  await press(page, 'Strategy', 'New')
  await Promise.all([
    page.waitForURL('**/licenses.txt'),
    button(page, 'Save').evaluate((save) => {
      // The write then reaches the database, but the page never hears so.
      const { addEventListener } = IDBTransaction.prototype
      IDBTransaction.prototype.addEventListener = function (type, ...rest) {
        if (type !== 'complete') addEventListener.call(this, type, ...rest)
      }
      save.click()
      location.href = 'licenses.txt'
    }),
  ])
  const other = await openTab(context, `${url}#/casino-craps`)
  await press(other, 'Strategy')
  await other.getByRole('combobox', { name: 'Strategy' }).selectOption('My layout')
  await press(other, 'Delete', 'Delete it')
  await expect.poll(() => stored(other)).not.toContain('My layout')
  expect(await page.evaluate('sessionStorage["statehouse:unconfirmed"]')).toContain('My layout')
  await page.goto(`${url}#/casino-craps`)
  await press(page, 'Strategy')
  await button(page, 'Step').waitFor()
  expect(await page.getByRole('option', { name: 'My layout' }).count()).toBe(0)
})

test('what a tab of an earlier release stores later is offered under Saves, and can be deleted', async () => {
  const page = await openTab(await newProfile(), `${(await host()).url}#/cards`)
  await store(page, { 'statehouse:cards': fixture('cards', 'dealt', 2) })
  const later = { ...JSON.parse(fixture('cards', 'evaluated', 2)), writers: [['other', 9]] }
  await page.evaluate((text) => (localStorage['statehouse:cards'] = text), JSON.stringify(later))
  const file = 'statehouse-cards-older-tab-1.json'
  expect(JSON.parse(await downloadBy(page, 'Saves', `Download ${file}`)).tables.cards).toEqual(
    later,
  )
  await press(page, `Delete ${file}`, 'Delete it')
  await sees(page, `${file} has been deleted.`)
  expect(await page.evaluate('document.activeElement.role')).toBe('status')
  await page.reload()
  await downloadBy(page, 'Saves', 'Export')
  expect([await storedIn(page, 'aside'), await stateOf(page)]).toEqual([[], 'dealt'])
})
