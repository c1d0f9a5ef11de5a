import { assign, emit, setup } from 'xstate'
import * as game from '../src/rules/craps/game'
import type { DiceSetup } from '../src/rules/dice'
import { DOLLAR } from '../src/rules/money'
import type { TableReport } from '../src/rules/round'

/** All that a player can do at the craps table. */
export type CrapsEvent =
  | { type: 'bet.edit'; text: string }
  | { type: 'dice.roll' }
  | { type: 'game.new' }
  | { type: 'account.reset' }

/** Simplified craps. It rolls in an action and branches afterwards, so no guard foretells a roll. */
export const crapsMachine = setup({
  types: {
    context: {} as game.CrapsGame,
    events: {} as CrapsEvent,
    input: {} as DiceSetup | undefined,
    emitted: {} as TableReport<game.CrapsRound>,
    tags: {} as 'ended',
  },
  guards: {
    isBetValid: ({ context }) => game.typedBet(context).ok,
    isNatural: ({ context }) => game.lastRoll(context) === 'win',
    isPointMade: ({ context }) => game.lastRoll(context) === 'win',
    isSevenOrEleven: ({ context }) => game.lastRoll(context) === 'lose',
    isOutOfMoney: ({ context }) => context.money < DOLLAR,
  },
  actions: {
    editBet: assign(({ context, event }) =>
      event.type === 'bet.edit' ? game.editBet(context, event.text) : {},
    ),
    refuseBet: assign(({ context }) => game.refuseBet(context)),
    stakeBet: assign(({ context }) => game.stakeBet(context)),
    roll: assign(({ context }) => game.roll(context)),
    setPoint: assign(({ context }) => game.setPoint(context)),
    payWin: assign(({ context }) => game.payWin(context)),
    takeStake: assign(({ context }) => game.takeStake(context)),
    promptNewGame: assign({ message: () => ({ code: 'start-new-game' }) }),
    resetAccount: assign(({ context }) => game.resetAccount(context)),
    reportRound: emit(({ context }) => ({ type: 'round.settled', round: game.roundOf(context) })),
    reportReset: emit({ type: 'money.reset' }),
  },
}).createMachine({
  id: 'craps',
  description: 'One bet: a Natural wins at once, and any other total is a Point to make.',
  context: ({ input }) => game.openGame(input),
  initial: 'idle',
  on: {
    'bet.edit': { actions: 'editBet' },
  },
  states: {
    idle: {
      description: 'Nothing is staked.',
      on: {
        'dice.roll': [
          {
            guard: 'isBetValid',
            description: 'The bet is whole dollars, within the money and the limit.',
            target: 'first-roll',
            actions: ['stakeBet', 'roll'],
          },
          { actions: 'refuseBet' },
        ],
        'game.new': [
          {
            guard: 'isBetValid',
            description: 'The bet is whole dollars, within the money and the limit.',
            target: 'come-out',
            actions: 'stakeBet',
          },
          { actions: 'refuseBet' },
        ],
        'account.reset': { actions: ['resetAccount', 'reportReset'] },
      },
    },
    'come-out': {
      description: 'A bet is staked, and can be changed until the first roll.',
      on: {
        'dice.roll': [
          {
            guard: 'isBetValid',
            description: 'The bet is within the money, counting the stake that returns.',
            target: 'first-roll',
            actions: ['stakeBet', 'roll'],
          },
          { actions: 'refuseBet' },
        ],
        'game.new': [
          {
            guard: 'isBetValid',
            description: 'The bet is within the money, counting the stake that returns.',
            actions: 'stakeBet',
          },
          { actions: 'refuseBet' },
        ],
      },
    },
    'first-roll': {
      description: 'The first roll has landed.',
      always: [
        {
          guard: 'isNatural',
          description: 'The total is 7 or 11.',
          target: 'won',
          actions: ['payWin', 'reportRound'],
        },
        { target: 'point', actions: 'setPoint' },
      ],
    },
    point: {
      description: 'A Point is on, and the stake is fixed.',
      on: {
        'dice.roll': { target: 'later-roll', actions: 'roll' },
        'game.new': [
          {
            guard: 'isBetValid',
            description: 'The next bet is good, so this stake is forfeited.',
            target: 'come-out',
            actions: ['reportRound', 'stakeBet'],
          },
          { actions: 'refuseBet' },
        ],
      },
    },
    'later-roll': {
      description: 'A roll for the Point has landed.',
      always: [
        {
          guard: 'isPointMade',
          description: 'The total is the Point.',
          target: 'won',
          actions: ['payWin', 'reportRound'],
        },
        {
          guard: 'isSevenOrEleven',
          description: 'The total is 7 or 11.',
          target: 'losing',
          actions: ['takeStake', 'reportRound'],
        },
        { target: 'point' },
      ],
    },
    losing: {
      description: 'The stake is gone. Is a dollar left?',
      always: [
        { guard: 'isOutOfMoney', description: 'Less than $1 is left.', target: 'broke' },
        { target: 'lost' },
      ],
    },
    won: {
      description: 'The game is won and paid.',
      tags: ['ended'],
      on: {
        'dice.roll': { actions: 'promptNewGame' },
        'game.new': [
          {
            guard: 'isBetValid',
            description: 'The bet is whole dollars, within the money and the limit.',
            target: 'come-out',
            actions: 'stakeBet',
          },
          { actions: 'refuseBet' },
        ],
        'account.reset': { target: 'idle', actions: ['resetAccount', 'reportReset'] },
      },
    },
    lost: {
      description: 'The game is lost, and money is left.',
      tags: ['ended'],
      on: {
        'dice.roll': { actions: 'promptNewGame' },
        'game.new': [
          {
            guard: 'isBetValid',
            description: 'The bet is whole dollars, within the money and the limit.',
            target: 'come-out',
            actions: 'stakeBet',
          },
          { actions: 'refuseBet' },
        ],
        'account.reset': { target: 'idle', actions: ['resetAccount', 'reportReset'] },
      },
    },
    broke: {
      description: 'The game is lost, and less than $1 is left.',
      tags: ['ended'],
      on: {
        'dice.roll': { actions: 'promptNewGame' },
        'game.new': { target: 'idle', actions: ['resetAccount', 'reportReset'] },
        'account.reset': { target: 'idle', actions: ['resetAccount', 'reportReset'] },
      },
    },
  },
})
