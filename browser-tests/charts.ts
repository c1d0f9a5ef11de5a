import { cardsChart } from '../machines/cards'
import { crapsChart } from '../machines/craps'
import { standardText } from '../src/tools/editor/standard-text'

/** The card game's chart as the editor first shows it. */
export const CARDS = standardText(cardsChart)

/** The card game's chart, with its first replacement leading straight to `replaced-twice`. */
export const ONE_REPLACEMENT = CARDS.replace("target: 'replaced-once'", "target: 'replaced-twice'")

const FORGIVEN = `{
  guard: and(['isSeven', ({ context }) => context.lives > 0]),
  target: 'point',
  actions: assign({ lives: ({ context }) => context.lives - 1 }),
},`

/** Craps with a field of its own, which forgives one 7 in each game once a Point is on. */
export const ONE_LIFE = standardText(crapsChart)
  .replace("initial: 'before-roll',", '$&\n  context: { lives: 1 },')
  .replace("actions: 'setPoint'", "actions: ['setPoint', assign({ lives: 1 })]")
  .replace(/'later-roll': \{.*?always: \[/s, `$&\n${FORGIVEN.replace(/^/gm, '        ')}`)
