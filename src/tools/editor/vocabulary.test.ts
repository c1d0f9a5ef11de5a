import { expect, test } from 'vitest'
import { editingOf } from './ui/editable-games'
import { GAMES } from '../../games'
import { sourcesOf } from '../../../scripts/chart-sources'

test.each(GAMES)('$id lists exactly the guards and actions that assert their event', ({ id }) => {
  const { guard, action } = sourcesOf(`machines/${id}.ts`)
  const asserting = Object.entries({ ...guard, ...action })
    .filter(([, { excerpts }]) => excerpts[0].code.includes('assertEvent'))
    .map(([name]) => name)
  expect(editingOf(id).eventReaders.toSorted()).toEqual(asserting.sort())
})
