import { game as cards } from './cards'
import type { Game } from './game'
import { changedGames } from './standard.build'

const OTHERS = import.meta.glob<Game>(['./*/index.ts', '!./cards/*'], { import: 'game' })

/** A game in the list. The opening page's comes with the app, and the others are fetched. */
export async function loadGame(id: string): Promise<Game> {
  const game = (await OTHERS[`./${id}/index.ts`]?.()) ?? cards
  return changedGames.includes(game.id) ? (await import('./edited-game')).changedGame(game) : game
}
