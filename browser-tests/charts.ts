import { cardsChart } from '../machines/cards'
import { standardText } from '../src/tools/editor/standard-text'

/** The card game's chart as the editor first shows it. */
export const CARDS = standardText(cardsChart)

/** That chart with its first replacement leading straight to `replaced-twice`. */
export const ONE_REPLACEMENT = CARDS.replace("target: 'replaced-once'", "target: 'replaced-twice'")
