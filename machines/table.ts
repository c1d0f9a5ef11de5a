import { assign, fromCallback, sendTo, setup } from 'xstate'
import type { ActorRefFromLogic, EventObject } from 'xstate'
import { isLoss, noticeFor, type Notice } from '../src/table/notice'
import type { Save } from '../src/table/save'
import type { Step } from '../src/table/step'
import { savingMachine, type AdoptedSave, type SavingEvent, type SavingReport } from './saving'

/** What the page asks of a table. */
export type TableRequest =
  | { type: 'question.ask' | 'press.hold'; press: EventObject }
  | { type: 'question.confirm' | 'question.cancel' }
  | { type: 'timeline.choose'; step: Step }
  | { type: 'timeline.leave' }
  | { type: 'practice.restart' }
  | { type: 'secrets.show'; isShown: boolean }

/** What the table machine hears: the page's requests, the game's moves, and the saving machine's reports. */
export type TableEvent = TableRequest | Extract<SavingEvent, { type: 'game.moved' }> | SavingReport

/** What a table asks of its runner, the actor that runs the game's own chart. */
export type RunnerCommand =
  | { type: 'start'; save: Save | null }
  | { type: 'type-bet'; text: string }
  | { type: 'play'; press: EventObject | null }
  | { type: 'retry'; presses: EventObject[] }

/** The table machine's context. The step on show includes face-down cards, so hide those before showing it. */
export interface TableContext {
  /** The name that this tab's writes are stamped with. It is null for a practice game. */
  tab: string | null
  /** What has happened to the game from outside. The next move clears it. */
  notice: Notice | null
  /** The step on show while looking back. */
  past: Step | null
  /** The press that waits on a question. */
  pending: EventObject | null
  /** The presses that wait for the tab to catch up. */
  held: EventObject[]
  /** Whether "Show hidden cards" is ticked. */
  showsSecrets: boolean
}

