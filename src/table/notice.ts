import type { AdoptedSave } from '../../machines/saving'

/** What has happened to the game, other than by this tab's own presses. */
export type Notice = 'resumed' | 'followed' | 'dropped' | 'overtaken' | 'imported'

/** Whether another tab's save costs this tab a move that it made, or a press that it was holding back. */
export function isLoss(
  { held }: { held: unknown[] },
  { isImport, lostMoves }: AdoptedSave,
): boolean {
  return !isImport && lostMoves + held.length > 0
}

/** What to tell the player when a stored save replaces the game in hand. */
export function noticeFor(
  table: { held: unknown[]; notice: Notice | null },
  adopted: AdoptedSave,
): Notice {
  if (adopted.isImport) return 'imported'
  if (adopted.lostMoves > 0 && adopted.hasSavingFailed) return 'overtaken'
  if (isLoss(table, adopted)) return 'dropped'
  // Word of a loss stays until this tab's next move, however many more the other tab makes.
  return table.notice === 'dropped' || table.notice === 'overtaken' ? table.notice : 'followed'
}
