import type { SavedGame } from './saved-game'
import type { Shelf } from './shelf'

/** Every damaged save that a table has set aside, oldest first; none if storage is blocked. */
export function damagedSaves({ key, store }: Shelf): string[] {
  const texts: string[] = []
  try {
    for (let text; (text = store().getItem(`${key}:damaged:${texts.length + 1}`)) !== null;)
      texts.push(text)
  } catch {
    // The table has its own notice about storage.
  }
  return texts
}

/** Moves a damaged save out of the way, or throws. It frees the room first, in case storage is full. */
export function setAside(shelf: Shelf, text: string): void {
  const { key, store } = shelf
  const kept = damagedSaves(shelf)
  store().removeItem(key)
  try {
    if (!kept.includes(text)) store().setItem(`${key}:damaged:${kept.length + 1}`, text)
  } catch (error) {
    store().setItem(key, text)
    throw error
  }
}

/** Sets a table's damaged save aside, and saves the game in hand in its place. */
export function startAfresh(game: SavedGame): void {
  game.catchUp('followed')
  const trouble = game.trouble.value
  if (trouble?.kind !== 'damaged') return
  try {
    setAside(game.shelf, trouble.text)
  } catch {
    game.trouble.value = { ...trouble, cause: 'storage is too full to set it aside' }
    return
  }
  game.catchUp('followed')
  game.commit()
}
