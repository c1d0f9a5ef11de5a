// @vitest-environment happy-dom
import { mount } from '@vue/test-utils'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { nextTick } from 'vue'
import { createMachine } from 'xstate'
import { cardsChart } from '../../../machines/cards'
import { newProfile } from '../../../test-support/profile'
import { bet, cards } from '../../../test-support/play'
import { MODULES, openTab } from '../../../test-support/tables'
import TablePage from './TablePage.vue'

const ROUND = [bet('1'), 'round.start', 'round.result']
const pageOf = ({ table }) => mount(TablePage, { props: { table } })
const button = (page, label) => page.findAll('button').find((one) => one.text() === label)

afterEach(() => vi.useRealTimers())

test('word of a lost move stays up through a move here and then one in the other tab', async () => {
  const profile = newProfile()
  const [tab, other] = [await openTab(profile), await openTab(profile)]
  await other.press(...ROUND)
  await tab.press(...ROUND)
  await tab.press({ type: 'deck.option', fresh: true })
  await other.send('tabs.changed')
  await other.press({ type: 'deck.option', fresh: false })
  await tab.send('tabs.changed')
  expect(tab.context.notice).toBe('followed')
  expect(pageOf(tab).text()).toContain('your press was dropped')
})

test('looking back shows the step, with the whole table off', async () => {
  const tab = await openTab(null, 'cards', { stacks: [cards('KS QS JS 2H 3H 4H')] })
  const page = pageOf(tab)
  tab.press(...ROUND)
  tab.send('timeline.choose', { step: tab.timeline[0] })
  await nextTick()
  expect([page.get('fieldset').element.disabled, page.get('[data-testid=money]').text()]).toEqual([
    true,
    '$100',
  ])
  await button(page, 'Back to live').trigger('click')
  expect([page.get('fieldset').element.disabled, page.get('[data-testid=money]').text()]).toEqual([
    false,
    '$101',
  ])
})

describe('any chart can be the standard game', () => {
  /** The card game, as it would be after this edit of machines/cards.ts. */
  function gameWith(edit) {
    const { context, ...rest } = cardsChart.config
    const config = structuredClone(rest)
    const chart = createMachine(
      { ...(edit(config) ?? config), context },
      cardsChart.implementations,
    )
    return { ...MODULES.cards, chart }
  }
  const open = (profile, game) => openTab(profile, 'cards', undefined, game)

  test('one that deals again after a delay, through a reload too', async () => {
    const game = gameWith(({ states }) => {
      states['between-rounds'].states.open.states.evaluated.after = {
        2000: { guard: 'isBetValid', target: '#cards.in-round', actions: 'deal' },
      }
    })
    const profile = newProfile()
    const tab = await open(profile, game)
    const page = pageOf(tab)
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    tab.press(...ROUND)
    await vi.advanceTimersByTimeAsync(2000)
    expect(button(page, 'Result').element.disabled).toBe(false)
    await tab.press('round.result')
    tab.table.close()

    const again = await open(profile, game)
    await vi.advanceTimersByTimeAsync(1999)
    expect(again.game.matches('in-round')).toBe(false)
    await vi.advanceTimersByTimeAsync(1)
    await profile.settle()
    expect((await open(profile, game)).game.matches('in-round')).toBe(true)
  })

  test('one with parallel and history states resumes in every region, and remembers', async () => {
    const game = gameWith(({ id, initial, states }) => {
      states['in-round'].states.before = { type: 'history' }
      states['in-round'].on['game.new'] = 'paused'
      states.paused = { on: { 'game.new': 'in-round.before' } }
      states['between-rounds'].states.open.on['round.start'][0].target = '#cards.play.in-round'
      const lamp = { initial: 'off', states: { off: { on: { 'card.replace': 'on' } }, on: {} } }
      return { id, type: 'parallel', states: { play: { initial, states }, lamp } }
    })
    const profile = newProfile()
    await (
      await open(profile, game)
    ).press(bet('1'), 'round.start', { type: 'card.replace', position: 2 }, 'game.new')
    const again = await open(profile, game)
    expect(again.game.value).toEqual({ play: 'paused', lamp: 'on' })
    await button(pageOf(again), 'New Game').trigger('click')
    expect(again.game.value).toEqual({ play: { 'in-round': 'replaced-once' }, lamp: 'on' })
  })
})
