// For Stately's Sketch or editor, paste exported/craps.chart.js, which imports only XState.
// After a change here, `npm run machines:export` rewrites it.
import { assertEvent, assign, emit, setup } from 'xstate'
import { stakeOf } from '../src/core/bet'
import { shake, type DiceSetup } from '../src/core/dice'
import { DOLLAR } from '../src/core/money'
import { ok } from '../src/core/result'
import type { GameReport } from '../src/core/round'
import * as rules from '../src/games/craps/rules'

/** All that a player can do at the craps table. */
export type CrapsEvent =
  | { type: 'bet.edit'; text: string }
  | { type: 'dice.roll' }
  | { type: 'game.new' }
  | { type: 'account.reset' }

/**
 * Simplified craps. It rolls in an action and branches afterwards, so no guard foretells a roll.
 *
 * @example
 * const game = createActor(crapsChart, { input: { listed: [[2, 2]] } }).start()
 * game.send({ type: 'dice.roll' })
 * game.getSnapshot().context.point // 4
 */
export const crapsChart = setup({
  types: {
    context: {} as rules.CrapsGame,
    events: {} as CrapsEvent,
    input: {} as DiceSetup | undefined,
    emitted: {} as GameReport<rules.CrapsRound>,
    tags: {} as 'ended' | 'point-on' | 'game-over',
  },
  guards: {
    // The typed bet is whole dollars, within the money and the limit.
    isBetValid: ({ context }) => rules.typedBet(context).ok,
    // No game is open.
    isNothingStaked: ({ context }) => context.stake === 0,
    // The dice show 7.
    isSeven: ({ context }) => rules.totalShowing(context) === 7,
    // The dice show 11.
    isEleven: ({ context }) => rules.totalShowing(context) === 11,
    // The dice show one of its `totals`, such as [2, 3, 12].
    isTotal: ({ context }, { totals }: { totals: readonly number[] }) =>
      totals.includes(rules.totalShowing(context) ?? 0),
    // The dice show the Point.
    isPointMade: ({ context }) => rules.totalShowing(context) === context.point,
    // Less than $1 is left.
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
    // Opens a game with the typed bet. A stake that has a Point is forfeited, and any other returns.
    stakeBet: assign(({ context }) => {
      const { stake, betText } = stakeOf(context.betText)
      const money = rules.moneyToBet(context) - stake
      const forfeited = context.point === null ? 0 : context.stake
      const message = { code: 'staked', bet: ok(stake), forfeited } as const
      return { money, stake, betText, point: null, rolls: [], outcome: null, message }
    }),
    // Adds a roll to the game. What it means is decided afterwards.
    roll: assign(({ context }) => {
      const { dice, cup } = shake(context.cup)
      const rolls = [...context.rolls, dice]
      return { dice, cup, rolls, message: rules.plainMessage({ ...context, rolls }) }
    }),
    // Makes the total showing the Point.
    setPoint: assign({ point: ({ context }) => rules.totalShowing(context) }),
    // Pays by the pay table, or `pays` times the stake in all.
    payWin: assign(({ context }, params?: { pays?: number }) => {
      const outcome = rules.winOf(context, params?.pays)
      const money = context.money + outcome.payout
      return {
        outcome,
        money,
        stake: 0,
        message: rules.plainMessage({ ...context, outcome, money }),
      }
    }),
    // Clears the table. The stake left the account when the game began.
    takeStake: assign(({ context }) => {
      const outcome = { result: 'lost', stake: context.stake } as const
      return { outcome, stake: 0, message: rules.plainMessage({ ...context, outcome }) }
    }),
    // Says that the game is finished, and rolls nothing.
    promptNewGame: assign({ message: () => ({ code: 'start-new-game' }) }),
    // Puts every field back to its first value, but for the dice on show and those to come.
    resetAccount: assign(({ context }) => rules.resetAccount(context)),
    // Emits the finished round, for the history.
    reportRound: emit(({ context }) => ({ type: 'round.settled', round: rules.roundOf(context) })),
    // Emits that fresh money was taken, so that it is never counted as winnings.
    reportReset: emit({ type: 'money.reset' }),
  },
}).createMachine({
  id: 'craps',
  description: 'One bet: the first roll decides it, or sets a Point to make.',
  context: ({ input }) => rules.openGame(input),
  initial: 'before-roll',
  on: {
    'bet.edit': { actions: 'editBet' },
    'game.new': [
      {
        guard: 'isBetValid',
        description: 'The bet is whole dollars, within the money and the limit.',
        target: '.before-roll.come-out',
        actions: 'stakeBet',
      },
      { actions: 'refuseBet' },
    ],
    'account.reset': {
      guard: 'isNothingStaked',
      description: 'Nothing is staked.',
      target: '.before-roll.idle',
      actions: ['resetAccount', 'reportReset'],
    },
  },
  states: {
    'before-roll': {
      description: 'The next roll is a game’s first.',
      initial: 'idle',
      on: {
        'dice.roll': [
          {
            guard: 'isBetValid',
            description: 'The bet is within the money, counting any stake that returns.',
            target: 'first-roll',
            actions: ['stakeBet', 'roll'],
          },
          { actions: 'refuseBet' },
        ],
      },
      states: {
        idle: { description: 'Nothing is staked.' },
        'come-out': { description: 'A bet is staked, and can be changed until the first roll.' },
      },
    },
    'first-roll': {
      description: 'The first roll has landed.',
      always: [
        {
          guard: 'isSeven',
          description: 'A first roll of 7 is a Natural.',
          target: 'ended.won',
          actions: ['payWin', 'reportRound'],
        },
        {
          guard: 'isEleven',
          description: 'A first roll of 11 is a Natural.',
          target: 'ended.won',
          actions: ['payWin', 'reportRound'],
        },
        { target: 'point', actions: 'setPoint' },
      ],
    },
    point: {
      description: 'A Point is on, and the stake is fixed.',
      tags: ['point-on'],
      on: {
        'dice.roll': { target: 'later-roll', actions: 'roll' },
        'game.new': {
          guard: 'isBetValid',
          description: 'The next bet is good, so this stake is forfeited.',
          target: 'before-roll.come-out',
          actions: ['reportRound', 'stakeBet'],
        },
      },
    },
    'later-roll': {
      description: 'A roll for the Point has landed.',
      always: [
        {
          guard: 'isPointMade',
          description: 'The total is the Point.',
          target: 'ended.won',
          actions: ['payWin', 'reportRound'],
        },
        {
          guard: 'isSeven',
          description: 'With a Point on, a 7 loses.',
          target: 'losing',
          actions: ['takeStake', 'reportRound'],
        },
        {
          guard: 'isEleven',
          description: 'With a Point on, an 11 loses.',
          target: 'losing',
          actions: ['takeStake', 'reportRound'],
        },
        { target: 'point' },
      ],
    },
    losing: {
      description: 'The stake is gone. Is a dollar left?',
      always: [
        { guard: 'isOutOfMoney', description: 'Less than $1 is left.', target: 'ended.broke' },
        { target: 'ended.lost' },
      ],
    },
    ended: {
      description: 'The game is decided, and its dice stay on show.',
      tags: ['ended'],
      initial: 'won',
      on: {
        'dice.roll': { actions: 'promptNewGame' },
      },
      states: {
        won: { description: 'The game is won and paid.' },
        lost: { description: 'The game is lost, and money is left.' },
        broke: {
          description: 'The game is lost, and less than $1 is left.',
          tags: ['game-over'],
          on: {
            'game.new': {
              target: '#craps.before-roll.idle',
              actions: ['resetAccount', 'reportReset'],
            },
          },
        },
      },
    },
  },
})
