// For Stately's Sketch or editor, paste exported/cards.chart.js, which imports only XState.
// After a change here, `npm run machines:export` rewrites it.
import { assertEvent, assign, emit, setup } from 'xstate'
import { stakeOf } from '../src/core/bet'
import { DOLLAR } from '../src/core/money'
import type { GameReport } from '../src/core/round'
import { isUnreplaced, type CardsRound, type Position } from '../src/games/cards/deal'
import * as rules from '../src/games/cards/rules'
import type { Winner } from '../src/games/cards/score'

/** All that a player can do at the card table. */
export type CardsEvent =
  | { type: 'bet.edit'; text: string }
  | { type: 'round.start' }
  | { type: 'card.replace'; position: Position }
  | { type: 'round.result' }
  | { type: 'game.new' }
  | { type: 'deck.option'; fresh: boolean }

/**
 * The three-card game. A control is enabled exactly when this chart can take its event.
 *
 * @example
 * const game = createActor(cardsChart).start()
 * game.send({ type: 'bet.edit', text: '10' })
 * game.send({ type: 'round.start' })
 * game.getSnapshot().can({ type: 'round.result' }) // true
 */
export const cardsChart = setup({
  types: {
    context: {} as rules.CardGame,
    events: {} as CardsEvent,
    input: {} as rules.CardsSetup | undefined,
    emitted: {} as GameReport<CardsRound>,
    tags: {} as 'game-over',
  },
  guards: {
    // The edit leaves something in the field.
    hasText: ({ event }) => {
      assertEvent(event, 'bet.edit')
      return event.text !== ''
    },
    // The field held something before this edit.
    hadText: ({ context }) => context.betText !== '',
    // The typed bet is whole dollars, within the money and the limit.
    isBetValid: ({ context }) => rules.typedBet(context).ok,
    isCardUnreplaced: ({ context, event }) => {
      assertEvent(event, 'card.replace')
      return isUnreplaced(context.deal?.moves ?? [], event.position)
    },
    // The player has $0.
    isOutOfMoney: ({ context }) => context.money < DOLLAR,
  },
  actions: {
    // Takes the text as typed, and clears any refusal.
    editBet: assign(({ context, event }) => {
      assertEvent(event, 'bet.edit')
      const betText = event.text
      return { betText, message: rules.plainMessage({ ...context, betText }) }
    }),
    // Says what is wrong with the typed bet.
    refuseBet: assign({ message: ({ context }) => rules.refusalMessage(context) }),
    // Fixes the stake and deals, after a shuffle if the deck might not last for its `replacements`: 2, the default, or 3.
    deal: assign(({ context }, params?: { replacements?: number }) => {
      const { stake, betText } = stakeOf(context.betText)
      const { deal, deck, stacks, generator, reshuffled } = rules.dealRound(
        context,
        params?.replacements,
      )
      const message = { code: 'dealt', reshuffled } as const
      return { stake, betText, deal, deck, stacks, generator, verdict: null, message }
    }),
    // Puts the top card at the event's `position`.
    replaceCard: assign(({ context, event }) => {
      assertEvent(event, 'card.replace')
      const { deal, deck } = rules.drawCard(context, event.position)
      return { deal, deck, message: rules.plainMessage({ ...context, deal }) }
    }),
    // Judges the hands and moves the money. Its `tie` is 'dealer', the default, 'player' or 'push'.
    settle: assign(({ context }, params?: { tie?: Winner }) => {
      const { verdict, money } = rules.showDown(context, params?.tie)
      return { verdict, money, message: rules.plainMessage({ ...context, verdict, money }) }
    }),
    // Puts every field back to its first value, but for the house option and the cards to come.
    newGame: assign(({ context }) => rules.newGame(context)),
    // Turns “Fresh deck each round” on or off.
    setDeckOption: assign(({ event }) => {
      assertEvent(event, 'deck.option')
      return { fresh: event.fresh }
    }),
    // Emits the finished round, for the history.
    reportRound: emit(({ context }) => ({ type: 'round.settled', round: rules.roundOf(context) })),
    // Emits that fresh money was taken, so that it is never counted as winnings.
    reportReset: emit({ type: 'money.reset' }),
  },
}).createMachine({
  id: 'cards',
  description: 'Three cards against the dealer, which the player may try to better.',
  context: ({ input }) => rules.openGame(input),
  initial: 'between-rounds',
  states: {
    'between-rounds': {
      description: 'No round is being played.',
      initial: 'open',
      on: {
        'game.new': { target: '.open', actions: ['newGame', 'reportReset'] },
        'deck.option': { actions: 'setDeckOption' },
      },
      states: {
        open: {
          description: 'The table is taking a bet.',
          initial: 'idle',
          on: {
            'bet.edit': [
              {
                guard: 'hasText',
                description: 'The edit leaves something in the field.',
                target: '.betting',
                actions: 'editBet',
              },
              {
                guard: 'hadText',
                description: 'The edit empties a field that held something.',
                target: '.idle',
                actions: 'editBet',
              },
            ],
            'round.start': [
              {
                guard: 'isBetValid',
                description: 'The bet is whole dollars, within the money and the limit.',
                target: '#cards.in-round',
                actions: 'deal',
              },
              { actions: 'refuseBet' },
            ],
          },
          states: {
            idle: { description: 'No bet is typed.' },
            betting: { description: 'Something is typed in the bet field.' },
            evaluated: { description: 'The result is shown, and money is left.' },
          },
        },
        'game-over': {
          description: 'The result is shown, and no money is left.',
          tags: ['game-over'],
        },
      },
    },
    'in-round': {
      description: 'A round is being played, and its stake is fixed.',
      initial: 'dealt',
      on: {
        'round.result': { target: 'settling', actions: ['settle', 'reportRound'] },
      },
      states: {
        dealt: {
          description: 'The cards are out, and none is replaced.',
          on: {
            'card.replace': {
              guard: 'isCardUnreplaced',
              description: 'Each card can be replaced only once.',
              target: 'replaced-once',
              actions: 'replaceCard',
            },
          },
        },
        'replaced-once': {
          description: 'One card is replaced.',
          on: {
            'card.replace': {
              guard: 'isCardUnreplaced',
              description: 'Each card can be replaced only once.',
              target: 'replaced-twice',
              actions: 'replaceCard',
            },
          },
        },
        'replaced-twice': { description: 'No replacement is left.' },
      },
    },
    settling: {
      description: 'The money has moved. Is any left?',
      always: [
        {
          guard: 'isOutOfMoney',
          description: 'The player has $0.',
          target: 'between-rounds.game-over',
        },
        { target: 'between-rounds.open.evaluated' },
      ],
    },
  },
})
