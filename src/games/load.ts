import { game as cards } from './cards'
import type { Game } from './game'

// The opening page comes with the app, which saves a request. The others load on demand.
const OTHERS = import.meta.glob<Game>(['./*/index.ts', '!./cards/*'], { import: 'game' })

/** The module of a game in the list. */
export async function loadGame(id: string): Promise<Game> {
  const game = id === cards.id ? cards : await OTHERS[`./${id}/index.ts`]?.()
  if (!game) throw new Error(`src/games/${id}/index.ts exports no game`)
  return game
}
