import { assertEvent, assign, fromCallback, sendTo, setup } from 'xstate'
import type { ActorRefFromLogic, EventObject } from 'xstate'
import { EMPTY_LEDGER, enter } from '../src/core/ledger'
import type { GameReport, Round } from '../src/core/round'
import { NO_GAME, type GameStep } from '../src/table/game-actor'
import type { StorageCommand, StorageReport } from '../src/table/storage-actor'
import * as table from '../src/table/table-context'

/** What the page asks of a table. A `press` carries an event for the game. */
export type TableRequest =
  | { type: 'press'; event: EventObject }
  | { type: 'question.confirm' | 'question.cancel' }
  | { type: 'timeline.choose'; step: table.Step }
  | { type: 'timeline.leave' }
  | { type: 'practice.restart' }
  | { type: 'secrets.show'; isShown: boolean }
  | { type: 'save.discard' }
  | { type: 'backup.imported' }

/** The page's requests, and what the game, storage and other tabs report. */
export type TableEvent =
  TableRequest | GameStep | GameReport<Round> | StorageReport | { type: 'tabs.changed' }

/**
 * Everything around a game that is the same for all of them. Provide `game`, and for a saved game
 * `storage` and `otherTabs`. A press, its move and its write all happen within one `send`, so a
 * result is saved before the page can paint it.
 */
