import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { questionAbout } from '../src/table/table-context'
import { fixture } from '../test-support/fixtures'
import { memoryStore } from '../test-support/memory-store'
import { bet, cards, MODELS, SEEDED } from '../test-support/play'
import { openTab } from '../test-support/tables'

const KEY = 'statehouse:cards'
const [START, RESULT] = ['round.start', 'round.result']
const REPLACE = { type: 'card.replace', position: 1 }
const ROUND = [bet('1'), START, RESULT]
const storing = (state) => memoryStore({ [KEY]: fixture('cards', state) })

test('a move is one write, made before the press returns; typing and refusals do not touch the save', () => {
  const store = memoryStore()
  const writes = vi.spyOn(store, 'setItem')
  const tab = openTab(store)
  tab.press(START, bet('x'), START, RESULT)
  expect(store.getItem(KEY)).toBeNull()
  tab.press(...ROUND)
  expect(writes.mock.calls.filter(([key]) => key === KEY)).toHaveLength(2)
  expect(JSON.parse(store.getItem(KEY))).toMatchObject({
    revision: 2,
    game: { state: 'evaluated' },
    totals: { rounds: 1 },
  })
})

test('the game runs as the table’s child', () => {
  const tab = openTab(storing('dealt'))
  tab.press(REPLACE)
  expect(tab.actor.getSnapshot().children.game.getSnapshot()).toBe(tab.game)
  expect(tab.game.value).toEqual({ 'in-round': 'replaced-once' })
})

test('what was typed since the last move is resumed too', () => {
  const store = storing('evaluated')
  openTab(store).press(bet('12'))
  const again = openTab(store)
  expect(again.save.game).toMatchObject({ state: 'betting', context: { betText: '12' } })
  expect(again.context.notice).toBe('resumed')
})

test('the timeline keeps the latest 500 events', () => {
  const tab = openTab(memoryStore())
  for (let count = 1; count <= 600; count++) tab.press(bet(String(count)))
  expect(tab.context.timeline).toHaveLength(500)
  expect(tab.context.timeline.at(-1)).toMatchObject({ id: 601, event: bet('600') })
})

test('a practice game never touches storage, and only it can restart or show its secrets', () => {
  const tab = openTab(null, 'cards', { stacks: [cards('KS QS JS 2H 3H 4H')] })
  tab.press(...ROUND)
  expect([tab.value.storage, tab.game.context.money]).toEqual(['unused', 101_00])
  tab.send('practice.restart')
  expect([tab.context.ledger.totals.rounds, tab.game.context.money]).toEqual([0, 100_00])
  for (const event of [{ type: 'practice.restart' }, { type: 'secrets.show', isShown: true }]) {
    expect(tab.actor.getSnapshot().can(event)).toBe(true)
    expect(openTab(memoryStore()).actor.getSnapshot().can(event)).toBe(false)
  }
})

test('looking back takes no press', () => {
  const tab = openTab(storing('dealt'))
  tab.send('timeline.choose', { step: tab.context.timeline[0] })
  tab.press(RESULT)
  expect(tab.save.game.state).toBe('dealt')
  tab.send('timeline.leave')
  tab.press(RESULT)
  expect([tab.save.game.state, tab.context.past]).toEqual(['evaluated', null])
})

describe('questions', () => {
  test.each([
    ['cards', 'evaluated', 'game.new', 'Reset to $100'],
    ['cards', 'game-over', 'game.new', undefined],
    ['craps', 'won', 'account.reset', 'Reset to $500'],
    ['casino-craps', 'broke', 'account.reset', undefined],
  ])('%s in %s: %s is confirmed by %s', (id, state, type, confirm) => {
    const tab = openTab(memoryStore({ [`statehouse:${id}`]: fixture(id, state) }), id)
    const before = tab.game
    tab.press(type)
    expect(questionAbout(tab.context, tab.context.pending)?.confirm).toBe(confirm)
    expect(tab.game === before).toBe(confirm !== undefined)
  })

  test('the press goes ahead only on a yes', () => {
    const tab = openTab(storing('evaluated'))
    for (const [answer, state] of [
      ['question.cancel', 'evaluated'],
      ['question.confirm', 'idle'],
    ]) {
      tab.press('game.new')
      tab.send(answer)
      expect([tab.value.question, tab.save.game.state]).toEqual(['none', state])
    }
  })

  test('a question closes when another tab’s move means that the game cannot take its event', () => {
    const store = storing('evaluated')
    const [a, b] = [openTab(store), openTab(store)]
    a.press('game.new')
    b.press({ type: 'deck.option', fresh: !b.game.context.fresh })
    a.send('tabs.changed')
    expect(a.value.question).toBe('asking')
    b.press(bet('1'), START)
    a.send('tabs.changed')
    expect([a.value.question, a.context.pending]).toEqual(['none', null])
  })
})

