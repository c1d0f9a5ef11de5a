import { attempt } from '../../core/attempt'
import { analysisOf, oddsIn, type Odds } from '../../explorer/analysis'
import type { Subject } from '../../explorer/probe'
import type { Editing } from '../../games/editing'
import { findChart } from '../statechart/parse-text'
import { buildChart } from './build-chart'
import { differenceFrom, type Difference } from './difference'
import { readChart } from './read-chart'
import { explored } from './review'

/** A range that one of a chart's exact figures must lie in, ends included. */
interface OddsGoal {
  figure: keyof Odds
  least: number
  most: number
}

/** What a chart must do: play as one of some answers does, or have certain odds. A fault is told against the first answer. */
export type Goal = { answers: readonly string[] } | OddsGoal

/** Whether a chart meets a goal. If it does not, `words` say why, and `run` is where it first goes wrong. */
export interface Judgement {
  result: 'Solved' | 'Not yet' | 'Cannot tell'
  words: string
  run?: Difference
}

const SOLVED: Judgement = { result: 'Solved', words: '' }

/** A button that an answer never mentions has not been taught yet, so a chart may do as it likes with it. */
function against(editing: Editing, subject: Subject, answer: string): Judgement {
  const reference = buildChart(editing, readChart(editing, findChart(answer)))
  const { events } = reference.chart
  const { difference, doubt } = differenceFrom(editing, subject, {
    ...reference,
    events,
    wants: 'it should be',
  })
  if (difference) return { result: 'Not yet', words: difference.words, run: difference }
  if (!doubt) return SOLVED
  const words = `No run that was tried went wrong, but not every run could be tried. ${doubt}`
  return { result: 'Cannot tell', words }
}

function byOdds(odds: Odds, { figure, least, most }: OddsGoal): Judgement {
  // The goal is judged on the figure as the page shows it.
  const shown = Number(odds[figure].toFixed(4))
  if (shown >= least && shown <= most) return SOLVED
  const [name, text] =
    figure === 'chance'
      ? ['The chance of winning', (value: number): string => `${(100 * value).toFixed(2)}%`]
      : ['The return on $1', (value: number): string => `$${value.toFixed(4)}`]
  const words = `${name} is ${text(shown)}, but it should be from ${text(least)} to ${text(most)}.`
  return { result: 'Not yet', words }
}

/** Judges a chart's text by what a player of it could see, and never by how it is written. */
export function judge(editing: Editing, text: string, goal: Goal): Judgement {
  const judged = attempt((): Judgement => {
    const { subject, graph } = explored(editing, text)
    if ('figure' in goal) {
      const odds = oddsIn(analysisOf(editing, subject, graph))
      const words = odds.ok ? '' : `This chart has no exact odds. ${odds.problem}`
      return odds.ok ? byOdds(odds.value, goal) : { result: 'Cannot tell', words }
    }
    let first: Judgement | undefined
    for (const answer of goal.answers) {
      const verdict = against(editing, subject, answer)
      if (verdict.result !== 'Not yet') return verdict
      first ??= verdict
    }
    return first ?? SOLVED
  })
  return judged.ok ? judged.value : { result: 'Not yet', words: judged.problem }
}