/** Stands beside any game, and decides when it starts and when it may be played. src/table/open-table.ts provides its actors. */
export const tableMachine = setup({
  types: {
    context: {} as TableContext,
    events: {} as TableEvent,
    input: {} as Pick<TableContext, 'tab'>,
    tags: {} as 'read-only' | 'catching-up',
    children: {} as { runner: 'runner'; saving: 'saving' },
  },
  actors: {
    runner: fromCallback<RunnerCommand>(() => {}),
    saving: savingMachine,
  },
  guards: {
    // A link set this game up.
    isPractice: ({ context }) => context.tab === null,
    // The stored game lacks a move that was made here.
    losesMove: ({ context }, adopted: AdoptedSave) => isLoss(context, adopted),
  },
  actions: {
    // Has the runner start a new game.
    startAfresh: sendTo('runner', { type: 'start', save: null }),
    // Has the runner start the game from the save that was found.
    startFromSave: sendTo('runner', (_, { save }: { save: Save }) => ({ type: 'start', save })),
    // Has the runner put back what was typed in the bet field.
    retype: sendTo('runner', (_, { text }: { text: string }) => ({ type: 'type-bet', text })),
    // Has the runner make the press that the player has confirmed.
    playPending: sendTo('runner', ({ context }) => ({ type: 'play', press: context.pending })),
    // Has the runner try the presses that were held back, since the game is as the player saw it.
    releaseHeld: sendTo('runner', ({ context }) => ({ type: 'retry', presses: context.held })),
    // Passes the event on to the saving machine.
    tellSaving: sendTo('saving', ({ event }) => event),
    // Keeps a press until the tab has caught up.
    holdBack: assign({ held: ({ context }, press: EventObject) => [...context.held, press] }),
    // Lets go of the presses that were held back.
    clearHeld: assign({ held: [] }),
    // Says that an earlier visit's game has been resumed.
    noteResumed: assign({ notice: 'resumed' }),
    // Decides what to tell the player about the stored game that has replaced this one.
    noteAdopted: assign({
      notice: ({ context }, adopted: AdoptedSave) => noticeFor(context, adopted),
    }),
    // Takes the notice down.
    clearNotice: assign({ notice: null }),
    // Shows or hides the cards to come.
    showSecrets: assign({ showsSecrets: (_, { isShown }: { isShown: boolean }) => isShown }),
    // Puts the chosen step on show.
    showStep: assign({ past: (_, step: Step) => step }),
    // Puts the live game back on show.
    clearStep: assign({ past: null }),
    // Holds the press while the question is asked.
    holdPress: assign({ pending: (_, press: EventObject) => press }),
    // Lets go of the press that was held.
    clearPress: assign({ pending: null }),
  },
}).createMachine({
  id: 'table',
  description: 'Starts a game, and lets the player look back or be asked first.',
  context: ({ input }) => ({
    tab: input.tab,
    notice: null,
    past: null,
    pending: null,
    held: [],
    showsSecrets: false,
  }),
  invoke: [
    { id: 'runner', src: 'runner' },
    {
      id: 'saving',
      src: 'saving',
      input: ({ context, self }) => ({ table: self, tab: context.tab }),
    },
  ],
  type: 'parallel',
  states: {
    game: {
      description: 'When the game’s own chart is started.',
      initial: 'opening',
      on: {
        'practice.restart': {
          guard: 'isPractice',
          description: 'Only a practice game can be started again.',
          actions: ['tellSaving', 'startAfresh'],
        },
        'secrets.show': {
          guard: 'isPractice',
          description: 'Only a practice game may show its hidden cards.',
          actions: { type: 'showSecrets', params: ({ event }) => event },
        },
      },
      states: {
        opening: {
          description: 'Storage has not yet said whether there is a game to resume.',
          always: {
            guard: 'isPractice',
            description: 'A link set it up.',
            target: 'playing',
            actions: 'startAfresh',
          },
          on: {
            'save.found': {
              target: 'playing',
              actions: ['noteResumed', { type: 'startFromSave', params: ({ event }) => event }],
            },
            'storage.answered': { target: 'playing', actions: 'startAfresh' },
            'storage.late': { target: 'playing', actions: 'startAfresh' },
          },
        },
        playing: {
          description: 'The game is running.',
          initial: 'current',
          on: {
            'game.moved': { actions: ['clearNotice', 'tellSaving'] },
            'save.found': {
              target: '.current',
              actions: [
                { type: 'noteAdopted', params: ({ event }) => event },
                'clearHeld',
                { type: 'startFromSave', params: ({ event }) => event },
              ],
            },
            'typing.found': { actions: { type: 'retype', params: ({ event }) => event } },
          },
          states: {
            current: {
              description: 'The game is the latest that this tab knows of.',
              on: {
                'tab.woke': { target: 'catching-up' },
              },
            },
            'catching-up': {
              description:
                'The tab was hidden or frozen, so presses wait until the save has been read.',
              tags: ['catching-up'],
              on: {
                'press.hold': { actions: { type: 'holdBack', params: ({ event }) => event.press } },
                'storage.answered': { target: 'current', actions: ['releaseHeld', 'clearHeld'] },
                'storage.late': { target: 'current', actions: ['releaseHeld', 'clearHeld'] },
              },
            },
          },
        },
      },
    },
    warning: {
      description: 'The next move clears a notice, which in a burst of presses would be too soon.',
      initial: 'quiet',
      on: {
        'save.found': {
          guard: { type: 'losesMove', params: ({ event }) => event },
          description: 'The stored game lacks a move that was made here.',
          target: '.held',
        },
      },
      states: {
        quiet: { description: 'No move has just been lost.' },
        held: {
          description: 'The notice stays up, whatever is pressed.',
          after: { 5000: { target: 'quiet' } },
        },
      },
    },
    view: {
      description: 'Which moment of the game is on show.',
      initial: 'live',
      on: {
        'timeline.choose': {
          target: '.looking-back',
          actions: { type: 'showStep', params: ({ event }) => event.step },
        },
      },
      states: {
        live: { description: 'The game is shown as it is now.' },
        'looking-back': {
          description: 'An earlier step is shown, read-only.',
          tags: ['read-only'],
          exit: 'clearStep',
          on: {
            'timeline.leave': { target: 'live' },
          },
        },
      },
    },
    question: {
      description: 'A press that cannot be undone waits here for a yes.',
      initial: 'none',
      states: {
        none: {
          description: 'Presses go to the game.',
          on: {
            'question.ask': {
              target: 'asking',
              actions: { type: 'holdPress', params: ({ event }) => event.press },
            },
          },
        },
        asking: {
          description: 'A dialog is open.',
          tags: ['read-only'],
          on: {
            'question.confirm': { target: 'none', actions: ['playPending', 'clearPress'] },
            'question.cancel': { target: 'none', actions: 'clearPress' },
          },
        },
      },
    },
  },
})

/** A running table machine, for components to read with `useSelector` and to send requests to. */
export type TableActor = ActorRefFromLogic<typeof tableMachine>
