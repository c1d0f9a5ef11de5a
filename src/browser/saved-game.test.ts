import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { fixture } from '../../test-support/fixtures'
import { memoryStore } from '../../test-support/memory-store'
import { bet, GAMES, SEEDED } from '../../test-support/play'
import { damagedSaves, startAfresh } from './damaged-saves'
import { SavedGame } from './saved-game'
import { Shelf } from './shelf'

const KEY = 'statehouse:cards'
const START = { type: 'round.start' }
const RESULT = { type: 'round.result' }
const tab = (store, id = 'cards') => new SavedGame(GAMES[id], new Shelf(id, () => store))

function playRound(game) {
  for (const event of [bet('1'), START, RESULT]) game.send(event)
}

test('a move is one write; typing and refusals do not touch the save', () => {
  const store = memoryStore()
  const writes = vi.spyOn(store, 'setItem')
  const game = tab(store)
  for (const event of [START, bet('x'), START, RESULT]) game.send(event)
  expect(store.getItem(KEY)).toBeNull()
  playRound(game)
  expect(writes.mock.calls.filter(([key]) => key === KEY)).toHaveLength(2)
  expect(JSON.parse(store.getItem(KEY))).toMatchObject({ revision: 2, totals: { rounds: 1 } })
})

test('what was typed since the last move is resumed too', () => {
  const store = memoryStore({ [KEY]: fixture('cards', 'evaluated') })
  tab(store).send(bet('12'))
  const again = tab(store)
  expect(again.standing).toMatchObject({ value: 'betting', context: { betText: '12' } })
  expect(again.news.value).toBe('resumed')
})

test('the timeline keeps the latest 500 events', () => {
  const game = tab(memoryStore())
  for (let count = 1; count <= 600; count++) game.send(bet(String(count)))
  expect(game.timeline.value).toHaveLength(500)
  expect(game.timeline.value.at(-1)).toMatchObject({ id: 601, event: bet('600') })
})

describe('two tabs', () => {
  test('a press in a stale tab is dropped, and the newer game is loaded', () => {
    const store = memoryStore({ [KEY]: fixture('cards', 'dealt') })
    const [a, b] = [tab(store), tab(store)]
    a.send(RESULT)
    b.send({ type: 'card.replace', position: 1 })
    expect(b.save).toEqual(a.save)
    expect(b.news.value).toBe('dropped')
  })

  test('of two writes in the same instant the last stands, and the other tab is told', () => {
    const [seenByA, seenByB] = [0, 1].map(() => memoryStore({ [KEY]: fixture('cards', 'dealt') }))
    const [a, b] = [tab(seenByA), tab(seenByB)]
    a.send(RESULT)
    b.send({ type: 'card.replace', position: 1 })
    seenByA.setItem(KEY, seenByB.getItem(KEY))
    a.catchUp('followed')
    expect(a.save).toEqual(b.save)
    expect(a.news.value).toBe('dropped')
  })

  test('presses shared out at random never make or lose money', () => {
    fc.assert(
      fc.property(GAMES.craps.events, fc.infiniteStream(fc.nat(1)), (presses, turns) => {
        const store = memoryStore()
        const tabs = [tab(store, 'craps'), tab(store, 'craps')]
        for (const event of presses.filter(({ type }) => type !== 'account.reset')) {
          const game = tabs[turns.next().value]
          game.send(event)
          const { money, stake } = game.standing.context
          const { net, resets } = game.ledger.value.totals
          if (resets === 0) expect(money + stake).toBe(500_00 + net)
        }
      }),
      { ...SEEDED, numRuns: 20 },
    )
  })
})

describe('trouble', () => {
  test('a damaged save is kept through play, and set aside by starting afresh', () => {
    const store = memoryStore({
      [KEY]: '{"oops',
      [`${KEY}:damaged:1`]: 'older',
      'statehouse:craps': 'untouched',
    })
    const game = tab(store)
    playRound(game)
    expect(game.trouble.value.kind).toBe('damaged')
    expect(store.getItem(KEY)).toBe('{"oops')
    startAfresh(game)
    expect(tab(store).ledger.value.totals.rounds).toBe(1)
    expect(damagedSaves(game.shelf)).toEqual(['older', '{"oops'])
    expect(tab(store).trouble.value).toBeNull()
    expect(store.getItem('statehouse:craps')).toBe('untouched')
  })

  test('a newer save is left as it is', () => {
    const store = memoryStore({ [KEY]: '{"version":2}' })
    const game = tab(store)
    playRound(game)
    startAfresh(game)
    expect(game.trouble.value.kind).toBe('newer')
    expect([...store.items]).toEqual([[KEY, '{"version":2}']])
  })

  test('a tab says so when another tab’s move replaces the moves that it could not save', () => {
    const store = memoryStore()
    const [a, b] = [tab(store), tab(store)]
    store.room = 10
    playRound(a)
    store.room = Infinity
    playRound(b)
    a.catchUp('followed')
    expect([a.news.value, a.trouble.value]).toEqual(['overtaken', null])
  })

  test('moves that did not fit are saved as soon as storage is cleared', () => {
    const store = memoryStore({ [KEY]: fixture('cards', 'dealt') })
    const game = tab(store)
    store.room = 10
    game.send(RESULT)
    store.items.clear()
    store.room = Infinity
    game.catchUp('followed')
    expect(tab(store).standing).toEqual(game.standing)
  })

  test('play goes on when storage is blocked', () => {
    const game = new SavedGame(
      GAMES.cards,
      new Shelf('cards', () => {
        throw new DOMException('No', 'SecurityError')
      }),
    )
    playRound(game)
    expect(game.standing.value).toBe('evaluated')
    expect(game.trouble.value.kind).toBe('blocked')
  })

  test('play goes on when storage is full, and is saved whole once there is room', () => {
    const store = memoryStore()
    const game = tab(store)
    store.room = 10
    playRound(game)
    expect(game.trouble.value.kind).toBe('full')
    store.room = Infinity
    playRound(game)
    expect(game.trouble.value).toBeNull()
    expect(tab(store).ledger.value.totals.rounds).toBe(2)
  })
})
