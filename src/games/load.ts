import { game as cards } from './cards'
import type { Game } from './game'

const OTHERS = import.meta.glob<Game>(['./*/index.ts', '!./cards/*'], { import: 'game' })

/** A game in the list. The opening page's comes with the app, and the others are fetched. */
export async function loadGame(id: string): Promise<Game> {
  return (await OTHERS[`./${id}/index.ts`]?.()) ?? cards
}