export const tableMachine = setup({
  types: {
    context: {} as table.TableContext,
    events: {} as TableEvent,
    input: {} as table.TableInput,
    tags: {} as 'unsaved',
    children: {} as { game: 'game'; storage: 'storage' },
  },
  actors: {
    game: NO_GAME,
    storage: fromCallback<StorageCommand>(({ sendBack }) => sendBack({ type: 'storage.opened' })),
    otherTabs: fromCallback(() => {}),
  },
  guards: {
    // A link set this game up.
    isPractice: ({ context }) => context.isPractice,
    // This is the player’s own game.
    isSavedGame: ({ context }) => !context.isPractice,
    // A move has been made since the last write that worked.
    hasUnsavedMoves: ({ context }) => context.unsavedMoves > 0,
    // The stored game lacks a move that was made here.
    losesMove: ({ context, event }) => {
      assertEvent(event, 'save.found')
      return !event.isImport && (event.isRival || context.unsavedMoves > 0)
    },
    // An earlier step is on show.
    isLookingBack: ({ context }) => context.past !== null,
    // The game can take the press, and has a question about it.
    needsConfirming: ({ context, event }) => {
      assertEvent(event, 'press')
      return table.questionAbout(context, event.event) !== null
    },
    // The press that was held no longer raises a question.
    isOutOfDate: ({ context }) => table.questionAbout(context, context.pending) === null,
  },
  actions: {
    // Sends the press to the game.
    play: sendTo('game', ({ event }) => {
      assertEvent(event, 'press')
      return event.event
    }),
    // Sends the press that was held.
    playPending: sendTo('game', ({ context }) => context.pending ?? { type: 'nothing' }),
    // Puts back what was typed in the bet field.
    retype: sendTo('game', ({ event }) => {
      assertEvent(event, 'typing.found')
      return { type: 'bet.edit', text: event.text }
    }),
    addStep: assign(({ context, event }) => {
      assertEvent(event, 'game.*')
      return { timeline: table.timelineWith(context, event) }
    }),
    // Counts a move as not yet saved, and clears the notice.
    countMove: assign(({ context }) => ({
      revision: context.revision + 1,
      unsavedMoves: context.unsavedMoves + 1,
      notice: null,
    })),
    addToLedger: assign(({ context, event }) => {
      assertEvent(event, ['round.settled', 'money.reset'])
      return { ledger: enter(context.ledger, event) }
    }),
    // Forgets the history.
    emptyLedger: assign({ ledger: EMPTY_LEDGER }),
    // Takes the stored history, and decides what to tell the player.
    adoptSave: assign(({ context, event, self }) => {
      assertEvent(event, 'save.found')
      const { revision, ledger } = event.save
      const notice = table.noticeFor(context, event, self.getSnapshot().hasTag('unsaved'))
      return { revision, ledger, notice, unsavedMoves: 0 }
    }),
    // Shows or hides the cards to come.
    showSecrets: assign(({ event }) => {
      assertEvent(event, 'secrets.show')
      return { showsSecrets: event.isShown }
    }),
    // Has storage look for a change.
    read: sendTo('storage', ({ event }) => ({
      type: 'read',
      isImport: event.type === 'backup.imported',
    })),
    // Has storage write the game as it stands.
    write: sendTo('storage', ({ context }) => ({ type: 'write', save: table.saveOf(context) })),
    // Has storage keep the bet field’s text.
    keepTyping: sendTo('storage', ({ event }) => {
      assertEvent(event, 'game.typed')
      return { type: 'keep-typing', text: String(event.event.text) }
    }),
    // Has storage move the damaged save out of the way.
    setAside: sendTo('storage', { type: 'set-aside' }),
    // Has the game in hand written, if it has ever had a move. If not, another tab's can take the place.
    markUnsaved: assign({ unsavedMoves: ({ context }) => Math.sign(context.revision) }),
    // Notes that every move is stored.
    markSaved: assign({ unsavedMoves: 0 }),
    // Keeps the text that could not be opened, for downloading.
    keepFault: assign(({ event }) => {
      assertEvent(event, ['save.damaged', 'save.newer'])
      return { unreadable: event.fault }
    }),
    // Lets go of that text.
    clearFault: assign({ unreadable: null }),
    // Puts the chosen step on show.
    showStep: assign(({ event }) => {
      assertEvent(event, 'timeline.choose')
      return { past: event.step }
    }),
    // Puts the live game back on show.
    clearStep: assign({ past: null }),
    // Holds the press while the question is asked.
    holdPress: assign(({ event }) => {
      assertEvent(event, 'press')
      return { pending: event.event }
    }),
    // Lets go of the press that was held.
    clearPress: assign({ pending: null }),
  },
}).createMachine({
  id: 'table',
  description: 'Runs one game, saves it, and lets the player look back or be asked first.',
  context: ({ input }) => table.openingContext(input),
  type: 'parallel',
  states: {
    game: {
      description: 'The game’s own chart runs as a child.',
      initial: 'opening',
      on: {
        'save.found': { target: '.playing', actions: 'adoptSave' },
        'practice.restart': {
          guard: 'isPractice',
          description: 'Only a practice game can be started again.',
          target: '.playing',
          actions: 'emptyLedger',
        },
        'secrets.show': {
          guard: 'isPractice',
          description: 'Only a practice game may show its hidden cards.',
          actions: 'showSecrets',
        },
      },
      states: {
        opening: {
          description: 'Storage has not yet said whether there is a game to resume.',
          always: { guard: 'isPractice', description: 'A link set it up.', target: 'playing' },
          on: {
            'storage.opened': { target: 'playing' },
          },
        },
        playing: {
          description: 'Entering this starts the game afresh, from the save if one was found.',
          invoke: {
            id: 'game',
            src: 'game',
            input: ({ self, event }) => ({
              table: self,
              saved: event.type === 'save.found' ? event.save.game : null,
            }),
          },
          on: {
            'game.moved': { actions: ['addStep', 'countMove'] },
            'game.*': { actions: 'addStep' },
            'round.settled': { actions: 'addToLedger' },
            'money.reset': { actions: 'addToLedger' },
            'typing.found': { actions: 'retype' },
          },
        },
      },
    },
    storage: {
      description: 'Whether moves are being saved.',
      initial: 'unused',
      states: {
        unused: {
          description: 'A practice game never reads or writes storage.',
          always: { guard: 'isSavedGame', description: 'No link set it up.', target: 'in-use' },
        },
        'in-use': {
          description: 'Every tab takes up whatever was written last.',
          invoke: [{ id: 'storage', src: 'storage' }, { src: 'otherTabs' }],
          initial: 'writable',
          on: {
            'tabs.changed': { actions: 'read' },
            'backup.imported': { actions: 'read' },
            'save.found': { target: '.writable' },
            'save.missing': [
              {
                guard: 'hasUnsavedMoves',
                description: 'Moves were waiting for room, or for a save to be out of the way.',
                target: '.writable',
                actions: 'write',
              },
              { target: '.writable' },
            ],
            'save.damaged': { target: '.unreadable.damaged', actions: 'keepFault' },
            'save.newer': { target: '.unreadable.newer', actions: 'keepFault' },
          },
          states: {
            writable: {
              description: 'Every move tries to write the whole game.',
              initial: 'saving',
              on: {
                'game.moved': { actions: 'write' },
                'save.written': { target: '.saving', actions: 'markSaved' },
                'storage.full': { target: '.full' },
                'storage.blocked': { target: '.blocked' },
              },
              states: {
                saving: {
                  description: 'The last move is stored.',
                  on: {
                    'game.typed': { actions: 'keepTyping' },
                  },
                },
                full: { description: 'The last write did not fit.', tags: ['unsaved'] },
                blocked: { description: 'The browser refuses to read.', tags: ['unsaved'] },
              },
            },
            unreadable: {
              description: 'What is stored cannot be opened, so nothing may overwrite it.',
              tags: ['unsaved'],
              initial: 'damaged',
              exit: 'clearFault',
              states: {
                damaged: {
                  description: 'It is not a sound save, and the player may set it aside.',
                  on: {
                    'save.discard': { actions: ['markUnsaved', 'setAside'] },
                  },
                },
                newer: { description: 'A later release wrote it.' },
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
          guard: 'losesMove',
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
        'timeline.choose': { target: '.looking-back', actions: 'showStep' },
      },
      states: {
        live: { description: 'The game is shown as it is now.' },
        'looking-back': {
          description: 'An earlier step is shown, read-only.',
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
            press: [
              { guard: 'isLookingBack', description: 'The past cannot be played.' },
              {
                guard: 'needsConfirming',
                description: 'The game can take the event, and has a question about it.',
                target: 'asking',
                actions: 'holdPress',
              },
              { actions: 'play' },
            ],
          },
        },
        asking: {
          description: 'A dialog is open.',
          always: {
            guard: 'isOutOfDate',
            description: 'The game has moved on, and can no longer take the event.',
            target: 'none',
            actions: 'clearPress',
          },
          on: {
            'question.confirm': { target: 'none', actions: ['playPending', 'clearPress'] },
            'question.cancel': { target: 'none', actions: 'clearPress' },
          },
        },
      },
    },
  },
})

/** What components are given, to read with `useSelector` and to send requests to. */
export type TableActor = ActorRefFromLogic<typeof tableMachine>
