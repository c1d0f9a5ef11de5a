import type { Extras, Game } from './game'

/** The parts of a game that a round can be played without. */
export async function loadExtras({ id, extras }: Pick<Game, 'id' | 'extras'>): Promise<Extras> {
  return extras ?? ((await import(`./${id}/ui/extras.ts`)) as { extras: Extras }).extras
}
