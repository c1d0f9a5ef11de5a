import { crapsChart } from '../../../machines/craps'
import { memoize } from '../../core/memoize'
import { onDemand } from '../../ui/on-demand'
import { defineGame } from '../game'
import { analysis } from './analysis.build'
import { controls, questionFor } from './controls'
import { parseLink, replayQuery } from './link'
import { craps } from './listing'
import { STARTING_MONEY, type CrapsRound } from './rules'
import { crapsFormat } from './save'
import { reviewCrapsRound } from './stages'
import CrapsTable from './ui/CrapsTable.vue'
import { fieldWords } from './ui/field-words'
import { describeRound, highlight } from './ui/history'
import { setup } from './ui/setup'

const { solution } = analysis

/** Simplified craps, with one bet. */
export const game = defineGame({
  ...craps,
  chart: crapsChart,
  view: CrapsTable,
  coach: onDemand('The coach', () => import('./ui/CrapsCoach.vue')),
  controls,
  questionFor,
  fieldWords,
  conceal: (context) => ({ ...context, cup: 'hidden' }),
  loadLinkParser: async () => parseLink,
  replayQuery,
  highlight,
  help: onDemand('The help', () => import('./ui/CrapsHelp.vue')),
  setup,
  describeRound,
  // The history asks about every kept round after each move.
  loadReviewer: async () =>
    solution.ok
      ? memoize((round: CrapsRound) => reviewCrapsRound(solution.value, round))
      : undefined,
  save: crapsFormat,
  startingMoney: STARTING_MONEY,
  tagline: 'Roll a 7 or 11 at once, or your Point before either.',
  afresh: 'To start afresh, press Reset account between games.',
  loadSaveSchema: () => import('./save-schema'),
})
