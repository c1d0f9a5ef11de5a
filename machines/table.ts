import { assertEvent, assign, emit, fromCallback, sendTo, setup, stateIn } from 'xstate'
import type { ActorRefFromLogic, EventObject } from 'xstate'
import { noticeFor, type Notice } from '../src/table/notice'
import type { Save } from '../src/table/save'
import type { Step } from '../src/table/step'
import type { StorageReport, UnreadableSave } from '../src/table/storage-events'
import { storageMachine } from './storage'

/** What the page asks of a table. */
export type TableRequest =
  | { type: 'question.ask' | 'press.hold'; press: EventObject }
  | { type: 'question.confirm' | 'question.cancel' }
  | { type: 'timeline.choose'; step: Step }
  | { type: 'timeline.leave' }
  | { type: 'practice.restart' }
  | { type: 'secrets.show'; isShown: boolean }
  | { type: 'save.discard' }
  | { type: 'backup.imported' }
  | { type: 'save.attach'; attachment: string | null }

/** The page's requests, and what is heard of the game, storage and other tabs. */
export type TableEvent =
  | TableRequest
  | { type: 'game.moved'; save: Omit<Save, 'revision'> }
  | { type: 'game.typed'; text: string }
  | StorageReport
  | { type: 'tabs.changed' | 'tab.woke' }

/** What the table wants done with the game's own actor. */
export type TableOrder =
  | { type: 'game.start' }
  | { type: 'game.send'; event: EventObject | null }
  | { type: 'presses.release'; presses: EventObject[] }

/** The table machine's context. Its save includes face-down cards, so hide those before showing it. */
export interface TableContext {
  isPractice: boolean
  /** The name that this tab's writes are stamped with. */
  tab: string
  /** The game as of its last move, written or not. Null before its first. */
  save: Save | null
  /** The moves made since the last write that worked. */
  unsavedMoves: number
  /** Cleared by the next move. */
  notice: Notice | null
  /** The stored text that could not be opened, and why. */
  unreadable: UnreadableSave | null
  /** The step on show while looking back. */
  past: Step | null
  /** The press that waits on a question. */
  pending: EventObject | null
  /** The presses that wait for the tab to catch up. */
  held: EventObject[]
  /** The user's "Show hidden cards". */
  showsSecrets: boolean
}

/**
 * What stands beside any game: whether it is being saved, and whether it may be played just now.
 * src/table/open-table.ts provides both actors, and carries out what it emits.
 */
