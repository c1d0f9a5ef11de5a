// @vitest-environment happy-dom
import { expect, test } from 'vitest'
import { cardsChart } from '../../machines/cards'
import { crapsChart } from '../../machines/craps'
import { bet, cards, GENERATOR, start } from '../../test-support/play'
import { stateOf } from '../core/nesting'
import { randomFrom } from '../core/random'
import { parseLink as parseCardsLink } from './cards/link'
import { withCardAt } from './cards/pick'
import { setup as cardSetup } from './cards/ui/setup'
import { parseLink as parseCrapsLink } from './craps/link'
import { setup as crapsSetup } from './craps/ui/setup'

test('each ready case at cards ends as its name says', () => {
  const ends = Object.entries(cardSetup.cases).map(([name, query]) => {
    const { send } = start(cardsChart, { input: parseCardsLink(query).value })
    send(bet(query.bet ?? '10'), 'round.start')
    if (name.includes('replacing')) send({ type: 'card.replace', position: 2 })
    const { value, context } = send('round.result')
    return `${name}: ${context.verdict.winner} ${context.verdict.rule} ${stateOf({ value })}`
  })
  expect(ends).toEqual([
    'Win by rule 1: player 1 evaluated',
    'Lose by rule 1: dealer 1 evaluated',
    'Win by rule 2: player 2 evaluated',
    'Lose by rule 2: dealer 2 evaluated',
    'A tie: rule 3: dealer 3 evaluated',
    'Win by replacing: player 1 evaluated',
    'Game over: dealer 1 game-over',
  ])
})

test('each ready case at craps ends as its name says, on its last roll', () => {
  const ends = Object.entries(crapsSetup.cases).map(([name, query]) => {
    const { value: input } = parseCrapsLink(query)
    const { value, context } = start(crapsChart, { input }).send(
      ...input.listed.map(() => 'dice.roll'),
    )
    expect(context.rolls).toEqual(input.listed)
    return `${name} ${stateOf({ value })} ${context.outcome.multiple ?? 0}`
  })
  expect(ends).toEqual([
    'Natural: 3× won 3',
    '1–4 rolls: 1.5× won 1.5',
    '5–8 rolls: 2× won 2',
    '9+ rolls: 5× won 5',
    'Lose to a 7 lost 0',
    'Lose to an 11 lost 0',
    'Game over broke 0',
  ])
})

test('picking a card leaves a list with no gap and no card twice', () => {
  const hand = cards('KS QH 2D')
  const pick = (place, card) => withCardAt(hand, place, card, randomFrom(GENERATOR))
  expect(pick(0, '2D')).toEqual(cards('2D QH KS'))
  expect(pick(2, undefined)).toEqual(['KS', 'QH'])
  expect(pick(1, undefined)).toEqual(['KS', expect.not.stringMatching(/KS|QH|2D/), '2D'])
  const longer = pick(5, 'QH')
  expect(longer).toMatchObject({ 0: 'KS', 2: '2D', 5: 'QH' })
  expect(new Set(longer).size).toBe(6)
})
