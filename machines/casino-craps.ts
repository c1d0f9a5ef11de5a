// For Stately's Sketch or editor, paste exported/casino-craps.chart.js, which imports only XState.
// After a change here, `npm run machines:export` rewrites it.
import { assertEvent, assign, emit, setup } from 'xstate'
import { shake, totalOf } from '../src/core/dice'
import type { Cents } from '../src/core/money'
import type { GameReport } from '../src/core/round'
import type { Call } from '../src/games/casino-craps/calls'
import { costOf, whyClosed, type Opening } from '../src/games/casino-craps/layout'
import * as moves from '../src/games/casino-craps/moves'
import * as rules from '../src/games/casino-craps/rules'
import { isSpotId, type SpotId } from '../src/games/casino-craps/spots'
import { isTableRules, type TableRules } from '../src/games/casino-craps/table-rules'

/** All that a player can do at the casino table. `chip` is any whole dollars. A press on a closed spot is `spot.explain`. */
export type CasinoEvent =
  | { type: 'chip.place'; spot: SpotId; chip: Cents }
  | { type: 'spot.explain'; spot: SpotId }
  | { type: 'bet.remove'; spot: SpotId }
  | { type: 'bet.reduce'; spot: SpotId; amount: Cents }
  | { type: 'bet.turn'; spot: SpotId; isOn: boolean }
  | moves.Raise
  | { type: 'chip.undo' }
  | { type: 'bets.clear' }
  | { type: 'bets.repeat' }
  | { type: 'dice.roll' }
  | { type: 'account.reset' }
  | { type: 'rules.set'; rules: TableRules }

const RAISES = ['odds.full', 'winners.press', 'numbers.place'] as const

/**
 * Casino craps. A spot is open exactly when this chart can take a chip for it.
 *
 * @example
 * const game = createActor(casinoCrapsChart, { input: { listed: [[3, 4]] } }).start()
 * game.send({ type: 'chip.place', spot: 'pass', chip: 500 })
 * game.send({ type: 'dice.roll' })
 * formatMoney(game.getSnapshot().context.money) // '$1,005'
 */
