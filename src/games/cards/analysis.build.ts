// A file named `.build.ts` is run when the app is built, and the app gets only the data that it exports.
import { analyseStandard } from '../../explorer/analysis'
import { editing } from './editing'

/** The rules and the odds of this game's chart, as it stands in machines/. */
export const analysis = analyseStandard(editing)
