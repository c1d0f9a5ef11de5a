import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { fixture } from '../../test-support/fixtures'
import { memoryStore } from '../../test-support/memory-store'
import { bet, MODELS, SEEDED } from '../../test-support/play'
import { openTab } from '../../test-support/tables'
import { WRITERS_KEPT } from './writers'

const KEY = 'statehouse:cards'
const [START, RESULT] = ['round.start', 'round.result']
const REPLACE = { type: 'card.replace', position: 1 }
const ROUND = [bet('1'), START, RESULT]
const storing = (state) => memoryStore({ [KEY]: fixture('cards', state) })

describe('two tabs', () => {
  test('a press in a stale tab is dropped, and the newer game is loaded', async () => {
    const store = storing('dealt')
    const [a, b] = [await openTab(store), await openTab(store)]
    a.press(RESULT)
    b.press(REPLACE)
    expect(b.save).toMatchObject(a.save)
    expect(b.context.notice).toBe('dropped')
  })

  test.each([
    ['hears of the other’s move', ['tabs.changed']],
    ['finds it on writing', []],
  ])('a new tab that %s drops presses while it loads, and blames no storage', async (_, heard) => {
    const store = memoryStore()
    const [a, b] = [await openTab(store), await openTab(store)]
    a.press(...ROUND)
    for (const type of heard) b.send(type)
    b.press(...ROUND)
    await expect.poll(() => b.context.notice).toBe('dropped')
    expect(b.save).toMatchObject(a.save)
  })

  test('typing in a stale tab goes into the newer game', async () => {
    const store = storing('evaluated')
    const [a, b] = [await openTab(store), await openTab(store)]
    a.press(...ROUND)
    b.press(bet('7'))
    expect(b.game.context).toMatchObject({ money: a.game.context.money, betText: '7' })
    expect((await openTab(store)).game.context.betText).toBe('7')
  })

  test('of two writes in the same instant the last stands, and the other tab is told', async () => {
    const [seenByA, seenByB] = [storing('dealt'), storing('dealt')]
    const [a, b] = [await openTab(seenByA), await openTab(seenByB)]
    a.press(RESULT)
    b.press(REPLACE)
    seenByA.setItem(KEY, seenByB.getItem(KEY))
    a.send('tabs.changed')
    expect(a.save).toMatchObject(b.save)
    expect(a.context.notice).toBe('dropped')
  })

  test('presses shared out at random never make or lose money', async () => {
    await fc.assert(
      fc.asyncProperty(
        MODELS.craps.events,
        fc.infiniteStream(fc.nat(1)),
        async (presses, turns) => {
          const store = memoryStore({ 'statehouse:craps': fixture('craps', 'lost') })
          const tabs = [await openTab(store, 'craps'), await openTab(store, 'craps')]
          for (const event of presses.filter(({ type }) => type !== 'account.reset')) {
            const tab = tabs[turns.next().value]
            tab.press(event)
            const { money, stake } = tab.game.context
            const { net, resets } = tab.ledger.totals
            if (resets === 0) expect(money + stake).toBe(500_00 + net)
          }
        },
      ),
      { ...SEEDED, numRuns: 20 },
    )
  })
})

describe('when saving fails', () => {
  test('a damaged save is kept through play, and set aside by starting afresh', async () => {
    const store = memoryStore({
      [KEY]: '{"oops',
      [`${KEY}:damaged:1`]: 'older',
      'statehouse:craps': 'untouched',
    })
    const tab = await openTab(store)
    tab.press(...ROUND)
    expect(tab.storage).toBe('damaged')
    expect(store.getItem(KEY)).toBe('{"oops')
    tab.send('save.discard')
    expect((await openTab(store)).ledger.totals.rounds).toBe(1)
    expect(tab.slot.readDamaged()).toEqual(['older', '{"oops'])
    expect([tab.storage, tab.context.unreadable]).toEqual(['saving', null])
    expect(store.getItem('statehouse:craps')).toBe('untouched')
  })

  test('a damaged save that there is no room to set aside stays where it is', async () => {
    const store = memoryStore({ [KEY]: '{"oops' })
    const { setItem } = store
    store.setItem = (key, text) => setItem.call({ room: key === KEY ? Infinity : 0 }, key, text)
    const tab = await openTab(store)
    tab.send('save.discard')
    expect([tab.storage, [...store.items]]).toEqual(['damaged', [[KEY, '{"oops']]])
  })

  test('a newer save is left as it is', async () => {
    const store = memoryStore({ [KEY]: '{"version":99}' })
    const tab = await openTab(store)
    tab.press(...ROUND)
    tab.send('save.discard')
    expect(tab.storage).toBe('newer')
    expect([...store.items]).toEqual([[KEY, '{"version":99}']])
  })

  test('a tab says so when another tab’s move replaces the moves that it could not save', async () => {
    const store = memoryStore()
    const [a, b] = [await openTab(store), await openTab(store)]
    store.room = 10
    a.press(...ROUND)
    store.room = Infinity
    b.press(...ROUND)
    a.send('tabs.changed')
    await expect.poll(() => [a.context.notice, a.storage]).toEqual(['overtaken', 'saving'])
  })

  test('moves that did not fit are saved as soon as storage is cleared', async () => {
    const store = storing('dealt')
    const tab = await openTab(store)
    store.room = 10
    tab.press(RESULT)
    store.items.clear()
    store.room = Infinity
    tab.send('tabs.changed')
    expect((await openTab(store)).save.game.context.deal).toEqual(tab.save.game.context.deal)
  })

  test('play goes on when storage is blocked', async () => {
    const tab = await openTab(null)
    tab.press(...ROUND)
    expect([tab.save.game.state, tab.storage]).toEqual(['evaluated', 'blocked'])
  })

  test('play goes on when storage is full, and is saved whole once there is room', async () => {
    const store = memoryStore()
    const tab = await openTab(store)
    store.room = 10
    tab.press(...ROUND)
    expect(tab.storage).toBe('full')
    store.room = Infinity
    tab.press(...ROUND)
    expect(tab.storage).toBe('saving')
    expect((await openTab(store)).ledger.totals.rounds).toBe(2)
  })
})

