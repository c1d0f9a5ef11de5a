import { expect, test } from 'vitest'
import { parseAddress, parseQuery } from './address'

test.each([
  ['', ''],
  ['#/', ''],
  ['#/?seed=a', ''],
  ['#/craps', 'craps'],
  ['#craps', 'craps'],
  ['#/Casino-Craps/?seed=a', 'casino-craps'],
  ['#/craps??seed=a', 'craps'],
  ['#/lab#top?seed=a', 'lab'],
  ['#/cards/more', 'cards/more'],
])('“%s” names the page “%s”', (hash, page) => {
  expect(parseAddress(hash).page).toBe(page)
})

// What a seed deals depends on these, so none may ever change.
test.each([
  ['a+b%20c', 'a b c'],
  ['a%2Bb', 'a+b'],
  ['%E6%9C%88', '月'],
  ['a=b?c/d', 'a=b?c/d'],
  ['a#b', 'a'],
  ['100%+or%20so', '100% or%20so'],
  ['%FF', '%FF'],
])('the seed written “%s” is “%s”', (written, seed) => {
  expect(parseAddress(`#/cards?seed=${written}&money=5`).query.seed).toBe(seed)
})

test('a repeated name is a list, a bare one is empty, and none is special', () => {
  expect(Object.entries(parseQuery('a=1&a=2&a=3&b&constructor=c&__proto__=d'))).toEqual([
    ['a', ['1', '2', '3']],
    ['b', ''],
    ['constructor', 'c'],
    ['__proto__', 'd'],
  ])
})

test.each([
  ['SEED=Monday', { seed: 'Monday' }],
  ['seed%3Dmonday', { seed: 'monday' }],
  ['seed%3da%20b%26money%3D5', { seed: 'a b', money: '5' }],
  ['seed=a&amp;money=5', { seed: 'a', money: '5' }],
  ['+seed+=a', { seed: 'a' }],
  // These two have always meant this.
  ['seed=a%3Db%26c', { seed: 'a=b&c' }],
  ['SEED=b&seed=a', { seed: 'a' }],
])('“%s” is read as it was meant', (text, query) => {
  expect({ ...parseQuery(text) }).toEqual(query)
})
