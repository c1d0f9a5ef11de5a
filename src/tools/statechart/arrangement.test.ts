import { expect, test } from 'vitest'
import { placeForTimeline, stageHeightIn } from './arrangement'

test.each([
  [560, 640, 'beside'],
  [560, 1400, 'beside'],
  [1000, 300, 'below'],
  [2000, 300, 'below'],
  [900, 700, 'after'],
])('at 1366 × 768, a diagram of %i × %i has its timeline %s', (width, height, place) => {
  expect(placeForTimeline({ width, height }, { width: 860, height: stageHeightIn(768) })).toBe(
    place,
  )
})