test('a save that could not be read is never written over', async () => {
  const store = storing('evaluated')
  const failing = vi.spyOn(store, 'getItem').mockImplementation(() => {
    throw new DOMException('No', 'SecurityError')
  })
  const tab = await openTab(store)
  tab.press(...ROUND)
  failing.mockRestore()
  tab.press(START)
  await expect.poll(() => tab.context.notice).toBe('overtaken')
  expect(store.getItem(KEY)).toBe(fixture('cards', 'evaluated'))
})

test('starting afresh in a tab that has made no move lets another tab’s moves be saved', async () => {
  const store = memoryStore({ [KEY]: '{"oops' })
  const [a, b] = [await openTab(store), await openTab(store)]
  a.press(bet('7'), START)
  b.send('save.discard')
  for (const tab of [a, b]) tab.send('tabs.changed')
  expect([a.context.notice, b.context.notice, b.save.game.state]).toEqual([
    null,
    'followed',
    'dealt',
  ])
})

describe('a lost move', () => {
  const toggle = (tab) => tab.press({ type: 'deck.option', fresh: !tab.game.context.fresh })

  test('is told whenever the other tab has played on without it, and only then', async () => {
    const lengths = fc.integer({ min: 0, max: 4 })
    await fc.assert(
      fc.asyncProperty(lengths, lengths, lengths, async (shared, mine, theirs) => {
        const [here, there] = [storing('evaluated'), storing('evaluated')]
        const [a, b] = [await openTab(here), await openTab(there)]
        for (let move = 0; move < shared; move++) toggle(a)
        there.setItem(KEY, here.getItem(KEY))
        b.send('tabs.changed')
        for (let move = 0; move < mine; move++) toggle(a)
        for (let move = 0; move <= theirs; move++) {
          toggle(b)
          if (move < theirs - 1) continue
          here.setItem(KEY, there.getItem(KEY))
          a.send('tabs.changed')
        }
        expect(a.context.notice).toBe(mine ? 'dropped' : 'followed')
      }),
      SEEDED,
    )
  })

  test('stays told through the presses that follow it', async () => {
    const store = storing('evaluated')
    const [a, b] = [await openTab(store), await openTab(store)]
    for (const tab of [a, b, b]) toggle(tab)
    expect([a.value.warning, b.value.warning, b.context.notice]).toEqual(['quiet', 'held', null])
  })

  test('is not imagined by a tab that slept through more visits than are recorded', async () => {
    const store = storing('evaluated')
    const sleeper = await openTab(store)
    toggle(sleeper)
    for (let visit = 0; visit <= WRITERS_KEPT; visit++) toggle(await openTab(store))
    sleeper.send('tabs.changed')
    expect(sleeper.context.notice).toBe('followed')
  })
})

describe('after a crash', () => {
  /** Three rounds played, and what localStorage held after the first. */
  async function crashed() {
    const store = memoryStore()
    const tab = await openTab(store)
    tab.press(...ROUND)
    const early = store.getItem(KEY)
    tab.press(...ROUND)
    ;(await openTab(store)).press(...ROUND)
    return { store, early }
  }
  const roundsIn = async (store) => (await openTab(store)).ledger.totals.rounds

  test('the copy is taken up when it is a later move of the stored game', async () => {
    const { store, early } = await crashed()
    store.setItem(KEY, early)
    expect(await roundsIn(store)).toBe(3)
    expect(store.getItem(KEY)).toBe(store.copies.get('cards'))
  })

  test('it is left alone when storage was cleared, or holds another game', async () => {
    const { store } = await crashed()
    for (const [text, rounds] of [
      [null, 0],
      [(await crashed()).early, 1],
      [fixture('cards', 'betting'), 1],
    ]) {
      store.items.clear()
      if (text) store.setItem(KEY, text)
      expect(await roundsIn(store)).toBe(rounds)
    }
  })

  test('a burst of moves writes only its last copy', async () => {
    const store = memoryStore()
    const tab = await openTab(store)
    const writes = vi.spyOn(store.copies, 'set')
    tab.press(bet('1'), 'round.start', 'round.result', 'round.start')
    await vi.waitFor(() =>
      expect(writes.mock.calls).toEqual([['cards', store.getItem('statehouse:cards')]]),
    )
  })

  test('a copy that is damaged or cannot be read changes nothing', async () => {
    const { store, early } = await crashed()
    store.setItem(KEY, early)
    store.copies.set('cards', '{"torn')
    expect(await roundsIn(store)).toBe(1)
    store.copies = null
    expect(await roundsIn(store)).toBe(1)
  })
})
