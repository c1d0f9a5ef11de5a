import { assign, fromCallback, sendTo, setup } from 'xstate'
import type { ActorRefFromLogic, AnyActorRef } from 'xstate'
import type { Save } from '../src/table/save'
import type { FoundSave, StorageReport, UnreadableSave } from '../src/table/storage-events'
import { storageMachine } from './storage'

/** What the page asks about a game's save. */
export type SavingRequest =
  | { type: 'save.attach'; attachment: string | null }
  | { type: 'save.discard' }
  | { type: 'backup.imported' }

/** What the saving machine hears: the page's requests, and news of the game, of storage and of other tabs. */
export type SavingEvent =
  | SavingRequest
  | { type: 'game.moved'; save: Omit<Save, 'revision'> }
  | { type: 'game.typed'; text: string }
  | { type: 'practice.restart' }
  | StorageReport
  | { type: 'tabs.changed' | 'tab.woke' }

/** A stored save that has replaced the game in hand, with what that game lost by it. */
export interface AdoptedSave extends FoundSave {
  lostMoves: number
  hasSavingFailed: boolean
}

/** What the saving machine tells its table. */
export type SavingReport =
  | AdoptedSave
  | { type: 'typing.found'; text: string }
  | { type: 'storage.answered' | 'storage.late' | 'tab.woke' }

/** The saving machine's context. Its save includes face-down cards, so hide those before showing it. */
export interface SavingContext {
  /** The table machine that invoked this one, and that hears its reports. */
  table: AnyActorRef
  /** The name that this tab's writes are stamped with. It is null for a practice game. */
  tab: string | null
  /** The game as of its last move, written or not. It is null before the first move. */
  save: Save | null
  /** The moves made since the last write that worked. */
  unsavedMoves: number
  /** The stored text that could not be opened, and why. */
  unreadable: UnreadableSave | null
}

/**
 * Keeps a table's latest save, and decides when it may be written. The table machine invokes it, and
 * src/table/store/storage-actor.ts provides its actors.
 */
