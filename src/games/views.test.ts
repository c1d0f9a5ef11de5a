// @vitest-environment happy-dom
import { mount } from '@vue/test-utils'
import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { cardsChart } from '../../machines/cards'
import { crapsChart } from '../../machines/craps'
import { bet, cards, forEveryStep, rolls, SEEDED, start } from '../../test-support/play'
import { MODULES } from '../../test-support/tables'
import { FULL_DECK, without } from './cards/card'
import CardCoach from './cards/ui/CardCoach.vue'
import CardTable from './cards/ui/CardTable.vue'
import PlayingCard from './cards/ui/PlayingCard.vue'
import CrapsTable from './craps/ui/CrapsTable.vue'
import DicePanel from '../ui/DicePanel.vue'

const dealtFrom = (deck) =>
  start(cardsChart, { input: { stacks: [deck] } }).send(bet('10'), 'round.start')

function show(view, snapshot) {
  const send = vi.fn()
  return { send, view: mount(view, { props: { snapshot, send } }) }
}

describe('a view obeys the machine, and nothing else', () => {
  test.each(Object.entries(MODULES))('%s enables exactly what `can` allows', (_, game) => {
    for (const answer of [true, false]) {
      const { view } = show(game.view, { ...start(game.chart).send(), can: () => answer })
      const flags = view
        .findAll('button:not([aria-expanded]), input:not([type=radio])')
        .map(({ element }) => element.disabled || element.getAttribute('aria-disabled') === 'true')
      expect(new Set(flags)).toEqual(new Set([!answer]))
    }
  })

  test.each(Object.entries(MODULES))(
    '%s shows each listed control by its exact name, with its key',
    (_, game) => {
      const snapshot = start(game.chart).send()
      const { view } = show(game.view, snapshot)
      const nameOf = (element) =>
        element.getAttribute('aria-label') ??
        (element.closest('label') ?? view.element.querySelector(`[for="${element.id}"]`) ?? element)
          .textContent
      const shown = view
        .findAll('button, input')
        .map(({ element }) => [nameOf(element).split(',')[0], element.dataset.key])
      for (const { label, key } of game.controls(snapshot.context))
        // At craps, N rests until the game has ended, so that it can never forfeit.
        expect(shown).toContainEqual([label, game.id === 'craps' && key === 'n' ? undefined : key])
    },
  )

  test('typing and presses go out as events', async () => {
    const { view, send } = show(CardTable, start(cardsChart).send())
    await view.get('#bet').setValue(' 2x')
    await view.get('#bet').trigger('keydown', { key: 'Enter', repeat: true })
    await view.get('#bet').trigger('keydown', { key: 'Enter' })
    expect(send.mock.calls.flat()).toEqual([bet(' 2x'), { type: 'round.start' }])
  })

  test.each([
    [[], 'dice.roll'],
    [[4], 'dice.roll'],
    [[7], 'game.new'],
    [[4, 7], 'game.new'],
  ])('after %j, Enter in the craps field sends %s', async (totals, type) => {
    const snapshot = start(crapsChart, { input: { listed: rolls(...totals) } }).send(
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
        MODULES.cards.conceal(snapshot.context),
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

  test.each(Object.entries(MODULES))('%s: no concealed context holds the generator', (id, game) => {
    forEveryStep(id, ({ after: { context } }) => {
      const [word] = context.generator ?? context.cup.generator
      expect(JSON.stringify(game.conceal(context))).not.toContain(String(word))
    })
  })
})
