import { game as cards } from './cards'
import type { Game } from './game'

/** The module of a game in the list. The opening page's comes with the app; the others load on demand. */
export async function loadGame(id: string): Promise<Game> {
  return id === cards.id ? cards : (await import('./load-other')).loadOther(id)
}
