import { assign, enqueueActions, fromCallback, sendTo, setup } from 'xstate'
import type { AnyActorRef, AnyMachineSnapshot } from 'xstate'
import type { Cents } from '../src/core/money'
import { stageOf, type Stage, type Strategy } from '../src/games/casino-craps/strategy/chart'
import {
  afterRoll,
  ENTERING,
  gainOf,
  type Progress,
  type Rolled,
} from '../src/games/casino-craps/strategy/progress'
import type { Halt, SeatReport, Turn } from '../src/tools/strategy/seat'

/** What the person watching asks. `pace` is in milliseconds from one roll to the next. */
export type AutoplayRequest =
  | { type: 'step' }
  | { type: 'play' }
  | { type: 'pause' }
  | { type: 'tab.hidden' }
  | { type: 'pace.set'; pace: number }

/** The strategy to play, and how. */
export interface AutoplayInput {
  strategy: Strategy
  unit: Cents
  pace: number
  /** The strategy's own chart, running. */
  chart: AnyActorRef
  /** How far the strategy had got, if it is carrying on from an earlier sitting. */
  soFar?: Pick<AutoplayContext, 'progress' | 'profit' | 'rolls' | 'halt'>
}

/** The autoplay machine's context. The strategy's own chart holds its stage, so that is not kept here. */
export interface AutoplayContext extends Omit<AutoplayInput, 'soFar'> {
  progress: Progress
  /** Whether the strategy has put its bets down at least once. */
  hasPlayed: boolean
  /** The gain or loss since the strategy sat down. */
  profit: Cents
  rolls: number
  /** The money did not cover the last turn's bets in full. */
  isShort: boolean
  halt: Halt | null
}

function stageNow({ strategy, chart }: AutoplayContext): Stage {
  return stageOf(strategy, String((chart.getSnapshot() as AnyMachineSnapshot).value))
}

/** Plays a strategy at the casino table. Provide `seat`. */
export const autoplayMachine = setup({
  types: {
    context: {} as AutoplayContext,
    events: {} as AutoplayRequest | SeatReport,
    input: {} as AutoplayInput,
    children: {} as { seat: 'seat' },
  },
  actors: { seat: fromCallback<Turn>(() => {}) },
  delays: { pace: ({ context }) => context.pace },
  guards: {
    // It has a unit to bet, and has not reached a final stage.
    mayGoOn: ({ context }) => context.unit > 0 && context.halt !== 'finished',
    // It had already stopped when it sat down again.
    hasHalted: ({ context }) => context.halt !== null,
  },
  actions: {
    // Has the seat put the stage's bets down, and roll.
    takeTurn: sendTo('seat', ({ context }) => {
      const { strategy, progress, unit } = context
      return { type: 'turn', strategy, stage: stageNow(context), progress, unit }
    }),
    // Notes that the stage's bets are down.
    noteBets: assign((_, { progress, isShort }: { progress: Progress; isShort: boolean }) => ({
      progress,
      isShort,
      hasPlayed: true,
    })),
    // Counts a roll, and sends the strategy's chart the first of its events that the roll fires.
    hearRoll: enqueueActions(({ context, enqueue }, rolled: Rolled) => {
      const profit = context.profit + gainOf(context.strategy, rolled.items)
      const heard = afterRoll(stageNow(context), context.progress, rolled, profit)
      enqueue.assign({ profit, progress: heard.progress, rolls: context.rolls + 1 })
      if (heard.taken) enqueue.sendTo(context.chart, { type: heard.taken.event })
    }),
    // Keeps the reason for stopping, to be shown.
    keepHalt: assign({ halt: (_, halt: Halt) => halt }),
    // Lets go of the reason for stopping.
    clearHalt: assign({ halt: null }),
    // Keeps the chosen speed.
    keepPace: assign({ pace: (_, pace: number) => pace }),
  },
}).createMachine({
  id: 'autoplay',
  description: 'Makes a strategy’s presses at the table, a roll at a time.',
  context: ({ input: { soFar, ...input } }) => ({
    ...input,
    progress: ENTERING,
    profit: 0,
    rolls: 0,
    isShort: false,
    halt: null,
    hasPlayed: soFar !== undefined,
    ...soFar,
  }),
  invoke: { id: 'seat', src: 'seat' },
  initial: 'waiting',
  on: {
    'bets.placed': { actions: { type: 'noteBets', params: ({ event }) => event } },
    'dice.rolled': { actions: { type: 'hearRoll', params: ({ event }) => event.rolled } },
    'turn.halted': {
      target: '.waiting.stopped',
      actions: { type: 'keepHalt', params: ({ event }) => event.halt },
    },
    'pace.set': { actions: { type: 'keepPace', params: ({ event }) => event.pace } },
  },
  states: {
    waiting: {
      description: 'Nothing happens until it is asked for.',
      initial: 'paused',
      on: {
        step: {
          guard: 'mayGoOn',
          description: 'It has a unit, and no final stage has been reached.',
          target: '.paused',
          actions: ['clearHalt', 'takeTurn'],
        },
        play: {
          guard: 'mayGoOn',
          description: 'It has a unit, and no final stage has been reached.',
          target: 'playing',
          actions: 'clearHalt',
        },
      },
      states: {
        paused: {
          description: 'It is between rolls.',
          always: {
            guard: 'hasHalted',
            description: 'It had finished before it sat down again.',
            target: 'stopped',
          },
        },
        stopped: { description: 'It could not go on, and says why.' },
      },
    },
    playing: {
      description: 'It takes a turn, waits, and takes another.',
      entry: 'takeTurn',
      after: { pace: { target: 'playing', reenter: true } },
      on: {
        pause: { target: 'waiting' },
        'player.pressed': { target: 'waiting' },
        'tab.hidden': { target: 'waiting' },
      },
    },
  },
})
