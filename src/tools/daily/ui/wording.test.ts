import { expect, test } from 'vitest'
import { reviewCardsRound } from '../../../games/cards/review'
import { percent } from '../../../ui/figures'
import { AWAY, noteReplacement, openDay, roundSoFar } from '../rules'
import { lessonOf } from './wording'

const WAYS = ['', '1', '2', '3', '12', '13', '21', '23', '31', '32']

function play(date, index, moves) {
  const day = openDay(AWAY, date)
  const hand = { ...day, puzzles: day.puzzles.slice(index) }
  return roundSoFar([...moves].map(Number).reduce(noteReplacement, hand))
}

test('however a hand is played, its lesson gives each misplay, and the reason at the costliest', () => {
  const worse = new Set()
  for (let index = 0; index < 10; index++)
    for (const moves of WAYS) {
      const round = play('2026-11-03', index, moves)
      const lesson = lessonOf(round)
      const misplays = reviewCardsRound(round).steps.filter(({ made }) => !made.isBest)
      for (const { made, best } of misplays) {
        expect(lesson).toContain(`wins ${percent(made.chance)}`)
        expect(lesson).toContain(percent(best.chance))
      }
      if (misplays.length < 2) continue
      const [first, second] = misplays.map(({ made, best }) => made.chance / best.chance)
      const worst = misplays[second < first ? 1 : 0]
      worse.add(misplays.indexOf(worst))
      const reason = '(\\. The best move|, against [\\d.]+% for [\\w ]+\\. A special card)'
      expect(lesson).toMatch(new RegExp(`wins ${percent(worst.made.chance)}${reason}`))
    }
  expect(worse.size).toBe(2)
})
