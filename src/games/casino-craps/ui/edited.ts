import { h } from 'vue'
import type { EditedParts } from '../../game'
import type { CasinoSolution } from '../editing'
import { exploring } from '../exploring'
import type { CasinoRound } from '../rules'
import CasinoTable from './CasinoTable.vue'
import CoachOff from './CoachOff.vue'
import { describeRound } from './history'
import OtherBetsHelp from './OtherBetsHelp.vue'
import { setup } from './setup'

const CALLED =
  'The rules above settle Pass, Don’t Pass, their odds and Fire. Every other bet goes by the dice. All prices are the standard table’s, so under these rules they may be more or less than fair.'

/** The casino's parts for an edited chart. */
export const edited: EditedParts<CasinoSolution, CasinoRound> = {
  exploring,
  partsFor: ({ solution, fitsProse }) => ({
    view: (props, { slots }) =>
      h(
        CasinoTable,
        { ...props, edited: { barsTwelve: solution.ok && solution.value.barsTwelve } },
        slots,
      ),
    coach: () => h(CoachOff),
    basics: () => [h('p', CALLED), h(OtherBetsHelp)],
    // The ready cases are named for what the usual calls make of them.
    setup: fitsProse ? setup : { ...setup, cases: {} },
    describeRound,
    loadReviewer: async () => undefined,
  }),
}
