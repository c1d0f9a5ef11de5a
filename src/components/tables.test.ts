// @vitest-environment happy-dom
import { mount } from '@vue/test-utils'
import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { cardsMachine } from '../../machines/cards'
import { crapsMachine } from '../../machines/craps'
import { bet, cards, forEveryStep, rolls, SEEDED, start } from '../../test-support/play'
import { FULL_DECK, without } from '../rules/cards/card'
import CardCoach from './cards/CardCoach.vue'
import CardTable from './cards/CardTable.vue'
import { cardsGuide } from './cards/guide'
import PlayingCard from './cards/PlayingCard.vue'
import { casinoGuide } from './casino-craps/guide'
import CrapsTable from './craps/CrapsTable.vue'
import { crapsGuide } from './craps/guide'
import DicePanel from './felt/DicePanel.vue'

const button = (view, name) => view.findAll('button').find((one) => one.text() === name)
const dealtFrom = (deck) =>
  start(cardsMachine, { input: { stacks: [deck] } }).send(bet('10'), 'round.start')

function show(view, snapshot) {
  const send = vi.fn()
  return { send, view: mount(view, { props: { snapshot, send } }) }
}

describe('a view obeys the machine, and nothing else', () => {
  test.each([
    [CardTable, cardsMachine],
    [CrapsTable, crapsMachine],
  ])('view %# enables exactly what `can` allows', (component, machine) => {
    for (const answer of [true, false]) {
      const { view } = show(component, { ...start(machine).send(), can: () => answer })
      expect(new Set(view.findAll('button, input').map(({ element }) => element.disabled))).toEqual(
        new Set([!answer]),
      )
    }
  })

  test('typing and presses go out as events', async () => {
    const { view, send } = show(CardTable, start(cardsMachine).send())
    await view.get('#bet').setValue(' 2x')
    await view.get('#bet').trigger('keydown', { key: 'Enter', repeat: true })
    await view.get('#bet').trigger('keydown', { key: 'Enter' })
    expect(send.mock.calls.flat()).toEqual([bet(' 2x'), { type: 'round.start' }])
  })

  test('New Game asks first only once a round is settled and money is left', async () => {
    const { view, send } = show(
      CardTable,
      start(cardsMachine).send(bet('1'), 'round.start', 'round.result'),
    )
    await button(view, 'New Game').trigger('click')
    expect(send).not.toHaveBeenCalled()
    await button(view, 'Reset to $100').trigger('click')
    expect(send).toHaveBeenCalledExactlyOnceWith({ type: 'game.new' })
  })

  test.each([
    [[], 'dice.roll'],
    [[4], 'dice.roll'],
    [[7], 'game.new'],
    [[4, 7], 'game.new'],
  ])('after %j, Enter in the craps field sends %s', async (totals, type) => {
    const snapshot = start(crapsMachine, { input: { listed: rolls(...totals) } }).send(
      ...totals.map(() => 'dice.roll'),
    )
    const { view, send } = show(CrapsTable, snapshot)
    await view.get('#bet').trigger('keydown', { key: 'Enter' })
    expect(send).toHaveBeenCalledExactlyOnceWith({ type })
  })
})

describe('pictures', () => {
  test.each([...'A23456789T'].map((rank, index) => [rank, index + 1]))(
    'the %s has %i pips',
    (rank, pips) => {
      // Two more are in the corners.
      expect(
        mount(PlayingCard, { props: { card: `${rank}H` } })
          .get('path')
          .attributes('d')
          .match(/M/g),
      ).toHaveLength(pips + 2)
    },
  )

  test('the dice panel shows pips and their total', () => {
    const panel = mount(DicePanel, { props: { dice: [6, 3] } })
    expect(
      panel
        .findAll('[role=img]')
        .map((die) => [die.attributes('aria-label'), die.findAll('circle').length]),
    ).toEqual([
      ['Die showing 6', 6],
      ['Die showing 3', 3],
    ])
    expect(panel.get('[data-testid=total]').text()).toBe('9')
  })
})

describe('secrets', () => {
  test('the dealer’s cards and the deck’s order change neither the table, the advice nor the shown context', () => {
    const hand = cards('KS 4H 5D')
    const everything = (deck) => {
      const snapshot = dealtFrom([...hand, ...deck])
      return [
        show(CardTable, snapshot).view.html(),
        mount(CardCoach, { props: { snapshot } }).html(),
        cardsGuide.conceal(snapshot.context),
      ]
    }
    const rest = without(FULL_DECK, hand)
    const expected = everything(rest)
    expect(expected[1]).toContain('83.40%')
    fc.assert(
      fc.property(
        fc.shuffledSubarray(rest, { minLength: 49 }),
        (deck) => void expect(everything(deck)).toEqual(expected),
      ),
      { ...SEEDED, numRuns: 15 },
    )
  })

  test.each([
    ['cards', cardsGuide],
    ['craps', crapsGuide],
    ['casino-craps', casinoGuide],
  ])('%s: no concealed context holds the generator', (id, guide) => {
    forEveryStep(id, ({ after: { context } }) => {
      const [word] = context.generator ?? context.cup.generator
      expect(JSON.stringify(guide.conceal(context))).not.toContain(String(word))
    })
  })
})
