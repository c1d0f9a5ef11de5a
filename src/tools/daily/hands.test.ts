import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { advise } from '../../games/cards/odds'
import { handsOn, obviousMove } from './hands'

const DATES = Array.from(
  { length: 12 },
  (_, month) => `2027-${String(month + 1).padStart(2, '0')}-15`,
)

test('a date’s hands never change', () => {
  expect(handsOn('2026-11-03').map((cards) => cards.join(' '))).toEqual([
    'KH AC JS QC 5H TC TH 6C',
    'AC 8H 2C 7C 5H QC KD KS',
    '6D 3H 9H 7C QC 5C 2D 5D',
    '4H 2H 4D KD 3D 8C AH AS',
    '4S 7S JH 3H 5S AS 7C 2H',
    '5S 2H KC 4C JC 7D 7S 2S',
    '4C 7D 2S 7C 2H 9H AC 3S',
    '3H 6S 8H KS AH 5S QD 2C',
    'QS JC 7H 8H KD 5H 2S 4H',
    'JS 9H 3H 8D TD KC QC 9C',
  ])
  const year = createHash('sha256').update(JSON.stringify(DATES.map(handsOn)))
  expect(year.digest('hex').slice(0, 16)).toBe('aef9334db62b8b34')
})

test.each(DATES)('on %s the obvious move is wrong in six hands of the ten', (date) => {
  const isWrong = handsOn(date).map((cards) => {
    const opening = cards.slice(0, 3)
    const options = advise({ seen: [], opening, moves: [] })
    return !options.find(({ choice }) => choice === obviousMove(opening)).isBest
  })
  expect(isWrong.toSorted()).toEqual([...Array(4).fill(false), ...Array(6).fill(true)])
})
