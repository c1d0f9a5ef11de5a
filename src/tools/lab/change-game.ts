import { at } from '../../core/result'
import type { ExperimentForm } from './experiment'
import type { LoadedGame } from './games'
import { exampleOf } from './link'

/**
 * Carries the lab's form over to another game. The way of playing and the deck cannot carry over, so
 * they are the ones last chosen at that game, or else its example's.
 */
export function changeGame(form: ExperimentForm, game: LoadedGame): ExperimentForm {
  const examples = exampleOf(game).setups
  const setups = form.setups.map(({ play, deck, strategy, ...setup }, index) => {
    const earlier = { ...setup.earlier, [form.game]: { play, deck, strategy } }
    const chosen = earlier[game.id] ?? at(examples, index % examples.length)
    return { ...setup, play: chosen.play, deck: chosen.deck, strategy: chosen.strategy, earlier }
  })
  return { ...form, game: game.id, setups }
}
