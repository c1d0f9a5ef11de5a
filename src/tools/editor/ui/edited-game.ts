import { h } from 'vue'
import type { AnyStateMachine } from 'xstate'
import { fail, ok, type Result } from '../../../core/result'
import { oddsIn } from '../../../explorer/analysis'
import { ANY_GUARD, editedGame } from '../../../games/edited-game'
import type { Editing } from '../../../games/editing'
import type { Game } from '../../../games/game'
import type { Table } from '../../../table/open-table'
import { outlineOf } from '../../statechart/outline'
import { loadStandard, type Drawn } from '../../statechart/ui/diagrams'
import { buildChart } from '../build-chart'
import type { Playable, ChartReview } from '../review'
import { unpackChart } from './chart-link'
import EditedBanner from './EditedBanner.vue'
import { editingOf } from './editable-games'
import { heldClock, type HeldClock } from './held-clock'
import { layOutEdited, review } from './workers'

/** A game on an edited chart. */
export interface EditedGame {
  /** The game with its usual view, on the edited chart. */
  game: Game
  clock: HeldClock
  draw(): Promise<Drawn>
}

/** The edited game that a link holds. */
export interface Edit extends EditedGame {
  text: string
  review: ChartReview
}

function guardsByEvent(chart: AnyStateMachine): Map<string, string[]> {
  const guards = new Map<string, string[]>()
  for (const { event, guard } of outlineOf(chart).transitions)
    guards.set(event, [...(guards.get(event) ?? []), ...(guard ? [guard] : [])])
  return guards
}

/** Puts a chart that has been read and explored on its game's table. */
export async function gameOn(
  game: Game,
  editing: Editing,
  { config, states, analysis }: Playable,
): Promise<EditedGame> {
  const { chart } = buildChart(editing, config)
  const clock = heldClock()

  let drawn: Drawn | undefined

  /** Lays out the edited chart. The sources of its guards and actions are the standard chart's. */
  async function draw(): Promise<Drawn> {
    if (drawn) return drawn
    const [{ sources }, diagrams] = await Promise.all([loadStandard(game.id), layOutEdited(chart)])
    return (drawn = { diagrams, sources: { ...sources, state: states } })
  }

  const [mine, usual] = [guardsByEvent(chart), guardsByEvent(game.chart)]
  const edited: Game = {
    ...(await editedGame(game, chart, analysis)),
    actorOptions: { clock },
    // A control's reason is that of its standard guards, and may be untrue of any other.
    controls: (context) =>
      game.controls(context).map((control) => {
        const type = control.event?.type ?? ''
        const isAsUsual = mine.get(type)?.every((guard) => usual.get(type)?.includes(guard))
        return isAsUsual && !mine.has('*') ? control : { ...control, whyBlocked: ANY_GUARD }
      }),
  }
  return { game: edited, clock, draw }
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

  const edited = await gameOn(game, editing, reviewed.value)
  const [{ replayQuery, chapters }, { clock }] = [game, edited]
  const odds = oddsIn(reviewed.value.analysis)
  const linked: Game = {
    ...edited.game,
    banner: ({ table }: { table: Table }) => h(EditedBanner, { table, clock, odds }),
    chapters:
      chapters &&
      ((history) =>
        chapters(history).map((one) => ({ ...one, query: `${one.query}&chart=${parameter}` }))),
    replayQuery: replayQuery && ((round) => `${replayQuery(round)}&chart=${parameter}`),
  }
  return ok({ ...edited, game: linked, text: text.value, review: reviewed.value })
}
