// A file named `.build.ts` is run when the app is built, and the app gets only the data that it exports.
import { oddsIn, type Analysis } from '../explorer/analysis'
import { analysis as cards } from './cards/analysis.build'
import { analysis as casinoCraps } from './casino-craps/analysis.build'
import { analysis as craps } from './craps/analysis.build'

const ANALYSES: [string, Analysis][] = Object.entries({ cards, craps, 'casino-craps': casinoCraps })

/** The ids of the games whose chart in machines/ has been changed, so that their own prose may not be true. */
export const changedGames = ANALYSES.filter(([, { fitsProse }]) => !fitsProse).map(([id]) => id)

/** The odds of each game's chart in machines/, by the game's id. */
export const standardOdds = Object.fromEntries(
  ANALYSES.map(([id, analysis]) => [id, oddsIn(analysis)]),
)
