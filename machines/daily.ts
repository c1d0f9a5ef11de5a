import { assign, enqueueActions, fromCallback, sendTo, setup } from 'xstate'
import type { Puzzle } from '../src/tools/daily/puzzles'
import {
  isFinished,
  mergeRecords,
  type DailyRecord,
  type RecordReport,
} from '../src/tools/daily/record'
import * as rules from '../src/tools/daily/rules'
import type { Position } from '../src/games/cards/deal'
import { cardsChart } from './cards'

/** What the player and the address ask. The three moves are the card game's own events. */
export type DailyRequest =
  | { type: 'day.open'; date: string }
  | { type: 'mistakes.open'; misplays: readonly Puzzle[] }
  | { type: 'page.leave' }
  | { type: 'card.replace'; position: Position }
  | { type: 'round.result' }
  | { type: 'round.start' }
  | { type: 'score.show' }
  | { type: 'hand.revisit'; index: number }

/** The daily ten, and the practice of mistakes. The browser provides `storage`. */
export const dailyMachine = setup({
  types: {
    context: {} as rules.Daily,
    events: {} as DailyRequest | RecordReport,
    children: {} as { cards: 'cards'; storage: 'storage' },
  },
  actors: {
    // No bet is good for a second hand, so that even a chart that deals by itself stays on this one.
    cards: cardsChart.provide({ guards: { isBetValid: ({ context }) => !context.deal } }),
    storage: fromCallback<{ type: 'keep'; record: DailyRecord }>(() => {}),
  },
  guards: {
    // A hand is waiting to be played.
    hasHand: ({ context }) => context.puzzles.length > 0,
    // Another hand follows this one.
    hasNextHand: ({ context }) => rules.puzzlesToCome(context).length > 0,
    // No hand follows this one.
    isLastHand: ({ context }) => rules.puzzlesToCome(context).length === 0,
    // Result has been pressed on this hand.
    isHandScored: ({ context }) => context.hand.kept !== null,
    // All ten hands of the open day are played, and this is one of them.
    isHandOfFinishedDay: ({ context }, { index }: { index: number }) => {
      const hands = rules.handsPlayed(context)
      return isFinished(hands) && index in hands
    },
    isReplaceAllowed: ({ context }, { position }: { position: Position }) =>
      rules.mayReplace(context, position),
    // What is stored of the open day is not what was played here.
    isDayChanged: ({ context }, { record }: { record: DailyRecord }) => {
      const stored = rules.handsPlayed({
        ...context,
        record: mergeRecords(record, context.record),
      })
      return JSON.stringify(stored) !== JSON.stringify(rules.handsPlayed(context))
    },
  },
  actions: {
    openDay: assign(({ context }, { date }: { date: string }) => rules.openDay(context, date)),
    openMistakes: assign(({ context }, { misplays }: { misplays: readonly Puzzle[] }) =>
      rules.openMistakes(context, misplays),
    ),
    // Finds the player's place in the open day again.
    reopenDay: assign(({ context }) => (context.date ? rules.openDay(context, context.date) : {})),
    // Lets go of the open day.
    close: assign({ date: null, puzzles: [] }),
    // Has the card game deal, and make again the decisions that are on record.
    deal: enqueueActions(({ context, enqueue }) => {
      for (const event of rules.eventsSoFar(context)) enqueue.sendTo('cards', event)
    }),
    // Sends the move on to the card game.
    play: sendTo('cards', ({ event }) => event),
    noteReplacement: assign(({ context }, { position }: { position: Position }) =>
      rules.noteReplacement(context, position),
    ),
    scoreHand: assign(({ context }) => rules.scoreHand(context)),
    nextHand: assign(({ context }) => rules.nextHand(context)),
    // Takes up a hand as it was played. Nothing is stored.
    revisitHand: assign(({ context }, { index }: { index: number }) =>
      rules.revisitHand(context, index),
    ),
    // Has storage add this record to its own, and answer with both.
    keepRecord: sendTo('storage', ({ context }) => ({ type: 'keep', record: context.record })),
    // Takes up what is stored.
    addRecord: assign(({ context }, { record }: { record: DailyRecord }) => ({
      record: mergeRecords(record, context.record),
    })),
    // Keeps what is wrong with storage, if anything, to be shown.
    noteTrouble: assign((_, { trouble }: { trouble: rules.Daily['trouble'] }) => ({
      trouble: trouble,
    })),
  },
}).createMachine({
  id: 'daily',
  description: 'Deals chosen hands through the card game, and scores the decisions.',
  context: rules.AWAY,
  invoke: { id: 'storage', src: 'storage' },
  initial: 'away',
  on: {
    'day.open': { target: '.choosing', actions: { type: 'openDay', params: ({ event }) => event } },
    'mistakes.open': {
      target: '.choosing',
      actions: { type: 'openMistakes', params: ({ event }) => event },
    },
    'hand.revisit': {
      guard: { type: 'isHandOfFinishedDay', params: ({ event }) => event },
      description: 'The day is finished, and has this hand.',
      target: '.playing.revisiting',
      actions: { type: 'revisitHand', params: ({ event }) => event },
    },
    'page.leave': { target: '.away', actions: 'close' },
    'record.found': [
      {
        guard: { type: 'isDayChanged', params: ({ event }) => event },
        description: 'Another tab or a backup has played this day, and its decisions stand.',
        target: '.choosing',
        actions: [{ type: 'addRecord', params: ({ event }) => event }, 'reopenDay'],
      },
      { actions: { type: 'addRecord', params: ({ event }) => event } },
    ],
    'record.trouble': { actions: { type: 'noteTrouble', params: ({ event }) => event } },
  },
  states: {
    away: { description: 'Its page is not on show.' },
    choosing: {
      description: 'Is there a hand to play?',
      always: [
        { guard: 'hasHand', description: 'A hand is waiting.', target: 'playing' },
        { target: 'finished' },
      ],
    },
    playing: {
      description: 'A new card game runs as a child, for this one hand.',
      invoke: { id: 'cards', src: 'cards', input: ({ context }) => rules.cardsSetup(context) },
      entry: 'deal',
      initial: 'deciding',
      states: {
        deciding: {
          description: 'Each decision is stored as it is made.',
          always: {
            guard: 'isHandScored',
            description: 'Result has been pressed.',
            target: 'reviewing',
          },
          on: {
            'card.replace': {
              guard: { type: 'isReplaceAllowed', params: ({ event }) => event },
              description: 'A replacement is left, and this card has not had one.',
              actions: [
                'play',
                { type: 'noteReplacement', params: ({ event }) => event },
                'keepRecord',
              ],
            },
            'round.result': { target: 'reviewing', actions: ['play', 'scoreHand', 'keepRecord'] },
          },
        },
        reviewing: {
          description: 'The best move is shown, and why.',
          on: {
            'round.start': {
              guard: 'hasNextHand',
              description: 'Another hand follows.',
              target: '#daily.choosing',
              actions: ['nextHand', 'keepRecord'],
            },
            'score.show': {
              guard: 'isLastHand',
              description: 'No hand follows.',
              target: '#daily.finished',
            },
          },
        },
        revisiting: {
          description: 'A hand of a finished day is shown again, with its lesson.',
          on: { 'score.show': { target: '#daily.finished' } },
        },
      },
    },
    finished: { description: 'The day’s ten are played, or no mistake is left.' },
  },
})