describe('two tabs', () => {
  test('a press in a stale tab is dropped, and the newer game is loaded', () => {
    const store = storing('dealt')
    const [a, b] = [openTab(store), openTab(store)]
    a.press(RESULT)
    b.press(REPLACE)
    expect(b.save).toEqual(a.save)
    expect(b.context.notice).toBe('dropped')
  })

  test('typing in a stale tab goes into the newer game', () => {
    const store = storing('evaluated')
    const [a, b] = [openTab(store), openTab(store)]
    a.press(...ROUND)
    b.press(bet('7'))
    expect(b.game.context).toMatchObject({ money: a.game.context.money, betText: '7' })
    expect(openTab(store).game.context.betText).toBe('7')
  })

  test('of two writes in the same instant the last stands, and the other tab is told', () => {
    const [seenByA, seenByB] = [storing('dealt'), storing('dealt')]
    const [a, b] = [openTab(seenByA), openTab(seenByB)]
    a.press(RESULT)
    b.press(REPLACE)
    seenByA.setItem(KEY, seenByB.getItem(KEY))
    a.send('tabs.changed')
    expect(a.save).toEqual(b.save)
    expect(a.context.notice).toBe('dropped')
  })

  test('presses shared out at random never make or lose money', () => {
    fc.assert(
      fc.property(MODELS.craps.events, fc.infiniteStream(fc.nat(1)), (presses, turns) => {
        const store = memoryStore()
        const tabs = [openTab(store, 'craps'), openTab(store, 'craps')]
        for (const event of presses.filter(({ type }) => type !== 'account.reset')) {
          const tab = tabs[turns.next().value]
          tab.press(event)
          const { money, stake } = tab.game.context
          const { net, resets } = tab.context.ledger.totals
          if (resets === 0) expect(money + stake).toBe(500_00 + net)
        }
      }),
      { ...SEEDED, numRuns: 20 },
    )
  })
})

describe('when saving fails', () => {
  test('a damaged save is kept through play, and set aside by starting afresh', () => {
    const store = memoryStore({
      [KEY]: '{"oops',
      [`${KEY}:damaged:1`]: 'older',
      'statehouse:craps': 'untouched',
    })
    const tab = openTab(store)
    tab.press(...ROUND)
    expect(tab.storage).toBe('damaged')
    expect(store.getItem(KEY)).toBe('{"oops')
    tab.send('save.discard')
    expect(openTab(store).context.ledger.totals.rounds).toBe(1)
    expect(tab.slot.readDamaged()).toEqual(['older', '{"oops'])
    expect([tab.storage, tab.context.unreadable]).toEqual(['saving', null])
    expect(store.getItem('statehouse:craps')).toBe('untouched')
  })

  test('a damaged save that there is no room to set aside stays where it is', () => {
    const store = memoryStore({ [KEY]: '{"oops' })
    const { setItem } = store
    store.setItem = (key, text) => setItem.call({ room: key === KEY ? Infinity : 0 }, key, text)
    const tab = openTab(store)
    tab.send('save.discard')
    expect([tab.storage, [...store.items]]).toEqual(['damaged', [[KEY, '{"oops']]])
  })

  test('a newer save is left as it is', () => {
    const store = memoryStore({ [KEY]: '{"version":99}' })
    const tab = openTab(store)
    tab.press(...ROUND)
    tab.send('save.discard')
    expect(tab.storage).toBe('newer')
    expect([...store.items]).toEqual([[KEY, '{"version":99}']])
  })

  test('a tab says so when another tab’s move replaces the moves that it could not save', () => {
    const store = memoryStore()
    const [a, b] = [openTab(store), openTab(store)]
    store.room = 10
    a.press(...ROUND)
    store.room = Infinity
    b.press(...ROUND)
    a.send('tabs.changed')
    expect([a.context.notice, a.storage]).toEqual(['overtaken', 'saving'])
  })

  test('moves that did not fit are saved as soon as storage is cleared', () => {
    const store = storing('dealt')
    const tab = openTab(store)
    store.room = 10
    tab.press(RESULT)
    store.items.clear()
    store.room = Infinity
    tab.send('tabs.changed')
    expect(openTab(store).save).toEqual(tab.save)
  })

  test('play goes on when storage is blocked', () => {
    const tab = openTab(null)
    tab.press(...ROUND)
    expect([tab.save.game.state, tab.storage]).toEqual(['evaluated', 'blocked'])
  })

  test('play goes on when storage is full, and is saved whole once there is room', () => {
    const store = memoryStore()
    const tab = openTab(store)
    store.room = 10
    tab.press(...ROUND)
    expect(tab.storage).toBe('full')
    store.room = Infinity
    tab.press(...ROUND)
    expect(tab.storage).toBe('saving')
    expect(openTab(store).context.ledger.totals.rounds).toBe(2)
  })
})
