import { expect, onTestFinished, test, vi } from 'vitest'
import { progressTeller } from './progress'

/** The first guess at the seconds left, from news given as [ms since the last, share gained]. */
function firstGuess(news, theoriesAt = 0) {
  let [time, progress] = [0, 0]
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => time)
  onTestFinished(() => clock.mockRestore())
  const guesses = []
  const tell = progressTeller(({ seconds }) => guesses.push(seconds))
  for (const [wait, gain] of news) {
    time += wait
    progress += gain
    tell({ progress, hasTheories: time >= theoriesAt, report: () => null })
  }
  return guesses.find((seconds) => seconds !== undefined)
}

const steady = (count, gain) => Array(count).fill([100, gain])

test('a steady pace gives the time left, once it has been watched for long enough', () => {
  expect(firstGuess(steady(12, 0.001))).toBeUndefined()
  expect(firstGuess(steady(13, 0.001))).toBeCloseTo(98.7)
})

test('a slow start, while the exact figures are worked out, is not taken for the pace', () => {
  expect(firstGuess([...steady(30, 0.0001), ...steady(20, 0.01)], 3000)).toBeCloseTo(8.77)
})

test('nor is a page that kept the workers waiting', () => {
  expect(firstGuess([[100, 0.001], [5000, 0.001], ...steady(20, 0.01)])).toBeLessThan(15)
})
