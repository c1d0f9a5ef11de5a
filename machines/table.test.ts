import { describe, expect, test } from 'vitest'
import { fixture } from '../test-support/fixtures'
import { newProfile } from '../test-support/profile'
import { bet, cards, leaf } from '../test-support/play'
import { openTab } from '../test-support/tables'

const KEY = 'statehouse:cards'
const [START, RESULT] = ['round.start', 'round.result']
const ROUND = [bet('1'), START, RESULT]
const storing = (state) => newProfile({ [KEY]: fixture('cards', state) })

test('a move is one write; typing and refusals are not moves', async () => {
  const profile = newProfile()
  const tab = await openTab(profile)
  await tab.press(START, bet('x'), START, RESULT)
  expect((await openTab(profile)).save).toBeNull()
  await tab.press(...ROUND)
  expect(profile.written.filter((value) => value.change)).toHaveLength(2)
  expect((await openTab(profile)).save).toMatchObject({
    revision: 2,
    game: { state: 'evaluated' },
    ledger: { totals: { rounds: 1 } },
  })
})

test('what was typed since the last move is resumed too', async () => {
  const profile = storing('evaluated')
  await (await openTab(profile)).press(bet('12'))
  const again = await openTab(profile)
  expect(again.game).toMatchObject({ value: leaf('betting'), context: { betText: '12' } })
  expect(again.context.notice).toBe('resumed')
})

test('the timeline keeps the latest 500 events', async () => {
  const tab = await openTab(null, 'cards', {})
  for (let count = 1; count <= 600; count++) tab.press(bet(String(count)))
  expect(tab.timeline).toHaveLength(500)
  expect(tab.timeline.at(-1)).toMatchObject({ id: 601, event: bet('600') })
})

test('a practice game never touches storage, and only it can restart or show its secrets', async () => {
  const tab = await openTab(null, 'cards', { stacks: [cards('KS QS JS 2H 3H 4H')] })
  tab.press(...ROUND)
  expect([tab.value.storage, tab.game.context.money]).toEqual(['unused', 101_00])
  tab.send('practice.restart')
  expect([tab.ledger.totals.rounds, tab.game.context.money]).toEqual([0, 100_00])
  for (const event of [{ type: 'practice.restart' }, { type: 'secrets.show', isShown: true }]) {
    expect(tab.table.machine.getSnapshot().can(event)).toBe(true)
    expect((await openTab(newProfile())).table.machine.getSnapshot().can(event)).toBe(false)
  }
})

test('looking back takes no press', async () => {
  const tab = await openTab(storing('dealt'))
  tab.send('timeline.choose', { step: tab.timeline[0] })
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
  ])('%s in %s: %s is confirmed by %s', async (id, state, type, confirm) => {
    const tab = await openTab(newProfile({ [`statehouse:${id}`]: fixture(id, state) }), id)
    const before = tab.game
    tab.press(type)
    expect(tab.table.questionAbout(tab.context.pending)?.confirm).toBe(confirm)
    expect(tab.game === before).toBe(confirm !== undefined)
  })

  test('the press goes ahead only on a yes', async () => {
    const tab = await openTab(storing('evaluated'))
    for (const [answer, state] of [
      ['question.cancel', 'evaluated'],
      ['question.confirm', 'idle'],
    ]) {
      tab.press('game.new')
      tab.send(answer)
      expect([tab.value.question, tab.save.game.state]).toEqual(['none', state])
    }
  })

  test('the game takes no other press while one is asked', async () => {
    const tab = await openTab(storing('evaluated'))
    const before = tab.game
    tab.press('game.new', bet('1'), START)
    expect(tab.game).toBe(before)
  })

  test('a question closes when another tab’s move means that the game cannot take its event', async () => {
    const profile = storing('evaluated')
    const [a, b] = [await openTab(profile), await openTab(profile)]
    a.press('game.new')
    await b.press({ type: 'deck.option', fresh: !b.game.context.fresh })
    await a.send('tabs.changed')
    expect(a.value.question).toBe('asking')
    await b.press(bet('1'), START)
    await a.send('tabs.changed')
    expect([a.value.question, a.context.pending]).toEqual(['none', null])
  })
})