export const casinoCrapsChart = setup({
  types: {
    context: {} as rules.CasinoGame,
    events: {} as CasinoEvent,
    input: {} as rules.CasinoSetup | undefined,
    emitted: {} as GameReport<rules.CasinoRound>,
    tags: {} as 'point-on' | 'game-over',
  },
  guards: {
    // The spot is open, and the chip is within its limit and the money.
    isChipAccepted: ({ context, event }) => {
      assertEvent(event, 'chip.place')
      const { spot, chip } = event
      return moves.isOpenTo(context, spot, chip) && !moves.chipRefusal(context, spot, chip)
    },
    isSpotOpen: ({ context, event }) => {
      assertEvent(event, 'chip.place')
      return moves.isOpenTo(context, event.spot, event.chip)
    },
    // The spot takes no chips now.
    isSpotClosed: ({ context, event }) => {
      assertEvent(event, 'spot.explain')
      return isSpotId(event.spot) && whyClosed(rules.tableOf(context), event.spot) !== null
    },
    isBetRemovable: ({ context, event }) => {
      assertEvent(event, 'bet.remove')
      return moves.mayRemove(context, event.spot)
    },
    isBetReducible: ({ context, event }) => {
      assertEvent(event, 'bet.reduce')
      return moves.mayReduce(context, event.spot, event.amount)
    },
    isBetTurnable: ({ context, event }) => {
      assertEvent(event, 'bet.turn')
      return moves.mayTurn(context, event.spot, event.isOn)
    },
    // The short cut would raise some bet, and the money covers it.
    isRaiseCovered: ({ context, event }) => {
      assertEvent(event, RAISES)
      const cost = costOf(context, moves.planFor(context, event))
      return cost > 0 && cost <= context.money
    },
    // The short cut would raise some bet.
    hasBetToRaise: ({ context, event }) => {
      assertEvent(event, RAISES)
      return moves.planFor(context, event).length > 0
    },
    // Nothing is staked, and the event holds a whole set of rules.
    mayChangeRules: ({ context, event }) => {
      assertEvent(event, 'rules.set')
      return context.bets.length === 0 && isTableRules(event.rules)
    },
    // Some bet on the table may be taken down.
    hasRemovableBet: ({ context }) =>
      context.bets.some(({ spot }) => moves.mayRemove(context, spot)),
    // The bets have been changed since the last roll.
    hasMoveToUndo: ({ context }) => context.undo.length > 0,
    // There are bets to repeat, and the money covers them.
    isRepeatCovered: ({ context }) =>
      context.earlier.length > 0 && moves.repeatCost(context) <= context.money,
    // There has been a roll to repeat.
    hasEarlierBets: ({ context }) => context.earlier.length > 0,
    // A bet is on the table, or its rules let a player just watch.
    mayRoll: ({ context }) => context.bets.length > 0 || context.rules.watch === 'yes',
    // Nothing is staked.
    isTableEmpty: ({ context }) => context.bets.length === 0,
    // The dice show one of its `totals`, such as [2, 3, 12].
    isTotal: ({ context }, { totals }: { totals: readonly number[] }) =>
      totals.includes(totalOf(rules.rollShowing(context)?.dice ?? [0, 0])),
    // The come-out roll was 7 or 11.
    isNatural: ({ context }) => rules.lastCall(context) === 'natural',
    // The come-out roll was 2, 3 or 12.
    isCraps: ({ context }) => rules.lastCall(context) === 'craps',
    // The come-out roll was 4, 5, 6, 8, 9 or 10.
    isPointSet: ({ context }) => rules.lastCall(context) === 'point-set',
    // The roll was the point.
    isPointMade: ({ context }) => rules.lastCall(context) === 'point-made',
    // A 7 came before the point.
    isSevenOut: ({ context }) => rules.lastCall(context) === 'seven-out',
    // A roll has left less than $1 in all.
    isOutOfMoney: ({ context }) => context.last !== null && rules.isBroke(context),
  },
  actions: {
    placeChip: assign(({ context, event }): moves.BetChange => {
      assertEvent(event, 'chip.place')
      return moves.placeChip(context, event.spot, event.chip)
    }),
    // Says why the chip is too much, and changes nothing else.
    refuseChip: assign(({ context, event }) => {
      assertEvent(event, 'chip.place')
      return { message: moves.chipRefusal(context, event.spot, event.chip) ?? context.message }
    }),
    // Says why the spot is closed, and changes nothing else.
    explainSpot: assign(({ context, event }) => {
      assertEvent(event, 'spot.explain')
      return { message: moves.closedMessage(context, event.spot) ?? context.message }
    }),
    // Says that there is no money to bet.
    explainBroke: assign({ message: () => ({ code: 'refused-broke' }) }),
    takeDown: assign(({ context, event }): moves.BetChange => {
      assertEvent(event, 'bet.remove')
      return moves.takeDown(context, event.spot)
    }),
    undoMove: assign(({ context }): moves.BetChange => moves.undoMove(context)),
    reduceBet: assign(({ context, event }): moves.BetChange => {
      assertEvent(event, 'bet.reduce')
      return moves.reduceBet(context, event.spot, event.amount)
    }),
    turnBet: assign(({ context, event }): moves.BetChange => {
      assertEvent(event, 'bet.turn')
      return moves.turnBet(context, event.spot)
    }),
    raiseBets: assign(({ context, event }): moves.BetChange => {
      assertEvent(event, RAISES)
      return moves.raiseBets(context, event)
    }),
    // Says what the short cut would cost, and changes nothing else.
    refuseRaise: assign(({ context, event }) => {
      assertEvent(event, RAISES)
      return {
        message: { code: 'refused-money', amount: costOf(context, moves.planFor(context, event)) },
      }
    }),
    // Changes the rules. Nothing that was done under the old ones can then be undone.
    setRules: assign(({ event }) => {
      assertEvent(event, 'rules.set')
      return { rules: event.rules, undo: [], message: { code: 'rules-set' } }
    }),
    clearBets: assign(({ context }): moves.BetChange => moves.clearBets(context)),
    repeatBets: assign(({ context }): moves.BetChange => moves.repeatBets(context)),
    // Says what Repeat would cost, and changes nothing else.
    refuseRepeat: assign({
      message: ({ context }) => ({ code: 'refused-money', amount: moves.repeatCost(context) }),
    }),
    // Throws the dice. Nothing is settled until the call.
    roll: assign(({ context }) => {
      const { dice, cup } = shake(context.cup)
      return { thrown: dice, cup }
    }),
    // Settles the line by its `call`, and the rest by the dice: 'natural', 'craps', 'point-set', 'point-made', 'seven-out' or 'roll-on'.
    settle: assign(({ context }, params?: { call?: Call }) =>
      rules.settleRoll(context, params?.call),
    ),
    // Puts the puck on the total showing, unless it is on a number already.
    puckOn: assign({ point: ({ context }) => rules.pointFor(context) }),
    // Takes the puck off.
    puckOff: assign({ point: null }),
    // Opens its `bets`, and shuts the other: 'line' is Pass and Don’t Pass, and 'come' is Come, Don’t Come and Put.
    openBets: assign((_, { bets }: { bets: readonly Opening[] }) => ({ open: bets })),
    rollAndSettle: assign(({ context }) => rules.rollAndSettle(context)),
    resetAccount: assign(({ context }) => rules.resetAccount(context)),
    // Emits the finished round, for the history.
    reportRound: emit(({ context }) => ({ type: 'round.settled', round: rules.roundOf(context) })),
    // Emits that fresh money was taken, so that it is never counted as winnings.
    reportReset: emit({ type: 'money.reset' }),
  },
}).createMachine({
  id: 'casino-craps',
  description: 'The full table: chips go down between rolls, and each roll settles every bet.',
  context: ({ input }) => rules.openGame(input),
  initial: 'taking-bets',
  on: {
    'account.reset': {
      guard: 'isTableEmpty',
      description: 'Nothing is staked.',
      target: '.taking-bets',
      actions: ['resetAccount', 'reportReset'],
    },
    'rules.set': {
      guard: 'mayChangeRules',
      description: 'Nothing is staked.',
      actions: 'setRules',
    },
  },
  states: {
    broke: {
      description: 'Less than $1 is left in all.',
      tags: ['game-over'],
      entry: ['puckOff', { type: 'openBets', params: { bets: ['line'] } }],
      on: {
        'spot.explain': { actions: 'explainBroke' },
      },
    },
    'taking-bets': {
      description: 'The dice are at rest, and bets can change.',
      initial: 'come-out',
      always: {
        guard: 'isOutOfMoney',
        description: 'A roll has left less than $1 in all.',
        target: 'broke',
      },
      on: {
        'chip.place': [
          {
            guard: 'isChipAccepted',
            description: 'The spot is open, and the chip is within its limit and the money.',
            actions: 'placeChip',
          },
          {
            guard: 'isSpotOpen',
            description: 'The spot is open.',
            actions: 'refuseChip',
          },
        ],
        'spot.explain': {
          guard: 'isSpotClosed',
          description: 'The spot takes no chips now.',
          actions: 'explainSpot',
        },
        'bet.remove': {
          guard: 'isBetRemovable',
          description: 'The spot holds a bet, and it is not a contract bet that has begun.',
          actions: 'takeDown',
        },
        'bet.reduce': {
          guard: 'isBetReducible',
          description: 'The bet may come down, and what is left meets the minimum.',
          actions: 'reduceBet',
        },
        'bet.turn': {
          guard: 'isBetTurnable',
          description: 'The spot holds a bet that may sit out a come-out roll.',
          actions: 'turnBet',
        },
        'odds.full': [
          {
            guard: 'isRaiseCovered',
            description: 'Some odds are under their limit, and a dollar is left.',
            actions: 'raiseBets',
          },
          {
            guard: 'hasBetToRaise',
            description: 'Some odds are under their limit.',
            actions: 'refuseRaise',
          },
        ],
        'winners.press': [
          {
            guard: 'isRaiseCovered',
            description: 'The money covers pressing the winners.',
            actions: 'raiseBets',
          },
          {
            guard: 'hasBetToRaise',
            description: 'The last roll had a winner whose spot is open.',
            actions: 'refuseRaise',
          },
        ],
        'numbers.place': [
          {
            guard: 'isRaiseCovered',
            description: 'The money covers the spread.',
            actions: 'raiseBets',
          },
          {
            guard: 'hasBetToRaise',
            description: 'The unit is proper, and within the table’s limits.',
            actions: 'refuseRaise',
          },
        ],
        'chip.undo': {
          guard: 'hasMoveToUndo',
          description: 'The bets have been changed since the last roll.',
          actions: 'undoMove',
        },
        'bets.clear': {
          guard: 'hasRemovableBet',
          description: 'Some bet on the table may be taken down.',
          actions: 'clearBets',
        },
        'bets.repeat': [
          {
            guard: 'isRepeatCovered',
            description: 'The money covers the last roll’s bets.',
            actions: 'repeatBets',
          },
          {
            guard: 'hasEarlierBets',
            description: 'There has been a roll to repeat.',
            actions: 'refuseRepeat',
          },
        ],
      },
      states: {
        'come-out': {
          description: 'The puck is off.',
          entry: ['puckOff', { type: 'openBets', params: { bets: ['line'] } }],
          on: {
            'dice.roll': {
              guard: 'mayRoll',
              description: 'A bet is on the table, or its rules let a player just watch.',
              target: '#casino-craps.come-out-roll',
              actions: 'roll',
            },
          },
        },
        point: {
          description: 'The puck is on a number.',
          tags: ['point-on'],
          entry: ['puckOn', { type: 'openBets', params: { bets: ['come'] } }],
          on: {
            'dice.roll': {
              guard: 'mayRoll',
              description: 'A bet is on the table, or its rules let a player just watch.',
              target: '#casino-craps.point-roll',
              actions: 'roll',
            },
          },
        },
      },
    },
    'come-out-roll': {
      description: 'A come-out roll has landed, and waits for its call.',
      always: [
        {
          guard: { type: 'isTotal', params: { totals: [7, 11] } },
          description: 'A natural: Pass wins.',
          target: 'taking-bets.come-out',
          actions: [{ type: 'settle', params: { call: 'natural' } }, 'reportRound'],
        },
        {
          guard: { type: 'isTotal', params: { totals: [2, 3, 12] } },
          description: 'Craps: Pass loses.',
          target: 'taking-bets.come-out',
          actions: [{ type: 'settle', params: { call: 'craps' } }, 'reportRound'],
        },
        {
          target: 'taking-bets.point',
          actions: [{ type: 'settle', params: { call: 'point-set' } }, 'reportRound'],
        },
      ],
    },
    'point-roll': {
      description: 'A roll for the point has landed, and waits for its call.',
      always: [
        {
          guard: 'isPointMade',
          description: 'The total is the point, and Pass wins.',
          target: 'taking-bets.come-out',
          actions: [{ type: 'settle', params: { call: 'point-made' } }, 'reportRound'],
        },
        {
          guard: { type: 'isTotal', params: { totals: [7] } },
          description: 'Seven out: Pass loses.',
          target: 'taking-bets.come-out',
          actions: [{ type: 'settle', params: { call: 'seven-out' } }, 'reportRound'],
        },
        {
          target: 'taking-bets.point',
          actions: [{ type: 'settle', params: { call: 'roll-on' } }, 'reportRound'],
        },
      ],
    },
  },
})