export const savingMachine = setup({
  types: {
    context: {} as SavingContext,
    events: {} as SavingEvent,
    input: {} as Pick<SavingContext, 'table' | 'tab'>,
    tags: {} as 'unsaved',
    children: {} as { storage: 'storage'; otherTabs: 'otherTabs' },
  },
  actors: {
    storage: storageMachine,
    otherTabs: fromCallback(() => {}),
  },
  guards: {
    // This is the player’s own game, and not one that a link set up.
    isSavedGame: ({ context }) => context.tab !== null,
    // The game has had a move.
    hasSave: ({ context }) => context.save !== null,
    // A move has been made since the last write that worked.
    hasUnsavedMoves: ({ context }) => context.unsavedMoves > 0,
  },
  actions: {
    // Keeps the game as a move has left it, and counts that move as not yet saved.
    countMove: assign(({ context }, moved: Omit<Save, 'revision'>) => ({
      save: { ...context.save, ...moved, revision: (context.save?.revision ?? 0) + 1 },
      unsavedMoves: context.unsavedMoves + 1,
    })),
    // Keeps a tool's text with the game. It is saved as a move is.
    attach: assign(({ context }, { attachment }: { attachment: string | null }) => ({
      save: context.save && { ...context.save, attachment },
      unsavedMoves: context.unsavedMoves + 1,
    })),
    // Hands the table the stored game, and says what was lost by that.
    reportSave: sendTo(
      ({ context }) => context.table,
      ({ context, self }, found: FoundSave): AdoptedSave => ({
        ...found,
        lostMoves: context.unsavedMoves,
        hasSavingFailed: self.getSnapshot().hasTag('unsaved'),
      }),
    ),
    // Takes the stored game in place of the one in hand.
    adoptSave: assign((_, { save }: { save: Save }) => ({ save, unsavedMoves: 0 })),
    // Forgets the moves that were made.
    forgetSave: assign({ save: null }),
    // Passes the event on to the table.
    tellTable: sendTo(
      ({ context }) => context.table,
      ({ event }) => event,
    ),
    // Has storage look for a change.
    read: sendTo('storage', ({ event }) => ({
      type: 'read',
      isImport: event.type === 'backup.imported',
    })),
    // Has storage write the game as it stands.
    write: sendTo('storage', ({ context }) => ({ type: 'write', save: context.save })),
    // Has storage keep the bet field’s text.
    keepTyping: sendTo('storage', (_, { text }: { text: string }) => ({
      type: 'keep-typing',
      text,
    })),
    // Has storage move the damaged save out of the way.
    setAside: sendTo('storage', { type: 'set-aside' }),
    // Has the game in hand written, if it has ever had a move. If not, another tab's can take the place.
    markUnsaved: assign({ unsavedMoves: ({ context }) => Number(context.save !== null) }),
    // Notes that every move is stored.
    markSaved: assign({ unsavedMoves: 0 }),
    // Keeps the text that could not be opened, for downloading.
    keepFault: assign({ unreadable: (_, fault: UnreadableSave) => fault }),
    // Lets go of the text that could not be opened.
    clearFault: assign({ unreadable: null }),
  },
}).createMachine({
  id: 'saving',
  description: 'Has each move written, unless that would replace a save that cannot be opened.',
  context: ({ input }) => ({ ...input, save: null, unsavedMoves: 0, unreadable: null }),
  initial: 'unused',
  on: {
    'game.moved': { actions: { type: 'countMove', params: ({ event }) => event.save } },
    'save.attach': {
      guard: 'hasSave',
      description: 'There is a game to keep it with.',
      actions: { type: 'attach', params: ({ event }) => event },
    },
  },
  states: {
    unused: {
      description: 'A practice game never reads or writes storage.',
      always: { guard: 'isSavedGame', description: 'No link set it up.', target: 'in-use' },
      on: {
        'practice.restart': { actions: 'forgetSave' },
      },
    },
    'in-use': {
      description: 'Every tab takes up whatever was written last.',
      invoke: [
        {
          id: 'storage',
          src: 'storage',
          input: ({ context, self }) => ({ owner: self, tab: context.tab ?? '' }),
        },
        { id: 'otherTabs', src: 'otherTabs' },
      ],
      initial: 'writable',
      on: {
        'tabs.changed': { actions: 'read' },
        'tab.woke': { actions: 'read' },
        'backup.imported': { actions: 'read' },
        'typing.found': { actions: 'tellTable' },
        'storage.answered': { actions: 'tellTable' },
        'storage.late': { actions: 'tellTable' },
        'save.found': {
          target: '.writable',
          actions: [
            { type: 'reportSave', params: ({ event }) => event },
            { type: 'adoptSave', params: ({ event }) => event },
          ],
        },
        'save.missing': [
          {
            guard: 'hasUnsavedMoves',
            description: 'Moves were waiting for room, or for a save to be out of the way.',
            target: '.writable',
            actions: 'write',
          },
          { target: '.writable' },
        ],
        'save.damaged': {
          target: '.unreadable.damaged',
          actions: { type: 'keepFault', params: ({ event }) => event.fault },
        },
        'save.newer': {
          target: '.unreadable.newer',
          actions: { type: 'keepFault', params: ({ event }) => event.fault },
        },
      },
      states: {
        writable: {
          description: 'Every move writes all that has changed since the last write that worked.',
          initial: 'saving',
          on: {
            'game.moved': {
              actions: [{ type: 'countMove', params: ({ event }) => event.save }, 'write'],
            },
            'save.attach': {
              guard: 'hasSave',
              description: 'There is a game to keep it with.',
              actions: [{ type: 'attach', params: ({ event }) => event }, 'write'],
            },
            'save.written': { target: '.saving', actions: 'markSaved' },
            'storage.full': { target: '.full' },
            'storage.blocked': { target: '.blocked' },
          },
          states: {
            saving: {
              description: 'No write has failed.',
              on: {
                'game.typed': { actions: { type: 'keepTyping', params: ({ event }) => event } },
                'tab.woke': { actions: ['tellTable', 'read'] },
                'storage.late': { target: 'late', actions: 'tellTable' },
              },
            },
            late: {
              description: 'Storage has not answered for a few seconds.',
              tags: ['unsaved'],
              on: {
                'storage.answered': { target: 'saving', actions: 'tellTable' },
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
})

/** A running saving machine, for components to read with `useSelector` and to send requests to. */
export type SavingActor = ActorRefFromLogic<typeof savingMachine>
