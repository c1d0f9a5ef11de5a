import { assign, emit, setup } from 'xstate'
import * as game from '../src/rules/casino-craps/game'
import { isRemovable, whyClosed } from '../src/rules/casino-craps/layout'
import { isSpotId, type SpotId } from '../src/rules/casino-craps/spots'
import type { DiceSetup } from '../src/rules/dice'
import type { Cents } from '../src/rules/money'
import type { TableReport } from '../src/rules/round'

/** All that a player can do at the casino table. A press on a closed spot is `spot.explain`. */
export type CasinoEvent =
  | { type: 'chip.place'; spot: SpotId; chip: Cents }
  | { type: 'spot.explain'; spot: SpotId }
  | { type: 'bet.remove'; spot: SpotId }
  | { type: 'chip.undo' }
  | { type: 'bets.clear' }
  | { type: 'bets.repeat' }
  | { type: 'dice.roll' }
  | { type: 'account.reset' }

function isChipOnOpenSpot(
  context: game.CasinoGame,
  event: CasinoEvent,
): event is CasinoEvent & { type: 'chip.place' } {
  if (event.type !== 'chip.place' || !game.CHIPS.includes(event.chip)) return false
  return isSpotId(event.spot) && whyClosed(context, event.spot) === null
}

/** Casino craps. A spot is open exactly when this machine can take a chip for it. */
export const casinoCrapsMachine = setup({
  types: {
    context: {} as game.CasinoGame,
    events: {} as CasinoEvent,
    input: {} as DiceSetup | undefined,
    emitted: {} as TableReport<game.CasinoRound>,
  },
  guards: {
    isChipAccepted: ({ context, event }) =>
      isChipOnOpenSpot(context, event) && !game.chipRefusal(context, event.spot, event.chip),
    isSpotOpen: ({ context, event }) => isChipOnOpenSpot(context, event),
    isSpotClosed: ({ context, event }) =>
      'spot' in event && isSpotId(event.spot) && whyClosed(context, event.spot) !== null,
    isBetRemovable: ({ context, event }) => 'spot' in event && isRemovable(context, event.spot),
    hasRemovableBet: ({ context }) => context.bets.some(({ spot }) => isRemovable(context, spot)),
    hasChipToUndo: ({ context }) => context.placed.length > 0,
    isRepeatCovered: ({ context }) =>
      context.earlier.length > 0 && game.repeatCost(context) <= context.money,
    hasEarlierBets: ({ context }) => context.earlier.length > 0,
    hasBet: ({ context }) => context.bets.length > 0,
    isTableEmpty: ({ context }) => context.bets.length === 0,
    isOutOfMoney: ({ context }) => game.isBroke(context),
    isPointOn: ({ context }) => context.point !== null,
  },
  actions: {
    placeChip: assign(({ context, event }) =>
      event.type === 'chip.place' ? game.placeChip(context, event.spot, event.chip) : {},
    ),
    refuseChip: assign({
      message: ({ context, event }) =>
        (event.type === 'chip.place' && game.chipRefusal(context, event.spot, event.chip)) ||
        context.message,
    }),
    explainSpot: assign(({ context, event }) =>
      'spot' in event ? game.explainSpot(context, event.spot) : {},
    ),
    explainBroke: assign({ message: () => ({ code: 'refused-broke' }) }),
    takeDown: assign(({ context, event }) =>
      'spot' in event ? game.takeDown(context, event.spot) : {},
    ),
    undoChip: assign(({ context }) => game.undoChip(context)),
    clearBets: assign(({ context }) => game.clearBets(context)),
    repeatBets: assign(({ context }) => game.repeatBets(context)),
    refuseRepeat: assign({
      message: ({ context }) => ({ code: 'refused-money', amount: game.repeatCost(context) }),
    }),
    rollAndSettle: assign(({ context }) => game.rollAndSettle(context)),
    resetAccount: assign(({ context }) => game.openGame(context.cup)),
    reportRound: emit(({ context }) => ({ type: 'round.settled', round: game.roundOf(context) })),
    reportReset: emit({ type: 'money.reset' }),
  },
}).createMachine({
  id: 'casino-craps',
  description: 'The full table: chips go down between rolls, and each roll settles every bet.',
  context: ({ input }) => game.openGame(input),
  initial: 'come-out',
  on: {
    'bet.remove': {
      guard: 'isBetRemovable',
      description: 'The spot holds a bet, and it is not a Pass or Come bet that has its point.',
      actions: 'takeDown',
    },
    'chip.undo': {
      guard: 'hasChipToUndo',
      description: 'A chip placed since the last roll is still on the table.',
      actions: 'undoChip',
    },
    'bets.clear': {
      guard: 'hasRemovableBet',
      description: 'Some bet on the table may be taken down.',
      actions: 'clearBets',
    },
  },
  states: {
    'come-out': {
      description: 'The puck is off.',
      on: {
        'chip.place': [
          {
            guard: 'isChipAccepted',
            description: 'The spot is open, and the chip is within its limit and the money.',
            actions: 'placeChip',
          },
          {
            guard: 'isSpotOpen',
            description: 'Come bets and line odds need a point, and odds need their bet.',
            actions: 'refuseChip',
          },
        ],
        'spot.explain': {
          guard: 'isSpotClosed',
          description: 'The spot takes no chips on the come-out.',
          actions: 'explainSpot',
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
        'dice.roll': {
          guard: 'hasBet',
          description: 'At least one bet is on the table.',
          target: 'rolled',
          actions: ['rollAndSettle', 'reportRound'],
        },
        'account.reset': {
          guard: 'isTableEmpty',
          description: 'Nothing is staked.',
          actions: ['resetAccount', 'reportReset'],
        },
      },
    },
    rolled: {
      description: 'The dice have landed, and every bet is settled.',
      always: [
        { guard: 'isOutOfMoney', description: 'Less than $1 is left in all.', target: 'broke' },
        { guard: 'isPointOn', description: 'A point was set, or still stands.', target: 'point' },
        { target: 'come-out' },
      ],
    },
    point: {
      description: 'The puck is on a number.',
      on: {
        'chip.place': [
          {
            guard: 'isChipAccepted',
            description: 'The spot is open, and the chip is within its limit and the money.',
            actions: 'placeChip',
          },
          {
            guard: 'isSpotOpen',
            description: 'Pass and Don’t Pass wait for the come-out, and odds need their bet.',
            actions: 'refuseChip',
          },
        ],
        'spot.explain': {
          guard: 'isSpotClosed',
          description: 'The spot takes no chips with a point on.',
          actions: 'explainSpot',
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
        'dice.roll': {
          guard: 'hasBet',
          description: 'At least one bet is on the table.',
          target: 'rolled',
          actions: ['rollAndSettle', 'reportRound'],
        },
        'account.reset': {
          guard: 'isTableEmpty',
          description: 'Nothing is staked.',
          target: 'come-out',
          actions: ['resetAccount', 'reportReset'],
        },
      },
    },
    broke: {
      description: 'Less than $1 is left in all.',
      on: {
        'spot.explain': { actions: 'explainBroke' },
        'account.reset': { target: 'come-out', actions: ['resetAccount', 'reportReset'] },
      },
    },
  },
})
