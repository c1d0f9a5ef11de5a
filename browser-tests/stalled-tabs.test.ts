import { expect, test } from 'vitest'
import { bareBrowser } from './bare-browser'
import { host } from './support'

const setLife = (tab, state) => tab.command('Page.setWebLifecycleState', { state })
const gameAt = async (tab) => [
  await tab.textOf('[data-testid=money]'),
  await tab.textOf('[data-testid=point]'),
  await tab.evaluate(() =>
    [...document.querySelectorAll('[data-testid=dice] [role=img]')].map((die) => die.ariaLabel),
  ),
]
const MOVES = ['New Game', 'Roll', 'New Game', 'Roll']

/** Stops a page dead as soon as it has begun its next transaction, as a busy or suspended one may be. */
async function stallInTransaction(tab) {
  await tab.command('Debugger.enable')
  await tab.evaluate(() => {
    const { transaction } = IDBDatabase.prototype
    function stop() {
      // eslint-disable-next-line no-debugger
      debugger
    }
    IDBDatabase.prototype.transaction = function (...given) {
      IDBDatabase.prototype.transaction = transaction
      const begun = transaction.apply(this, given)
      begun.addEventListener('success', stop, true)
      return begun
    }
  })
}

test.each([
  ['frozen', (tab) => setLife(tab, 'frozen'), (tab) => setLife(tab, 'active')],
  ['stalled in a read', stallInTransaction, (tab) => tab.command('Debugger.disable')],
])('a tab that is %s holds up no other, and catches up afterwards', async (_, stop, wake) => {
  const [open, url] = [bareBrowser(), `${(await host()).url}#/craps`]
  const [a, b] = [await open(url), await open(url)]
  await stop(a)
  for (const name of MOVES) {
    await b.press(name)
    // A third tab sees each move, so none is waiting behind the first tab.
    const witness = await open(url)
    await expect.poll(() => gameAt(witness)).toEqual(await gameAt(b))
    await witness.close()
  }
  const game = await gameAt(b)
  await b.close()
  expect(await gameAt(await open(url))).toEqual(game)
  await wake(a)
  await expect.poll(() => gameAt(a)).toEqual(game)
})

test('a press in the instant that a tab wakes is not played on the game that it remembers', async () => {
  const [open, url] = [bareBrowser(), `${(await host()).url}#/craps`]
  const [a, b] = [await open(url), await open(url)]
  await a.evaluate(() =>
    document.addEventListener('resume', async () => {
      document.querySelector('[data-key=r]').click()
      await Promise.resolve()
      document.title = document.querySelector('[data-testid=table]').dataset.state
    }),
  )
  await setLife(a, 'frozen')
  for (const name of MOVES) await b.press(name)
  await expect.poll(async () => gameAt(await open(url))).toEqual(await gameAt(b))
  await setLife(a, 'active')
  await expect.poll(() => a.textOf('main')).toContain('your press was dropped')
  expect([await a.textOf('title'), await gameAt(a)]).toEqual(['idle', await gameAt(b)])
})
