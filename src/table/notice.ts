import type { FoundSave } from './storage-events'

/** What has happened to the game, other than by this tab's own presses. */
export type Notice = 'resumed' | 'followed' | 'dropped' | 'overtaken' | 'imported'

/** What to tell the player when a stored save replaces the game in hand. */
export function noticeFor(
  { unsavedMoves, held, notice }: { unsavedMoves: number; held: unknown[]; notice: Notice | null },
  { isImport }: FoundSave,
  hasSavingFailed: boolean,
): Notice {
  if (isImport) return 'imported'
  if (unsavedMoves > 0 && hasSavingFailed) return 'overtaken'
  if (unsavedMoves + held.length > 0) return 'dropped'
  // Word of a loss stays until this tab's next move, however many more the other tab makes.
  return notice === 'dropped' || notice === 'overtaken' ? notice : 'followed'
}
