import type { Game } from './game'

/** Fetches a game in the list. It is apart from the list, which workers read and which has no views. */
export async function loadGame(id: string): Promise<Game> {
  return ((await import(`./${id}/index.ts`)) as { game: Game }).game
}
