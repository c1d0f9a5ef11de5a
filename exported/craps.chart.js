import { createMachine } from "xstate";

// Each `always` branch is an event to click, named for its guard, or `otherwise`.
// The rules cannot travel with the chart, so the guards here are stand-ins.
export const machine = createMachine({
  id: 'craps',
  description: 'One bet: the first roll decides it, or sets a Point to make.',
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
        'come-out': {
          description: 'A bet is staked, and can be changed until the first roll.',
        },
      },
    },
    'first-roll': {
      description: 'The first roll has landed.',
      on: {
        isSeven: {
          description: 'A first roll of 7 is a Natural.',
          target: 'ended.won',
          actions: ['payWin', 'reportRound'],
        },
        isEleven: {
          description: 'A first roll of 11 is a Natural.',
          target: 'ended.won',
          actions: ['payWin', 'reportRound'],
        },
        otherwise: { target: 'point', actions: 'setPoint' },
      },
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
      on: {
        isPointMade: {
          description: 'The total is the Point.',
          target: 'ended.won',
          actions: ['payWin', 'reportRound'],
        },
        isSeven: {
          description: 'With a Point on, a 7 loses.',
          target: 'losing',
          actions: ['takeStake', 'reportRound'],
        },
        isEleven: {
          description: 'With a Point on, an 11 loses.',
          target: 'losing',
          actions: ['takeStake', 'reportRound'],
        },
        otherwise: { target: 'point' },
      },
    },
    losing: {
      description: 'The stake is gone. Is a dollar left?',
      on: {
        isOutOfMoney: {
          description: 'Less than $1 is left.',
          target: 'ended.broke',
        },
        otherwise: { target: 'ended.lost' },
      },
    },
    ended: {
      description: 'The game is decided, and its dice stay on show.',
      tags: ['ended'],
      initial: 'won',
      on: { 'dice.roll': { actions: 'promptNewGame' } },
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
}, {
  guards: {
    isBetValid: () => true,
    isNothingStaked: () => true,
  },
});
