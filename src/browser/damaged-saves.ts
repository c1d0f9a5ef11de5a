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

/** Moves a damaged save out of the way, or throws. It returns a way to move it back. */
export function setAside(shelf: Shelf, text: string): () => void {
  const { key, store } = shelf
  const kept = damagedSaves(shelf)
  const aside = `${key}:damaged:${kept.length + 1}`
  // Each way, the room is freed first, in case storage is full.
  const moveBack = (): void => {
    store().removeItem(aside)
    store().setItem(key, text)
  }
  store().removeItem(key)
  try {
    if (!kept.includes(text)) store().setItem(aside, text)
  } catch (error) {
    moveBack()
    throw error
  }
  return moveBack
}

/** Sets a table's damaged save aside, and saves the game in hand in its place. False if it cannot. */
export function startAfresh(game: SavedGame): boolean {
  game.catchUp('followed')
  const trouble = game.trouble.value
  if (trouble?.kind !== 'damaged') return false
  try {
    setAside(game.shelf, trouble.text)
  } catch {
    return false
  }
  game.catchUp('followed')
  game.commit()
  return true
}
