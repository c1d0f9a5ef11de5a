// Apart from load.ts, so that the first load does not carry the list of every other game's files.
import type { Game } from './game'

const OTHERS = import.meta.glob<Game>(['./*/index.ts', '!./cards/*'], { import: 'game' })

/** Any game but the one that comes with the app. */
export async function loadOther(id: string): Promise<Game> {
  const game = await OTHERS[`./${id}/index.ts`]?.()
  if (!game) throw new Error(`src/games/${id}/index.ts exports no game`)
  return game
}
