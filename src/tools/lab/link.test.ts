import { expect, test } from 'vitest'
import { parseQuery } from '../../core/address'
import { checkExperiment } from './experiment'
import { loadLabGames } from './games'
import { exampleOf, labQuery, parseLabLink } from './link'

const games = await loadLabGames()

test.each(games)('the lab’s $id example survives its address', (game) => {
  const form = exampleOf(game)
  expect(checkExperiment(parseLabLink(games, parseQuery(labQuery(game, form))).value)).toEqual({
    ...checkExperiment(form),
    ok: true,
  })
})
