import fc from 'fast-check'
import { deleteDB, openDB } from 'idb'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { fixture } from '../../../test-support/fixtures'
import { bet, MODELS, SEEDED } from '../../../test-support/play'
import { newProfile } from '../../../test-support/profile'
import { openTab } from '../../../test-support/tables'
import { writeSave } from '../save'

const KEY = 'statehouse:cards'
const [START, RESULT] = ['round.start', 'round.result']
const REPLACE = { type: 'card.replace', position: 1 }
const ROUND = [bet('1'), START, RESULT]
const storing = (state) => newProfile({ [KEY]: fixture('cards', state) })
const textOf = ({ rules, save }) => save && JSON.parse(writeSave(rules, save))
const stored = async (profile, id) => textOf(await openTab(profile, id))

test.each(Object.keys(MODELS))(
  '%s: after any presses, whenever storage is full, the next write that works stores them all',
  async (id) => {
    await fc.assert(
      fc.asyncProperty(
        MODELS[id].events,
        fc.infiniteStream(fc.nat(9)),
        async (presses, mishaps) => {
          const profile = newProfile()
          const tab = await openTab(profile, id)
          for (const event of presses.slice(0, 60)) {
            const { value } = mishaps.next()
            profile.takes = () => value > 1
            const pressed = tab.press(event)
            tab.table.machine.send({ type: 'question.confirm' })
            if (value % 2) await pressed
            if (value === 9 && tab.context.unsavedMoves === 0)
              expect(await stored(profile, id)).toEqual(textOf(tab))
          }
          await profile.settle()
        },
      ),
      { ...SEEDED, numRuns: 8 },
    )
  },
)

test('a press writes as much after 1,000 rounds as after ten, and only 1,000 are kept', async () => {
  const profile = newProfile()
  const tab = await openTab(profile)
  async function weighRound() {
    profile.written.length = 0
    await tab.press(...ROUND)
    return JSON.stringify(profile.written).length
  }
  for (let round = 0; round < 10; round++) await tab.press(...ROUND)
  const first = await weighRound()
  for (let round = 0; round < 1002; round++) {
    if (tab.game.context.money < 2_00) tab.table.actor.value.send({ type: 'game.new' })
    await tab.press(...ROUND)
  }
  expect(await weighRound()).toBeLessThan(1.3 * first)
  expect(await profile.all('rounds')).toHaveLength(1000)
  expect(await stored(profile)).toEqual(textOf(tab))
})

test('a move whose tab went before reading it back is there for the next', async () => {
  const profile = storing('dealt')
  const tab = await openTab(profile)
  // Only the inbox is written.
  profile.takes = (value) => 'change' in Object(value)
  await tab.press(RESULT, ...ROUND)
  expect([tab.storage, await stored(profile)]).toEqual(['saving', textOf(tab)])
  profile.takes = () => true
  expect([await stored(profile), await profile.all('inbox')]).toEqual([textOf(tab), []])
})

describe('two tabs', () => {
  test.each([
    ['a stale tab', () => storing('evaluated')],
    ['a tab that has no game yet', newProfile],
  ])('every press of %s is dropped, and the newer game is loaded', async (_, arrange) => {
    const profile = arrange()
    const [a, b] = [await openTab(profile), await openTab(profile)]
    a.press(bet('2'), START)
    await b.press(...ROUND, START, REPLACE)
    expect([textOf(b), await stored(profile)]).toEqual([textOf(a), textOf(a)])
    expect([a.context.notice, b.context.notice, b.value.warning]).toEqual([null, 'dropped', 'held'])
  })

  test('typing in a stale tab goes into the newer game', async () => {
    const profile = storing('evaluated')
    const [a, b] = [await openTab(profile), await openTab(profile)]
    await a.press(...ROUND)
    await b.press(bet('7'))
    expect(b.game.context).toMatchObject({ money: a.game.context.money, betText: '7' })
    expect((await openTab(profile)).game.context.betText).toBe('7')
  })

  test('a tab that slept through many moves follows, and imagines no loss', async () => {
    const profile = storing('evaluated')
    const sleeper = await openTab(profile)
    await sleeper.press(...ROUND)
    await (await openTab(profile)).press(...Array(15).fill(ROUND).flat())
    await sleeper.send('tabs.changed')
    expect([sleeper.context.notice, textOf(sleeper)]).toEqual(['followed', await stored(profile)])
  })

  test('presses shared out at random end in one sound game', async () => {
    await fc.assert(
      fc.asyncProperty(
        MODELS.craps.events,
        fc.infiniteStream(fc.nat(5)),
        async (presses, turns) => {
          const profile = newProfile({ 'statehouse:craps': fixture('craps', 'lost') })
          const tabs = [await openTab(profile, 'craps'), await openTab(profile, 'craps')]
          for (const event of presses) {
            const { value } = turns.next()
            const pressed = tabs[value % 2].press(event)
            if (value > 3) await pressed
          }
          for (const tab of tabs) await tab.send('tabs.changed')
          const { game, ...rest } = await stored(profile, 'craps')
          for (const tab of tabs)
            expect(textOf(tab)).toMatchObject({ ...rest, game: { money: game.money } })
        },
      ),
      { ...SEEDED, numRuns: 15 },
    )
  })
})

