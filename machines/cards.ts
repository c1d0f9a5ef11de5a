import { assign, emit, setup } from 'xstate'
import { parseBet } from '../src/rules/bet'
import { isReplaced, POSITIONS, type CardsRound, type Position } from '../src/rules/cards/deal'
import * as game from '../src/rules/cards/game'
import { DOLLAR } from '../src/rules/money'
import type { TableReport } from '../src/rules/round'

/** All that a player can do at the card table. */
export type CardsEvent =
  | { type: 'bet.edit'; text: string }
  | { type: 'round.start' }
  | { type: 'card.replace'; position: Position }
  | { type: 'round.result' }
  | { type: 'game.new' }
  | { type: 'deck.option'; fresh: boolean }

/** The three-card game. A control is enabled exactly when this machine can take its event. */
export const cardsMachine = setup({
  types: {
    context: {} as game.CardGame,
    events: {} as CardsEvent,
    input: {} as game.CardsSetup | undefined,
    emitted: {} as TableReport<CardsRound>,
  },
  guards: {
    hasText: ({ event }) => event.type === 'bet.edit' && event.text !== '',
    isBetValid: ({ context }) => parseBet(context.betText, context.money).ok,
    isCardUnreplaced: ({ context, event }) =>
      event.type === 'card.replace' &&
      POSITIONS.includes(event.position) &&
      !isReplaced(context.deal?.moves ?? [], event.position),
    isOutOfMoney: ({ context }) => context.money < DOLLAR,
  },
  actions: {
    editBet: assign(({ context, event }) =>
      event.type === 'bet.edit' ? game.editBet(context, event.text) : {},
    ),
    refuseBet: assign(({ context }) => game.refuseBet(context)),
    deal: assign(({ context }) => game.startRound(context)),
    replaceCard: assign(({ context, event }) =>
      event.type === 'card.replace' ? game.replaceCard(context, event.position) : {},
    ),
    settle: assign(({ context }) => game.settleRound(context)),
    newGame: assign(({ context }) => game.newGame(context)),
    setDeckOption: assign(({ event }) =>
      event.type === 'deck.option' ? { fresh: event.fresh } : {},
    ),
    reportRound: emit(({ context }) => ({ type: 'round.settled', round: game.roundOf(context) })),
    reportReset: emit({ type: 'money.reset' }),
  },
}).createMachine({
  id: 'cards',
  description: 'Three cards against the dealer, with up to two replacements.',
  context: ({ input }) => game.openGame(input),
  initial: 'idle',
  states: {
    idle: {
      description: 'No bet is typed.',
      on: {
        'bet.edit': {
          guard: 'hasText',
          description: 'The edit leaves something in the field.',
          target: 'betting',
          actions: 'editBet',
        },
        'round.start': { actions: 'refuseBet' },
        'game.new': { actions: ['newGame', 'reportReset'] },
        'deck.option': { actions: 'setDeckOption' },
      },
    },
    betting: {
      description: 'Something is typed in the bet field.',
      on: {
        'bet.edit': [
          {
            guard: 'hasText',
            description: 'The edit leaves something in the field.',
            actions: 'editBet',
          },
          { target: 'idle', actions: 'editBet' },
        ],
        'round.start': [
          {
            guard: 'isBetValid',
            description: 'The bet is whole dollars, within the money and the limit.',
            target: 'dealt',
            actions: 'deal',
          },
          { actions: 'refuseBet' },
        ],
        'game.new': { target: 'idle', actions: ['newGame', 'reportReset'] },
        'deck.option': { actions: 'setDeckOption' },
      },
    },
    dealt: {
      description: 'The cards are out, and none is replaced.',
      on: {
        'card.replace': {
          guard: 'isCardUnreplaced',
          description: 'Each card can be replaced only once.',
          target: 'replaced-once',
          actions: 'replaceCard',
        },
        'round.result': { target: 'settling', actions: ['settle', 'reportRound'] },
      },
    },
    'replaced-once': {
      description: 'One card is replaced, and one more may be.',
      on: {
        'card.replace': {
          guard: 'isCardUnreplaced',
          description: 'Each card can be replaced only once.',
          target: 'replaced-twice',
          actions: 'replaceCard',
        },
        'round.result': { target: 'settling', actions: ['settle', 'reportRound'] },
      },
    },
    'replaced-twice': {
      description: 'Both replacements are used.',
      on: {
        'round.result': { target: 'settling', actions: ['settle', 'reportRound'] },
      },
    },
    settling: {
      description: 'The money has moved. Is any left?',
      always: [
        { guard: 'isOutOfMoney', description: 'The player has $0.', target: 'game-over' },
        { target: 'evaluated' },
      ],
    },
    evaluated: {
      description: 'The result is shown, and money is left.',
      on: {
        'bet.edit': [
          {
            guard: 'hasText',
            description: 'The edit leaves something in the field.',
            target: 'betting',
            actions: 'editBet',
          },
          { target: 'idle', actions: 'editBet' },
        ],
        'round.start': [
          {
            guard: 'isBetValid',
            description: 'The bet is whole dollars, within the money and the limit.',
            target: 'dealt',
            actions: 'deal',
          },
          { actions: 'refuseBet' },
        ],
        'game.new': { target: 'idle', actions: ['newGame', 'reportReset'] },
        'deck.option': { actions: 'setDeckOption' },
      },
    },
    'game-over': {
      description: 'The result is shown, and no money is left.',
      on: {
        'game.new': { target: 'idle', actions: ['newGame', 'reportReset'] },
        'deck.option': { actions: 'setDeckOption' },
      },
    },
  },
})
