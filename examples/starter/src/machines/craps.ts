// The rules of craps go here. README.md says what they are.
import { setup } from 'xstate'

/** What the table shows. Add whatever else your rules need. */
export interface CrapsContext {
  /** The two faces. */
  dice: number[]
  point: number | null
  /** Words for a win or a loss. */
  outcome: string
  message: string
  /** In dollars, for the bonus. While it is null, the table shows no account and no bet field. */
  money: number | null
}

/** What the buttons send. `bet` is for the bonus, and is NaN if the field holds no number. */
export type CrapsEvent = { type: 'dice.roll'; bet: number } | { type: 'game.new'; bet: number }

/** Craps. A button is on only while this chart would take its event. */
export const crapsMachine = setup({
  types: {
    context: {} as CrapsContext,
    events: {} as CrapsEvent,
    /** The rolls that the address says come next. */
    input: {} as { listed: number[][] },
  },
  guards: {},
  actions: {},
}).createMachine({
  id: 'craps',
  context: {
    dice: [1, 1],
    point: null,
    outcome: '',
    message: 'This game has no rules yet.',
    money: null,
  },
  initial: 'ready',
  states: {
    ready: {},
  },
})
