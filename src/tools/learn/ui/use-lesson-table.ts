import { onUnmounted, shallowRef, watch, type Ref } from 'vue'
import { inputFor } from '../../../explorer/probe'
import type { Editing } from '../../../games/editing'
import type { Game } from '../../../games/game'
import { openTable, type Table } from '../../../table/open-table'
import { tablesOf } from '../../../table/tables'
import { useVisit } from '../../../ui/visit'
import type { Difference } from '../../editor/difference'
import { gameOn, type EditedGame } from '../../editor/ui/edited-game'
import type { Following } from '../../editor/ui/use-playable'
import { useRun, type RunPlayer } from '../../editor/ui/use-run'

/** A practice table on a lesson's chart. `id` is new for each table, since its views cannot change to another. */
interface Seated extends EditedGame {
  id: number
  table: Table
}

/** A lesson's table, which plays the latest text that could be played. */
export interface LessonTable {
  seated: Readonly<Ref<Seated | undefined>>
  /** The latest table whose diagram has been laid out, so that the diagram does not blink at each edit. */
  drawn: Readonly<Ref<Seated | undefined>>
  progress: RunPlayer['progress']
  /** Starts afresh on random cards or dice, or plays a run on its own. */
  restart(run?: Difference): Promise<void>
}

/** Opens a table whenever the rules in the editor change. A change of layout or of a comment leaves the game running. */
export function useLessonTable(game: Game, editing: Editing, { latest }: Following): LessonTable {
  const seated = shallowRef<Seated>()
  const drawn = shallowRef<Seated>()
  const { progress, play } = useRun()
  const { listed } = useVisit().once(tablesOf)
  let rules = ''
  let loading: Promise<EditedGame> | undefined

  function sit(edited: EditedGame, run?: Difference): void {
    const input = run ? (inputFor(editing, run.link) as object) : {}
    seated.value?.table.close()
    const table = listed(openTable(edited.game, { input }))
    const now = (seated.value = { ...edited, table, id: (seated.value?.id ?? 0) + 1 })
    const show = (): unknown => seated.value === now && (drawn.value = now)
    void edited.draw().then(show, show)
    if (run) play(table, edited.clock, run.presses)
  }

  /** A run that is asked for while the latest chart is still loading waits for that chart. */
  async function restart(run?: Difference): Promise<void> {
    const awaited = loading
    const edited = await awaited
    if (edited && awaited === loading) sit(edited, run)
  }

  watch(latest, (playable) => {
    const now = playable?.ok && JSON.stringify(playable.value.config)
    if (!now || now === rules) return
    rules = now
    loading = gameOn(game, editing, playable.value)
    return restart()
  })
  onUnmounted(() => {
    loading = undefined
    seated.value?.table.close()
  })
  return { seated, drawn, progress, restart }
}