export const tableMachine = setup({
  types: {
    context: {} as TableContext,
    events: {} as TableEvent,
    emitted: {} as TableOrder,
    input: {} as { isPractice: boolean; tab?: string },
    tags: {} as 'unsaved' | 'read-only' | 'catching-up',
    children: {} as { storage: 'storage'; otherTabs: 'otherTabs' },
  },
  actors: {
    storage: storageMachine,
    otherTabs: fromCallback(() => {}),
  },
  guards: {
    // A link set this game up.
    isPractice: ({ context }) => context.isPractice,
    // This is the player’s own game.
    isSavedGame: ({ context }) => !context.isPractice,
    // Storage is answering, and no write has failed.
    isSaving: stateIn({ storage: { 'in-use': { writable: 'saving' } } }),
    // The game has had a move.
    hasSave: ({ context }) => context.save !== null,
    // A move has been made since the last write that worked.
    hasUnsavedMoves: ({ context }) => context.unsavedMoves > 0,
    // The stored game lacks a move that was made here.
    losesMove: ({ context, event }) => {
      assertEvent(event, 'save.found')
      return !event.isImport && context.unsavedMoves + context.held.length > 0
    },
  },
  actions: {
    // Starts the game’s chart: from the save if there is one, and otherwise as a new game.
    startGame: emit({ type: 'game.start' }),
    // Sends the game the press that was held.
    playPending: emit(({ context }) => ({ type: 'game.send' as const, event: context.pending })),
    // Puts back what was typed in the bet field.
    retype: emit(({ event }) => {
      assertEvent(event, 'typing.found')
      return { type: 'game.send' as const, event: { type: 'bet.edit', text: event.text } }
    }),
    // Counts a move as not yet saved, and clears the notice.
    countMove: assign(({ context, event }) => {
      assertEvent(event, 'game.moved')
      const save = { ...context.save, ...event.save, revision: (context.save?.revision ?? 0) + 1 }
      return { save, unsavedMoves: context.unsavedMoves + 1, notice: null }
    }),
    // Keeps a tool's text with the game. It is saved as a move is.
    attach: assign(({ context: { save, unsavedMoves }, event }) => {
      assertEvent(event, 'save.attach')
      return {
        save: save && { ...save, attachment: event.attachment },
        unsavedMoves: unsavedMoves + 1,
      }
    }),
    // Keeps a press until the tab has caught up.
    holdBack: assign(({ context, event }) => {
      assertEvent(event, 'press.hold')
      return { held: [...context.held, event.press] }
    }),
    // Makes the presses that were held back, since the game is as the player saw it.
    releaseHeld: emit(({ context }) => ({
      type: 'presses.release' as const,
      presses: context.held,
    })),
    // Lets go of the presses that were held back.
    clearHeld: assign({ held: [] }),
    // Takes the game that an earlier visit left.
    resumeSave: assign(({ event }) => {
      assertEvent(event, 'save.found')
      return { save: event.save, notice: 'resumed' as const }
    }),
    // Takes the stored game in place of the one in hand, and decides what to tell the player.
    adoptSave: assign(({ context, event, self }) => {
      assertEvent(event, 'save.found')
      const notice = noticeFor(context, event, self.getSnapshot().hasTag('unsaved'))
      return { save: event.save, notice, unsavedMoves: 0 }
    }),
    // Forgets the moves that were made.
    forgetSave: assign({ save: null }),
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
    write: sendTo('storage', ({ context }) => ({ type: 'write', save: context.save })),
    // Has storage keep the bet field’s text.
    keepTyping: sendTo('storage', ({ event }) => {
      assertEvent(event, 'game.typed')
      return { type: 'keep-typing', text: event.text }
    }),
    // Has storage move the damaged save out of the way.
    setAside: sendTo('storage', { type: 'set-aside' }),
    // Has the game in hand written, if it has ever had a move. If not, another tab's can take the place.
    markUnsaved: assign({ unsavedMoves: ({ context }) => Number(context.save !== null) }),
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
      assertEvent(event, 'question.ask')
      return { pending: event.press }
    }),
    // Lets go of the press that was held.
    clearPress: assign({ pending: null }),
  },
}).createMachine({
  id: 'table',
  description: 'Saves a game, and lets the player look back or be asked first.',
  context: ({ input }) => ({
    isPractice: input.isPractice,
    tab: input.tab ?? '',
    save: null,
    unsavedMoves: 0,
    notice: null,
    unreadable: null,
    past: null,
    pending: null,
    held: [],
    showsSecrets: false,
  }),
  type: 'parallel',
  states: {
    game: {
      description: 'When the game’s own chart is started.',
      initial: 'opening',
      on: {
        'practice.restart': {
          guard: 'isPractice',
          description: 'Only a practice game can be started again.',
          target: '.playing',
          actions: 'forgetSave',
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
            'save.found': { target: 'playing', actions: 'resumeSave' },
            'storage.answered': { target: 'playing' },
            'storage.late': { target: 'playing' },
          },
        },
        playing: {
          description: 'Entering this starts the game afresh, from the save if one was found.',
          entry: 'startGame',
          initial: 'current',
          on: {
            'game.moved': { actions: 'countMove' },
            'save.attach': {
              guard: 'hasSave',
              description: 'There is a game to keep it with.',
              actions: 'attach',
            },
            'save.found': { target: 'playing', reenter: true, actions: ['adoptSave', 'clearHeld'] },
            'typing.found': { actions: 'retype' },
          },
          states: {
            current: {
              description: 'The game is the latest that this tab knows of.',
              on: {
                'tab.woke': {
                  guard: 'isSaving',
                  description: 'Storage can say what it missed.',
                  target: 'catching-up',
                },
              },
            },
            'catching-up': {
              description:
                'The tab was hidden or frozen, so presses wait until the save has been read.',
              tags: ['catching-up'],
              on: {
                'press.hold': { actions: 'holdBack' },
                'storage.answered': { target: 'current', actions: ['releaseHeld', 'clearHeld'] },
                'storage.late': { target: 'current', actions: ['releaseHeld', 'clearHeld'] },
              },
            },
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
          invoke: [
            {
              id: 'storage',
              src: 'storage',
              input: ({ context, self }) => ({ table: self, tab: context.tab }),
            },
            { id: 'otherTabs', src: 'otherTabs' },
          ],
          initial: 'writable',
          on: {
            'tabs.changed': { actions: 'read' },
            'tab.woke': { actions: 'read' },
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
              description:
                'Every move writes all that has changed since the last write that worked.',
              initial: 'saving',
              on: {
                'game.moved': { actions: 'write' },
                'save.attach': {
                  guard: 'hasSave',
                  description: 'There is a game to keep it with.',
                  actions: 'write',
                },
                'save.written': { target: '.saving', actions: 'markSaved' },
                'storage.full': { target: '.full' },
                'storage.blocked': { target: '.blocked' },
              },
              states: {
                saving: {
                  description: 'No write has failed.',
                  on: {
                    'game.typed': { actions: 'keepTyping' },
                    'storage.late': { target: 'late' },
                  },
                },
                late: {
                  description: 'Storage has not answered for a few seconds.',
                  tags: ['unsaved'],
                  on: {
                    'storage.answered': { target: 'saving' },
                  },
                },
                full: { description: 'The last write did not fit.', tags: ['unsaved'] },
                blocked: { description: 'The browser refuses.', tags: ['unsaved'] },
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
                  initial: 'kept',
                  states: {
                    kept: {
                      description: 'It is where it was found.',
                      on: {
                        'save.stuck': { target: 'stuck' },
                      },
                    },
                    stuck: { description: 'It could not be set aside.' },
                  },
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
            'question.ask': { target: 'asking', actions: 'holdPress' },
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

/** What components are given, to read with `useSelector` and to send requests to. */
export type TableActor = ActorRefFromLogic<typeof tableMachine>
