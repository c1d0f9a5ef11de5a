import { describe, expect, test } from 'vitest'
import { cardsChart } from '../../machines/cards'
import { GAMES } from '../../src/games'
import { toStatelyText } from '../../src/tools/statechart/stately-text'
import { checkboxContrasts } from './contrast'
import { startFirefox } from './firefox'
import { useEngine } from './support'
import { startWebKit } from './webkit'

const DIAGRAM = 'svg [role=img][aria-label^=Diagram]'
const button = (name) => `//button[normalize-space()="${name}" and not(@disabled)]`
const spot = (bet) => `//*[@data-bet="${bet}"]`
const checkbox = (label) => `//label[normalize-space()="${label}"]/input`

describe.each([
  ['WebKit', startWebKit],
  ['Firefox', startFirefox],
])('%s', (_engine, start) => {
  const tab = useEngine(start)

  async function press(...names) {
    for (const name of names) await tab.click(button(name))
  }
  const read = (selector, attribute = null) =>
    tab.evaluate(
      (selector, attribute) =>
        [...document.querySelectorAll(selector)]
          .map((found) => (attribute ? found.getAttribute(attribute) : found.textContent.trim()))
          .join('|'),
      selector,
      attribute,
    )
  const state = () => read('[data-testid=table]', 'data-state')
  const label = (id) => read(`[data-testid=${id}]`)
  const table = async () => ({
    state: await state(),
    money: await label('money'),
    point: await label('point'),
    pictures: await read('[data-testid=table] [role=img]', 'aria-label'),
  })

  /** The saved game's dice are not ours to choose, so this plays until they set a point. */
  async function rollToPoint(stake) {
    while (!(await state()).includes('point')) {
      await stake()
      await press('Roll')
    }
  }

  async function expectReloadToResume() {
    const before = await table()
    await tab.reload()
    await expect.poll(table).toEqual(before)
  }

  test('cards: a typed bet is played and paid', async () => {
    await tab.visit('cards?cards=KS,QH,2D,2S,3H,4D,JC')
    await tab.type('//input[@id="bet"]', '60')
    await press('Start', 'Replace Card 3', 'Result')
    await expect.poll(table).toMatchObject({
      state: 'evaluated',
      money: '$160',
      pictures: expect.stringContaining('King of spades|Queen of hearts|Jack of clubs'),
    })
  })

  test('craps: a point is made and paid', async () => {
    await tab.visit('craps?money=100&dice=22,12,31')
    await press('New Game', 'Roll', 'Roll', 'Roll')
    await expect.poll(table).toMatchObject({ state: 'won', money: '$105' })
  })

  test('casino: a pass bet and a place bet are paid', async () => {
    await tab.visit('casino-craps?money=100&dice=22,45,31')
    await tab.click(spot('pass'))
    await press('Roll')
    await tab.click(spot('place-9'))
    await press('Roll', 'Roll')
    await expect.poll(table).toMatchObject({ state: 'come-out', money: '$107' })
  })

  test('cards: a reload mid-round resumes it', async () => {
    await tab.visit('cards')
    await press('$10', 'Start', 'Replace Card 1')
    await expect.poll(state).toBe('replaced-once')
    await expectReloadToResume()
    await press('Result')
    await expect.poll(state).toBe('evaluated')
  })

  test('a rewrite that another tab got in before writes nothing, and loses no move', async () => {
    await tab.visit('craps')
    await expect.poll(state).toBe('idle')
    await tab.evaluate(() => {
      const { transaction } = IDBDatabase.prototype
      IDBDatabase.prototype.transaction = function (stores, mode) {
        if (mode !== 'readwrite' || stores.length === 1) return transaction.call(this, stores, mode)
        transaction.call(this, 'taken', mode).objectStore('taken').put(true, ['craps', 1])
        const rewrite = transaction.call(this, stores, mode)
        const count = (store) => transaction.call(this, store).objectStore(store).count()
        const [saves, moves] = [count('records'), count('inbox')]
        moves.transaction.oncomplete = saves.transaction.oncomplete = () =>
          [saves, moves].every(({ readyState }) => readyState === 'done') &&
          (document.title = `${saves.result} saves, ${moves.result} move`)
        return rewrite
      }
    })
    await press('New Game')
    await expect.poll(() => read('title')).toBe('0 saves, 1 move')
    await expectReloadToResume()
  })

  test.each([
    ['craps', () => press('New Game')],
    ['casino-craps', () => tab.click(spot('pass'))],
  ])('%s: a reload with the point on resumes it', async (id, stake) => {
    await tab.visit(id)
    await rollToPoint(stake)
    await expectReloadToResume()
    await press('Roll')
  })

  test.each(GAMES.map(({ id }) => id))(
    '%s: the chart is drawn, in the table’s state',
    async (id) => {
      await tab.visit(id)
      await press('Statechart')
      await expect.poll(() => read(DIAGRAM, 'aria-label')).toContain(`now in ${await state()}`)
      const { width, height } = await tab.evaluate(
        (selector) => document.querySelector(selector).getBoundingClientRect().toJSON(),
        DIAGRAM,
      )
      expect(Math.min(width, height)).toBeGreaterThan(200)
    },
  )

  test('the lab runs in its worker, and draws its plots', async () => {
    await tab.visit('lab?game=craps&runs=100&rounds=20')
    await expect.poll(() => read('[role=status]')).toContain('Finished.')
    await expect.poll(() => read('figure canvas', 'width')).toMatch(/^[1-9]/)
  })

  test('the checkboxes on the rail and the felt stand out, ticked or not', async () => {
    const labels = ['Coach', 'Fresh deck each round']
    async function expectToStandOut() {
      const contrasts = await checkboxContrasts(tab)
      for (const label of labels) expect(contrasts[label], label).toBeGreaterThanOrEqual(3)
    }
    await tab.visit('cards?seed=monday')
    await press('$10')
    await expectToStandOut()
    for (const label of labels) await tab.click(checkbox(label))
    // Takes away the focus ring, which would count as contrast.
    await press('$10')
    await expectToStandOut()
  })

  test('without the Clipboard API, as over plain http, copied text is exact', async () => {
    await tab.visit('cards')
    await tab.evaluate(() => {
      delete Navigator.prototype.clipboard
      document.body.prepend(document.createElement('textarea'))
    })
    await press('Statechart')
    // The button moves down when the diagram arrives, and WebDriver clicks where it was.
    await expect.poll(() => read(DIAGRAM, 'aria-label')).toContain('now in')
    await press('Copy for Stately')
    await tab.paste('//textarea')
    await expect
      .poll(() => tab.evaluate(() => document.querySelector('textarea').value))
      .toBe(toStatelyText(cardsChart))
  })
})
