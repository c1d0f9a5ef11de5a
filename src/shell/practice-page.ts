import type { Component } from 'vue'
import type { Query } from '../core/address'
import { ok, type Result } from '../core/result'
import type { Game } from '../games/game'
import { loadExtras } from '../games/load-extras'
import type { PracticeSetup } from '../table/open-table'
import TablePage from '../table/ui/TablePage.vue'
import { openPanels } from '../ui/open-panels'
import ProblemPage from '../ui/ProblemPage.vue'

/** Reads a practice link. With `chart` in it, the game that it gives is the edited one. */
async function readPractice(
  standard: Game,
  query: Query,
): Promise<Result<{ game: Game; practice: PracticeSetup }>> {
  const { parseLink } = await loadExtras(standard)
  const link = parseLink(query)
  if (!link.ok) return link
  const practice = (): object => link.value
  if (query.chart === undefined) return ok({ game: standard, practice })
  const { openEdited } = await import('../tools/editor/ui/edited-game')
  const edited = await openEdited(standard, query.chart)
  return edited.ok ? ok({ game: edited.value, practice }) : edited
}

/** The page for a practice link, with its props: the table, or what is wrong with the link. */
export async function practicePage(
  game: Game,
  query: Query,
): Promise<[page: Component, props: object]> {
  const read = await readPractice(game, query)
  if ('strategy' in query) openPanels.strategy = true
  if (read.ok) return [TablePage, read.value]
  return [
    ProblemPage,
    { title: 'This practice link has a mistake', cause: read.problem, back: game.id },
  ]
}
