import type { Query } from '../core/address'
import { ok, type Result } from '../core/result'
import type { Game } from '../games/game'
import { randomGenerator, type PracticeSetup } from '../table/open-table'

/** Reads a practice link. With `chart` in it, the game that it gives is the edited one. */
export async function readPractice(
  standard: Game,
  query: Query,
): Promise<Result<{ game: Game; practice: PracticeSetup }>> {
  const { parseLink } = await standard.loadExtras()
  const link = parseLink(query, randomGenerator())
  if (!link.ok) return link
  const practice: PracticeSetup = (unseeded) => {
    const again = parseLink(query, unseeded)
    return again.ok ? again.value : link.value
  }
  if (query.chart === undefined) return ok({ game: standard, practice })
  const { openEdited } = await import('../editor/ui/edited-game')
  const edited = await openEdited(standard, query.chart)
  return edited.ok ? ok({ game: edited.value, practice }) : edited
}
