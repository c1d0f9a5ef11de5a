import { at } from '../../core/result'
import type { ExperimentForm } from './experiment'
import type { LoadedGame } from './games'
import { exampleOf } from './link'

/**
 * The same form at another game. Only a way of playing and a deck cannot carry over: they are the
 * ones last chosen at that game, or else its example's.
 */
export function changeGame(form: ExperimentForm, game: LoadedGame): ExperimentForm {
  const examples = exampleOf(game).setups
  const setups = form.setups.map((setup, index) => {
    const earlier = { ...setup.earlier, [form.game]: { play: setup.play, deck: setup.deck } }
    const { play, deck } = earlier[game.id] ?? at(examples, index % examples.length)
    return { ...setup, play, deck, earlier }
  })
  return { ...form, game: game.id, setups }
}
