import { expect, test } from 'vitest'
import { cards } from '../../test-support/play'
import { FULL_DECK } from './cards/card'
import { handLink, parseHandLink } from './cards/hand-link'
import { parseAddress, parseQuery } from '../core/address'
import { parseLink as parseCardsLink } from './cards/link'
import { replayQuery as cardsReplayQuery } from './cards/ui/history'
import { parseLink as parseCasinoLink } from './casino-craps/link'
import { parseLink as parseDiceLink, replayQuery as crapsReplayQuery } from './craps/link'

const cardsLink = (text) => parseCardsLink(parseQuery(text))
const diceLink = (text) => parseDiceLink(parseQuery(text))

test('letter case, spaces and other parameters do not matter', () => {
  const { value } = cardsLink('cards=ks, 10 h;tD&seen=AC&deck=Fresh&money=1,000&utm=1&utm=2')
  expect(value).toMatchObject({ stacks: [['KS', 'TH'], ['TD']], fresh: true, money: 100_000 })
  expect(value.deck).toEqual(FULL_DECK.filter((card) => card !== 'AC'))
  expect(diceLink('dice=22, 6 1&money=1.5').value).toMatchObject({
    listed: [
      [2, 2],
      [6, 1],
    ],
    money: 150,
  })
})

test('suits may be symbols, and a roll may have a dash', () => {
  expect(cardsLink('cards=K♠,10♥\ufe0f,2♢,A%E2%99%A3').value.stacks).toEqual([
    ['KS', 'TH', '2D', 'AC'],
  ])
  expect(diceLink('dice=6-1,2 - 2').value.listed.join(' ')).toBe('6,1 2,2')
})

test.each([
  ['cards=KS,1X', '“1X”'],
  ['cards=KS,ks', 'KS twice'],
  ['cards=KS;;2H', 'empty list'],
  ['cards=KS&seen=KS', 'twice in a deck'],
  [`seen=${FULL_DECK.slice(0, 45)}`, 'the most is 44'],
  [`cards=${'KS;'.repeat(1000)}KS`, 'over 1,000 rounds'],
  ['seed=', '“seed” is empty'],
  ['seed', '“seed” is empty'],
  ['seed=a&seed=b', 'more than once'],
  ['deck=stale', '“stale”'],
  ['money=0', 'from $1 to $1,000,000,000'],
  ['money=1000000001', 'from $1 to $1,000,000,000'],
  ['money=1.50', 'whole dollars'],
])('card link %# is refused with its cause', (text, cause) => {
  expect(cardsLink(text).problem).toContain(cause)
})

test.each([
  ['dice=17', '“17”'],
  ['dice=22,', '“”'],
  [`dice=${'11,'.repeat(1000)}11`, 'over 1,000 rolls'],
  ['money=0.99', '“0.99”'],
  ['money=1.505', '“1.505”'],
])('dice link %# is refused with its cause', (text, cause) => {
  expect(diceLink(text).problem).toContain(cause)
})

test('the limits themselves are allowed', () => {
  expect(cardsLink(`seen=${FULL_DECK.slice(0, 44)}&money=1000000000`).ok).toBe(true)
  expect(diceLink(`dice=${'11,'.repeat(999)}11`).value.listed).toHaveLength(1000)
})

test('a replay link holds what was shown, and the money and bet from before the round', () => {
  const round = {
    opening: cards('KS 2H 3D'),
    dealer: cards('QC AS 4H'),
    moves: [{ position: 2, card: 'TC' }],
    seen: ['9S'],
    stake: 1000,
    net: -1000,
    money: 9000,
  }
  expect(cardsReplayQuery(round)).toBe('cards=KS,2H,3D,QC,AS,4H,TC&seen=9S&money=100&bet=10')
  expect(
    crapsReplayQuery({
      rolls: [
        [3, 3],
        [2, 4],
      ],
      stake: 500,
      net: 250,
      money: 1000,
    }),
  ).toBe('dice=33,24&money=7.50&bet=5')
})

test('`bet` is typed at cards and craps, and on the Pass Line at the casino', () => {
  expect(cardsLink('bet=$ 100').value.typed).toBe('100')
  expect(diceLink('money=5000&bet=1,000').value.typed).toBe('1000')
  expect(parseCasinoLink({ bet: '7' }).value.pass).toBe(700)
})

test.each([
  ['bet=101', 'is “101”; a bet in this game is whole dollars, from $1 to $100'],
  ['money=20&bet=2.5', 'from $1 to $20'],
  ['money=5000000&bet=1000001', 'from $1 to $1,000,000'],
  ['bet=', '“bet” is empty'],
])('%s is refused with its cause', (text, cause) => {
  expect(cardsLink(text).problem).toContain(cause)
})

test('a hand’s link to the explorer holds all that its player knew', () => {
  const knowledge = {
    opening: cards('KS 4H 5D'),
    moves: [{ position: 3, card: '2C' }],
    seen: cards('KH KD'),
  }
  expect(handLink(knowledge)).toBe('#/lab?hand=KS,4H,5D&drawn=3:2C&seen=KH,KD')
  expect(parseHandLink(parseAddress(handLink(knowledge)).query).value).toEqual(knowledge)
  for (const [text, cause] of [
    ['hand=KS,4H', 'three cards'],
    ['hand=KS,4H,5D&drawn=1:2C,1:3C', '“1:3C”'],
    ['hand=KS,4H,5D&seen=4H', '4H twice'],
  ])
    expect(parseHandLink(parseQuery(text)).problem).toContain(cause)
})
