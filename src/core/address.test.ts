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
