import { createMachine } from "xstate";

// Each `always` branch is an event to click, named for its guard, or `otherwise`.
// The rules cannot travel with the chart, so the guards here are stand-ins.
export const machine = createMachine({
  id: 'cards',
  description: 'Three cards against the dealer, which the player may try to better.',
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
            evaluated: {
              description: 'The result is shown, and money is left.',
            },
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
        'round.result': {
          target: 'settling',
          actions: ['settle', 'reportRound'],
        },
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
      on: {
        isOutOfMoney: {
          description: 'The player has $0.',
          target: 'between-rounds.game-over',
        },
        otherwise: { target: 'between-rounds.open.evaluated' },
      },
    },
  },
}, {
  guards: {
    hasText: () => true,
    hadText: () => true,
    isBetValid: () => true,
    isCardUnreplaced: () => true,
  },
});
