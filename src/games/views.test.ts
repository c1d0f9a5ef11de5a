// @vitest-environment happy-dom
import { mount } from '@vue/test-utils'
import { useSelector } from '@xstate/vue'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { h, nextTick } from 'vue'
import { createActor } from 'xstate'
import { cardsChart } from '../../machines/cards'
import { crapsChart } from '../../machines/craps'
import { bet, cards, forEveryStep, MODELS, rolls, SEEDED, start } from '../../test-support/play'
import { MODULES } from '../../test-support/tables'
import { FULL_DECK, without } from './cards/card'
import CardCoach from './cards/ui/CardCoach.vue'
import CardTable from './cards/ui/CardTable.vue'
import PlayingCard from './cards/ui/PlayingCard.vue'
import CrapsTable from './craps/ui/CrapsTable.vue'
import DicePanel from '../ui/DicePanel.vue'

const dealtFrom = (deck) =>
  start(cardsChart, { input: { stacks: [deck] } }).send(bet('10'), 'round.start')

/** A view on a running chart, as a table binds it. */
function show(view, actor) {
  const sent = []
  const send = (event) => (sent.push(event), actor.send(event))
  const page = {
    setup() {
      const snapshot = useSelector(actor, (now) => now)
      return () => h(view, { snapshot: snapshot.value, send })
    },
  }
  return { sent, view: mount(page) }
}

const nameOf = (view, element) =>
  element.getAttribute('aria-label') ??
  (element.closest('label') ?? view.element.querySelector(`[for="${element.id}"]`) ?? element)
    .textContent

describe('a view obeys the machine, and nothing else', () => {
  test.each(Object.entries(MODULES))(
    '%s: through random play, a control is on exactly when the chart can take its event',
    async (id, game) => {
      const seen = new Set()
      for (const presses of fc.sample(MODELS[id].events, { ...SEEDED, numRuns: 2 })) {
        const { actor, send } = start(game.chart)
        const { view } = show(game.view, actor)
        for (const event of presses.slice(0, 40)) {
          const snapshot = send(event)
          await nextTick()
          const shown = new Map(
            view
              .findAll('button, input')
              .map(({ element }) => [nameOf(view, element).split(',')[0], element]),
          )
          for (const { label, event } of game.controls(snapshot.context)) {
            const element = shown.get(label)
            if (!event || !element) continue
            const isOn = !element.disabled && element.getAttribute('aria-disabled') !== 'true'
            expect([label, isOn]).toEqual([label, snapshot.can(event)])
            seen.add(isOn)
          }
        }
      }
      expect(seen.size).toBe(2)
    },
  )

  test.each(Object.entries(MODULES))(
    '%s shows each listed control by its exact name, with its key',
    (_, game) => {
      const { actor, send } = start(game.chart)
      const snapshot = send()
      const { view } = show(game.view, actor)
      const shown = view
        .findAll('button, input')
        .map(({ element }) => [nameOf(view, element).split(',')[0], element.dataset.key])
      for (const { label, key } of game.controls(snapshot.context))
        expect(shown).toContainEqual([label, key])
    },
  )

  test('typing and presses go out as events', async () => {
    const { view, sent } = show(CardTable, start(cardsChart).actor)
    await view.get('#bet').setValue(' 2x')
    await view.get('#bet').trigger('keydown', { key: 'Enter', repeat: true })
    await view.get('#bet').trigger('keydown', { key: 'Enter' })
    expect(sent).toEqual([bet(' 2x'), { type: 'round.start' }])
  })

  test.each([
    [[], 'dice.roll'],
    [[4], 'dice.roll'],
    [[7], 'game.new'],
    [[4, 7], 'game.new'],
  ])('after %j, Enter in the craps field sends %s', async (totals, type) => {
    const { actor, send } = start(crapsChart, { input: { listed: rolls(...totals) } })
    send(...totals.map(() => 'dice.roll'))
    const { view, sent } = show(CrapsTable, actor)
    await view.get('#bet').trigger('keydown', { key: 'Enter' })
    expect(sent).toEqual([{ type }])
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
        .map((die) => [
          die.attributes('aria-label'),
          die.get('path').attributes('d').match(/M/g).length,
        ]),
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
        show(CardTable, createActor(cardsChart, { snapshot }).start()).view.html(),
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
