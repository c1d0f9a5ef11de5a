// A game on any chart but the one that its prose was written for. All that it says comes from the explorer.
import { h } from 'vue'
import type { AnyStateMachine } from 'xstate'
import type { Analysis } from '../explorer/analysis'
import { reportsIn, supervise } from '../explorer/supervise'
import { messageAfter } from '../explorer/tell'
import RuleTable from '../explorer/ui/RuleTable.vue'
import type { EditedParts, Game } from './game'

/** Why a control is off, where its guard may not be the standard one. */
export const ANY_GUARD = 'That guard does not pass now.'

const PARTS = import.meta.glob<EditedParts>('./*/ui/edited.ts', { import: 'edited' })
const ANALYSES = import.meta.glob<Analysis>('./*/analysis.build.ts', { import: 'analysis' })

function loaded<Part>(load: (() => Promise<Part>) | undefined, { name }: Game): Promise<Part> {
  return load?.() ?? Promise.reject(new Error(`${name} cannot be played on another chart`))
}

/** Copies a game so that it plays an edited chart, with words and odds from that chart's analysis. */
export async function editedGame(
  game: Game,
  chart: AnyStateMachine,
  analysis: Analysis,
): Promise<Game> {
  const { exploring, partsFor } = await loaded(PARTS[`./${game.id}/ui/edited.ts`], game)
  const { basics, ...parts } = partsFor(analysis)
  return {
    ...game,
    ...(parts as unknown as Partial<Game>),
    chart: supervise(exploring, chart, analysis.fixedParams),
    save: { ...game.save, isChanged: true },
    help: () => [h(RuleTable, { rules: analysis.rules }), h(basics)],
    reportsIn: (emitted) => reportsIn(exploring, emitted),
    messageAfter: (steps) => messageAfter(exploring, steps),
  }
}

/** A game whose own chart, in machines/, no longer has the rules that its prose describes. */
export async function changedGame(game: Game): Promise<Game> {
  const analysis = await loaded(ANALYSES[`./${game.id}/analysis.build.ts`], game)
  // A control's reason is that of its standard guards, and nothing says which of those are left.
  const controls: Game['controls'] = (context) =>
    game.controls(context).map((one) => ({ ...one, whyBlocked: ANY_GUARD }))
  return editedGame(
    { ...game, controls, tagline: 'How to play has this chart’s rules.' },
    game.chart,
    analysis,
  )
}
