import { shallowRef, type ShallowRef } from 'vue'
import type { AnyStateMachine } from 'xstate'
import { fail, ok, type Result } from '../../../core/result'
import type { Extras, Game } from '../../../games/game'
import { loadExtras } from '../../../games/load-extras'
import { buildChart, tryStep } from '../build-chart'
import { unpackChart } from './chart-link'
import CoachOff from './CoachOff.vue'
import EditedBanner from './EditedBanner.vue'
import { editingOf } from './editings'
import { EDITS } from './session'
import { layOutEdited, review } from './workers'

/** The search cannot try everything, so in play an event that fails is turned down and explained. */
function withSafetyNet(chart: AnyStateMachine, problem: ShallowRef<string>): AnyStateMachine {
  const { transition } = chart
  chart.transition = (snapshot, event, scope) => {
    // The trial runs on a copy of the machine that has no net.
    const trial = snapshot.can(event) ? tryStep(chart.provide({}), { snapshot, event }) : ok(null)
    problem.value = trial.ok ? '' : trial.problem
    return trial.ok ? transition(snapshot, event, scope) : snapshot
  }
  return chart
}

/** A game as a link's `chart` parameter changes it: the same view, on another chart and with no coach. */
export async function openEdited(game: Game, parameter: string | string[]): Promise<Result<Game>> {
  const editing = editingOf(game.id)
  if (!editing) return fail('This table’s chart cannot be edited.')
  if (typeof parameter !== 'string') return fail('The link’s “chart” is given more than once.')
  const text = await unpackChart(parameter)
  if (!text.ok) return text
  const reviewed = await review(game.id, text.value)
  if (!reviewed.ok) return fail(`The link’s chart cannot be played. ${reviewed.problem}`)

  const problem = shallowRef('')
  const chart = withSafetyNet(buildChart(editing, reviewed.value.config), problem)
  EDITS.set(chart, {
    text: text.value,
    review: reviewed.value,
    problem,
    layOut: () => layOutEdited(chart),
  })
  const { replayQuery, chapters, ...standard } = await loadExtras(game)
  const extras: Extras = {
    ...standard,
    coach: CoachOff as unknown as Extras['coach'],
    review: undefined,
    chapters:
      chapters &&
      ((history) =>
        chapters(history).map((one) => ({ ...one, query: `${one.query}&chart=${parameter}` }))),
    replayQuery: replayQuery && ((round) => `${replayQuery(round)}&chart=${parameter}`),
  }
  return ok({ ...game, chart, banner: EditedBanner, extras })
}
