import { fail, ok, type Result } from '../rules/result'
import { BACKUP_LIMIT, readBackup, writeBackup, type Backup, type Formats } from '../saves/backup'
import { writeSave } from '../saves/save'
import { setAside } from './damaged-saves'
import type { SavedGame } from './saved-game'

/** Every table's saved game, under its id. */
export type Games = ReadonlyMap<string, SavedGame>

function formatsOf(games: Games): Formats {
  return new Map([...games].map(([id, game]) => [id, game.table.format]))
}

/** The backup file for every table that has been played, or null if none has. */
export function exportGames(games: Games): string | null {
  const played = [...games].filter(([, game]) => game.save.revision > 0)
  const backup = new Map(played.map(([id, game]) => [id, game.save]))
  return backup.size ? writeBackup(formatsOf(games), backup) : null
}

/** JSON starts with an ASCII character, so a zero byte gives UTF-16 away even without a BOM. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be'
  return 'utf-8'
}

/** Reads and checks a chosen file, and changes nothing. */
export async function openBackup(games: Games, file: Blob): Promise<Result<Backup>> {
  if (file.size > BACKUP_LIMIT) return fail('The file is over the limit of 5 MB.')
  const buffer = await file.arrayBuffer().catch(() => null)
  if (!buffer) return fail('The file could not be read.')
  const bytes = new Uint8Array(buffer)
  return readBackup(formatsOf(games), new TextDecoder(encodingOf(bytes)).decode(bytes))
}

/** Writes a backup as the newest move at each of its tables, or at none of them. */
export function importGames(games: Games, backup: Backup): Result<null> {
  const targets = [...games].flatMap(([id, game]) => {
    const save = backup.get(id)
    game.catchUp('followed')
    return save ? [{ id, game, save }] : []
  })
  const newer = targets.find(({ game }) => game.trouble.value?.kind === 'newer')
  if (newer) return fail(`The saved “${newer.id}” game is from a newer version, so it is kept.`)

  const undo: (() => void)[] = []
  try {
    for (const { game, save } of targets) {
      const { shelf, trouble, table } = game
      if (trouble.value?.kind === 'damaged') undo.unshift(setAside(shelf, trouble.value.text))
      const old = shelf.read()
      shelf.write(writeSave(table.format, { ...save, revision: game.save.revision + 1 }))
      undo.unshift(() => shelf.write(old))
    }
  } catch {
    // Backwards, storage passes only through states that it has already held, so each step fits.
    for (const step of undo) step()
    return fail('The browser’s storage is blocked or full.')
  }
  for (const { game } of targets) game.catchUp('imported')
  return ok(null)
}
