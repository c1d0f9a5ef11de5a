import { h } from 'vue'
import type { AnyStateMachine } from 'xstate'
import { fail, ok, type Result } from '../../../core/result'
import { oddsIn } from '../../../explorer/analysis'
import { editedGame } from '../../../games/edited-game'
import type { Game } from '../../../games/game'
import type { Table } from '../../../table/open-table'
import { outlineOf } from '../../statechart/outline'
import { loadStandard, type Drawn } from '../../statechart/ui/diagrams'
import { buildChart } from '../build-chart'
import type { Review } from '../review'
import { unpackChart } from './chart-link'
import EditedBanner from './EditedBanner.vue'
import { editingOf } from './editable-games'
import { layOutEdited, review } from './workers'

/** An edited chart that is ready to play. */
export interface Edit {
  /** The same view, on another chart. */
  game: Game
  text: string
  review: Review
  draw(): Promise<Drawn>
}

function guardsByEvent(chart: AnyStateMachine): Map<string, string[]> {
  const guards = new Map<string, string[]>()
  for (const { event, guard } of outlineOf(chart).transitions)
    guards.set(event, [...(guards.get(event) ?? []), ...(guard ? [guard] : [])])
  return guards
}

/** Reads a link's `chart` parameter, as an edit of this game. */
export async function openEdit(game: Game, parameter: string | string[]): Promise<Result<Edit>> {
  const editing = editingOf(game.id)
  if (!editing) return fail('This table’s chart cannot be edited.')
  if (typeof parameter !== 'string') return fail('The link’s “chart” is given more than once.')
  const text = await unpackChart(parameter)
  if (!text.ok) return text
  const reviewed = await review(game.id, text.value)
  if (!reviewed.ok) return fail(`The link’s chart cannot be played. ${reviewed.problem}`)

  const { config, states, analysis } = reviewed.value
  const { chart } = buildChart(editing, config)

  /** It keeps the standard chart's guards and actions. */
  async function draw(): Promise<Drawn> {
    const [{ sources }, diagrams] = await Promise.all([loadStandard(game.id), layOutEdited(chart)])
    return { diagrams, sources: { ...sources, state: states } }
  }

  const { replayQuery, chapters } = game
  const [mine, usual] = [guardsByEvent(chart), guardsByEvent(game.chart)]
  const edited: Game = {
    ...(await editedGame(game, chart, analysis)),
    banner: ({ table }: { table: Table }) => h(EditedBanner, { table, odds: oddsIn(analysis) }),
    // A control's reason is that of its standard guards, and may be untrue of any other.
    controls: (context) =>
      game.controls(context).map((control) => {
        const type = control.event?.type ?? ''
        const isAsUsual = mine.get(type)?.every((guard) => usual.get(type)?.includes(guard))
        return isAsUsual && !mine.has('*')
          ? control
          : { ...control, whyBlocked: 'That guard does not pass now.' }
      }),
    chapters:
      chapters &&
      ((history) =>
        chapters(history).map((one) => ({ ...one, query: `${one.query}&chart=${parameter}` }))),
    replayQuery: replayQuery && ((round) => `${replayQuery(round)}&chart=${parameter}`),
  }
  return ok({ game: edited, text: text.value, review: reviewed.value, draw })
}
