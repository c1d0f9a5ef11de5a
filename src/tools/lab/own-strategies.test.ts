import { expect, test } from 'vitest'
import { passedOver, withEdits, withSaved } from './own-strategies'

const betting = (id, bet) => ({
  id,
  initial: 'a',
  states: [{ name: 'a', meta: { bets: [{ bet, units: 1 }] } }],
})
const [OLD, NEW, FRIENDS, OTHER] = [
  betting('mine', 'pass'),
  betting('mine', 'field'),
  betting('mine', 'horn'),
  betting('other', 'two'),
]
const formWith = (...strategies) => ({
  setups: [{ play: 'mine' }, { play: 'pass' }, { play: 'mine' }],
  strategies,
})

test('a form holds one copy of each strategy that it names, and a link’s comes first', () => {
  expect(withSaved(formWith(), [OTHER, OLD]).strategies).toEqual([OLD])
  expect(withSaved(formWith(FRIENDS), [OTHER, OLD]).strategies).toEqual([FRIENDS])
})

test('a strategy that has been saved since takes the place of the form’s copy', () => {
  expect(withEdits(formWith(OLD), [OLD], [NEW]).strategies).toEqual([NEW])
  expect(withEdits(formWith(FRIENDS), [], [NEW]).strategies).toEqual([NEW])
})

test('a link’s strategy outlasts other saves, and the saved one of its name is pointed out', () => {
  const form = withEdits(formWith(FRIENDS), [OLD], [structuredClone(OLD), OTHER])
  expect(form.strategies).toEqual([FRIENDS])
  expect(passedOver(form, [OLD, OTHER])).toEqual([OLD])
  expect(passedOver(formWith(OLD), [structuredClone(OLD)])).toEqual([])
})
