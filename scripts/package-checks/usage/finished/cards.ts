// A finished chart for examples/starter, to be copied over its src/machines/cards.ts.
import { assertEvent, assign, setup } from 'xstate'
import { DECK, type Card } from '../cards'

/** What the buttons send. */
export type CardsEvent =
  | { type: 'round.start'; bet: number }
  | { type: 'card.replace'; place: number }
  | { type: 'round.result' }

function shuffledUnder(top: Card[] = []): Card[] {
  const [deck, rest] = [[...top], DECK.filter((card) => !top.includes(card))]
  while (rest.length) deck.push(...rest.splice(Math.floor(Math.random() * rest.length), 1))
  return deck
}

/** A special card outweighs any remainder. */
function scoreOf(hand: Card[]): number {
  const pips = hand.map((card) => 'A23456789T'.indexOf(card.charAt(0)) + 1)
  return 10 * pips.filter((one) => one === 0).length + (pips.reduce((sum, one) => sum + one) % 10)
}

const NONE: Card[] = []

/** The card game. */
export const cardsMachine = setup({
  types: {
    context: {} as {
      money: number
      message: string
      player: Card[]
      dealer: Card[]
      showsDealer: boolean
      deck: Card[]
      listed: Card[][]
      bet: number
      replaced: number[]
    },
    events: {} as CardsEvent,
    input: {} as { listed: Card[][] },
  },
  actions: {
    deal: assign(({ context: { listed }, event }) => {
      assertEvent(event, 'round.start')
      const deck = shuffledUnder(listed[0])
      const [player, dealer] = [deck.splice(0, 3), deck.splice(0, 3)]
      return {
        deck,
        player,
        dealer,
        bet: event.bet,
        listed: listed.slice(1),
        replaced: [],
        showsDealer: false,
        message: '',
      }
    }),
    replace: assign(({ context: { player, deck, replaced }, event }) => {
      assertEvent(event, 'card.replace')
      return {
        player: player.with(event.place, deck[0] ?? ''),
        deck: deck.slice(1),
        replaced: [...replaced, event.place],
      }
    }),
    settle: assign(({ context: { player, dealer, money, bet } }) =>
      scoreOf(player) > scoreOf(dealer)
        ? { showsDealer: true, money: money + bet, message: 'You win.' }
        : { showsDealer: true, money: money - bet, message: 'You lose.' },
    ),
  },
}).createMachine({
  context: ({ input: { listed } }) => ({
    money: 100,
    message: 'Place a bet.',
    player: NONE,
    dealer: NONE,
    showsDealer: false,
    deck: NONE,
    listed,
    bet: 0,
    replaced: [],
  }),
  initial: 'betting',
  states: {
    betting: {
      always: { guard: ({ context }) => context.money === 0, target: 'broke' },
      on: {
        'round.start': {
          guard: ({ context, event }) =>
            Number.isInteger(event.bet) && event.bet > 0 && event.bet <= context.money,
          target: 'playing',
          actions: 'deal',
        },
      },
    },
    playing: {
      on: {
        'card.replace': {
          guard: ({ context: { replaced }, event }) =>
            replaced.length < 2 && !replaced.includes(event.place),
          actions: 'replace',
        },
        'round.result': { target: 'betting', actions: 'settle' },
      },
    },
    broke: { entry: assign({ message: 'Game over.' }) },
  },
})
