import { GAMES } from '../../games'
import type { LabGame, Listing } from '../../games/listing'

/** A game's listing together with its part of the lab. */
export type LoadedGame = Listing & Omit<LabGame, 'plays'>

/** Every game, ready for the lab. The page and the worker each load their own. */
export function loadLabGames(): Promise<LoadedGame[]> {
  return Promise.all(
    GAMES.map(async (listing) => {
      const { lab } = (await import(`../../games/${listing.id}/lab.ts`)) as { lab: LabGame }
      return { ...listing, ...lab }
    }),
  )
}

/** The loaded game with this id. It throws if there is none, so check the id first. */
export function gameNamed(games: readonly LoadedGame[], id: string): LoadedGame {
  const game = games.find((one) => one.id === id)
  if (!game) throw new RangeError(`No game is named ${id}`)
  return game
}

/** Whether a game is played by strategies, under table rules. */
export function isCasino({ parameters }: Listing): boolean {
  return parameters.includes('strategy')
}