describe('when saving fails', () => {
  test('a damaged save is kept through play, and set aside by starting afresh', async () => {
    const profile = newProfile({ [KEY]: '{"oops', [`${KEY}:damaged:1`]: 'older' })
    const tab = await openTab(profile)
    await tab.press(...ROUND)
    expect([tab.storage, (await openTab(profile)).context.unreadable.text]).toEqual([
      'damaged',
      '{"oops',
    ])
    await tab.send('save.discard')
    expect([tab.storage, tab.context.unreadable, await stored(profile)]).toEqual([
      'saving',
      null,
      textOf(tab),
    ])
    expect(await profile.all('aside')).toEqual(['older', '{"oops'])
  })

  test('a save with a round torn out of it is damaged, and is handed back as it is', async () => {
    const profile = newProfile()
    await (await openTab(profile)).press(...ROUND, ...ROUND)
    await profile.connect().write({ store: 'rounds', key: ['cards', 1] })
    const tab = await openTab(profile)
    expect([tab.storage, JSON.parse(tab.context.unreadable.text).history.length]).toEqual([
      'damaged',
      1,
    ])
  })

  test('a damaged save that there is no room to set aside stays where it is', async () => {
    const profile = newProfile({ [KEY]: '{"oops' })
    const tab = await openTab(profile)
    profile.takes = () => false
    await tab.send('save.discard')
    expect(tab.value.storage['in-use'].unreadable).toEqual({ damaged: 'stuck' })
    expect(await profile.all('records')).toMatchObject([{ text: '{"oops' }])
  })

  test('starting afresh in a tab that has made no move lets another tab’s moves be saved', async () => {
    const profile = newProfile({ [KEY]: '{"oops' })
    const [a, b] = [await openTab(profile), await openTab(profile)]
    await a.press(bet('7'), START)
    await b.send('save.discard')
    for (const tab of [a, b]) await tab.send('tabs.changed')
    expect([a.context.notice, b.context.notice, b.save.game.state]).toEqual([
      null,
      'followed',
      'dealt',
    ])
  })

  test('a newer save is left as it is', async () => {
    const profile = newProfile({ [KEY]: '{"version":99}' })
    const tab = await openTab(profile)
    await tab.press(...ROUND)
    await tab.send('save.discard')
    expect([tab.storage, (await openTab(profile)).context.unreadable.text]).toEqual([
      'newer',
      '{"version":99}',
    ])
  })

  test('a later release may upgrade the database, which is then left alone', async () => {
    const tab = await openTab(storing('dealt'))
    const newer = await openDB('statehouse-player', 2)
    await tab.press(RESULT)
    expect([tab.storage, await newer.count('inbox')]).toEqual(['newer', 0])
  })

  test('if the database is deleted under a game, its next move stores it whole', async () => {
    const profile = newProfile()
    const tab = await openTab(profile)
    await tab.press(...ROUND)
    await deleteDB('statehouse-player')
    await tab.press(...ROUND)
    expect([tab.ledger.history.length, await stored(profile)]).toEqual([2, textOf(tab)])
  })

  test('play goes on when storage is full, and is saved whole once there is room', async () => {
    const profile = newProfile()
    const tab = await openTab(profile)
    profile.takes = () => false
    await tab.press(...ROUND)
    expect(tab.storage).toBe('full')
    profile.takes = () => true
    await tab.press(...ROUND)
    expect([tab.storage, await stored(profile)]).toEqual(['saving', textOf(tab)])
  })

  test('a tab says so when another tab’s move replaces the moves that it could not save', async () => {
    const profile = newProfile()
    const [a, b] = [await openTab(profile), await openTab(profile)]
    profile.takes = () => false
    await a.press(...ROUND)
    profile.takes = () => true
    await b.press(...ROUND)
    await a.send('tabs.changed')
    expect([a.context.notice, a.storage]).toEqual(['overtaken', 'saving'])
  })

  test('play goes on when storage is blocked, and a save that could not be read is never written over', async () => {
    const profile = newProfile()
    await (await openTab(profile)).press(...ROUND, ...ROUND)
    const before = await stored(profile)
    const refusal = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
      throw new DOMException('No', 'SecurityError')
    })
    const tab = await openTab(profile)
    await tab.press(...ROUND)
    expect([tab.save.game.state, tab.storage]).toEqual(['evaluated', 'blocked'])
    refusal.mockRestore()
    await tab.press(START)
    expect([tab.context.notice, await stored(profile)]).toEqual(['overtaken', before])
  })
})

