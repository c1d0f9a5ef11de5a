import { createMachine } from "xstate";

// Each `always` branch is an event to click, named for its guard, or `otherwise`.
// The rules cannot travel with the chart, so the guards here are stand-ins.
export const machine = createMachine({
  id: 'casino-craps',
  description: 'The full table: chips go down between rolls, and each roll settles every bet.',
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
      on: { 'spot.explain': { actions: 'explainBroke' } },
    },
    'taking-bets': {
      description: 'The dice are at rest, and bets can change.',
      initial: 'come-out',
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
        isOutOfMoney: {
          description: 'A roll has left less than $1 in all.',
          target: 'broke',
        },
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
      on: {
        'isTotal 7, 11': {
          guard: { type: 'isTotal', params: { totals: [7, 11] } },
          description: 'A natural: Pass wins.',
          target: 'taking-bets.come-out',
          actions: [
            { type: 'settle', params: { call: 'natural' } },
            'reportRound',
          ],
        },
        'isTotal 2, 3, 12': {
          guard: { type: 'isTotal', params: { totals: [2, 3, 12] } },
          description: 'Craps: Pass loses.',
          target: 'taking-bets.come-out',
          actions: [
            { type: 'settle', params: { call: 'craps' } },
            'reportRound',
          ],
        },
        otherwise: {
          target: 'taking-bets.point',
          actions: [
            { type: 'settle', params: { call: 'point-set' } },
            'reportRound',
          ],
        },
      },
    },
    'point-roll': {
      description: 'A roll for the point has landed, and waits for its call.',
      on: {
        isPointMade: {
          description: 'The total is the point, and Pass wins.',
          target: 'taking-bets.come-out',
          actions: [
            { type: 'settle', params: { call: 'point-made' } },
            'reportRound',
          ],
        },
        'isTotal 7': {
          guard: { type: 'isTotal', params: { totals: [7] } },
          description: 'Seven out: Pass loses.',
          target: 'taking-bets.come-out',
          actions: [
            { type: 'settle', params: { call: 'seven-out' } },
            'reportRound',
          ],
        },
        otherwise: {
          target: 'taking-bets.point',
          actions: [
            { type: 'settle', params: { call: 'roll-on' } },
            'reportRound',
          ],
        },
      },
    },
  },
}, {
  guards: {
    isTableEmpty: () => true,
    mayChangeRules: () => true,
    isChipAccepted: () => true,
    isSpotOpen: () => true,
    isSpotClosed: () => true,
    isBetRemovable: () => true,
    isBetReducible: () => true,
    isBetTurnable: () => true,
    isRaiseCovered: () => true,
    hasBetToRaise: () => true,
    hasMoveToUndo: () => true,
    hasRemovableBet: () => true,
    isRepeatCovered: () => true,
    hasEarlierBets: () => true,
    mayRoll: () => true,
    isTotal: () => true,
  },
});
