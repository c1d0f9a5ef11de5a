// The card game's rules go here. README.md says what they are.
import { setup } from 'xstate'
import type { Card } from '../cards'

/** What the table shows. Add whatever else your rules need, such as the deck. */
export interface CardsContext {
  /** In dollars. */
  money: number
  message: string
  /** A place with no card is drawn face down. */
  player: Card[]
  dealer: Card[]
  showsDealer: boolean
}

/** What the buttons send. `bet` is NaN if the field holds no number, and `place` is 0, 1 or 2. */
export type CardsEvent =
  | { type: 'round.start'; bet: number }
  | { type: 'card.replace'; place: number }
  | { type: 'round.result' }

/** The card game. A button is on only while this chart would take its event. */
export const cardsMachine = setup({
  types: {
    context: {} as CardsContext,
    events: {} as CardsEvent,
    /** The cards that the address puts on top of the deck, as one list for each round. */
    input: {} as { listed: Card[][] },
  },
  guards: {},
  actions: {},
}).createMachine({
  id: 'cards',
  context: {
    money: 0,
    message: 'This game has no rules yet.',
    player: [],
    dealer: [],
    showsDealer: false,
  },
  initial: 'betting',
  states: {
    betting: {},
  },
})