describe('when storage is slow or dies', () => {
  function useClock() {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true })
    onTestFinished(() => vi.useRealTimers())
  }

  test('a write that is not confirmed in time shows, however often the player presses, and is still stored', async () => {
    const profile = storing('evaluated')
    const tab = await openTab(profile)
    const release = await profile.hold()
    useClock()
    const seen = []
    for (const event of [START, REPLACE, RESULT, START]) {
      void tab.press(event)
      seen.push(tab.storage)
      vi.advanceTimersByTime(1001)
    }
    expect(seen).toEqual(['saving', 'saving', 'saving', 'late'])
    expect(tab.table.saving.getSnapshot().hasTag('unsaved')).toBe(true)
    await release()
    expect([tab.storage, tab.context.unsavedMoves]).toEqual(['saving', 0])
    expect(await stored(profile)).toEqual(textOf(tab))
  })

  test('a connection that is closed with no event is opened again', async () => {
    const profile = newProfile()
    const opening = vi.spyOn(indexedDB, 'open')
    const tab = await openTab(profile)
    for (let round = 1; round <= 2; round++) {
      opening.mock.results.at(-1).value.result.close()
      await tab.press(...ROUND)
      expect([tab.storage, tab.context.unsavedMoves]).toEqual(['saving', 0])
    }
    expect((await stored(profile)).totals.rounds).toBe(2)
  })
})

describe('a tab that wakes', () => {
  test('makes its press once it knows that it has missed nothing', async () => {
    const tab = await openTab(storing('dealt'))
    void tab.send('tab.woke')
    const pressed = tab.press(REPLACE, RESULT)
    expect(tab.save.game.state).toBe('dealt')
    await pressed
    expect([tab.save.game.state, tab.context.unsavedMoves]).toEqual(['evaluated', 0])
  })

  test('never plays a press that was made at a table that has moved on, and says so', async () => {
    const profile = storing('dealt')
    const [sleeper, other] = [await openTab(profile), await openTab(profile)]
    await other.press(RESULT, ...ROUND, START)
    void sleeper.send('tab.woke')
    await sleeper.press(RESULT)
    expect([sleeper.context.notice, textOf(sleeper)]).toEqual(['dropped', textOf(other)])
    expect(sleeper.timeline.map(({ event }) => event.type)).not.toContain(RESULT)
  })
})

test('what is attached to a save stands or falls with its moves', async () => {
  const profile = storing('evaluated')
  const [a, b] = [await openTab(profile), await openTab(profile)]
  for (const [tab, attachment] of [
    [a, 'first'],
    [b, 'second'],
  ]) {
    void tab.press(START)
    void tab.send('save.attach', { attachment })
  }
  await profile.settle()
  await b.press(RESULT)
  expect([b.save.attachment, (await openTab(profile)).save.attachment]).toEqual(['first', 'first'])
})
