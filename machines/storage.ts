import { assign, enqueueActions, fromCallback, fromPromise } from 'xstate'
import { sendTo, setup } from 'xstate'
import type { AnyActorRef } from 'xstate'
import { EMPTY_LEDGER } from '../src/core/ledger'
import type { Save } from '../src/table/save'
import { PATIENCE_MS } from '../src/table/storage-events'
import type { Finding, StorageCommand, StorageTrouble } from '../src/table/storage-events'
import type { Version, WriteFailure, WriteOrder, WriteReport } from '../src/table/storage-events'

/** What the storage machine knows of a table's save. Its finding can hold face-down cards. */
export interface StorageContext {
  /** The saving machine that invoked this one, and that hears its reports. */
  owner: AnyActorRef
  /** A write's stamp is this tab's name and the write's number. */
  tab: string
  writes: number
  /** The version that was last seen in the database. */
  stored: Version
  /** This tab's writes that are not yet confirmed, each on top of the one before. */
  pending: Version[]
  /** How many writes had been made when the latest read began. */
  writesRead: number
  /** Something has been written, here or elsewhere, since the latest read began. */
  isOutdated: boolean
  isImport: boolean
  /** The bet field's text, until it is known to have been stored. */
  typing: string | null
  finding: Finding
}

const NOTHING: Version = { stamp: null, ledger: EMPTY_LEDGER }
const NO_FINDING: Finding = { stamp: null, stamps: [] }

const toOwner = ({ context }: { context: StorageContext }): AnyActorRef => context.owner
const stampOf = ({ tab }: StorageContext, write: number): string => `${tab}-${write}`
const versionsIn = ({ stored, pending }: StorageContext): Version[] => [stored, ...pending]

/** The version that a read found, if this tab knows it, and this tab's writes that come after it. */
function fromFinding(context: StorageContext): Version[] {
  const versions = versionsIn(context)
  const found = versions.findIndex(({ stamp }) => stamp === context.finding.stamp)
  return found < 0 ? [] : versions.slice(found)
}

/**
 * Reads and writes one table's save, and reports to the saving machine that invokes it. Each move is written
 * at once, and then read back to see whether it stood. src/table/store/storage-actor.ts provides its actors.
 */
export const storageMachine = setup({
  types: {
    context: {} as StorageContext,
    events: {} as StorageCommand | WriteReport,
    input: {} as Pick<StorageContext, 'owner' | 'tab'>,
    children: {} as { writer: 'writer' },
  },
  actors: {
    writer: fromCallback<WriteOrder>(() => {}),
    open: fromPromise(async () => NO_FINDING),
    read: fromPromise<Finding, { known: Version['stamp'][]; hasWritten: boolean }>(
      async () => NO_FINDING,
    ),
    setAside: fromPromise<unknown, Version>(async () => {}),
  },
  delays: { patience: PATIENCE_MS },
  guards: {
    // The stored save was written by another tab, an import or an earlier visit.
    isFromElsewhere: ({ context: { finding, pending } }) =>
      finding.save !== undefined && pending.every(({ stamp }) => stamp !== finding.stamp),
    // The save has gone, or lacks a write that was made before the read began.
    lacksWrite: ({ context }) => {
      const [found, ...later] = fromFinding(context)
      return !found || later.some(({ stamp }) => stamp === stampOf(context, context.writesRead))
    },
    // Something has been written, here or elsewhere, since the read began.
    isOutdated: ({ context }) => context.isOutdated,
  },
  actions: {
    // Has the writer store a save, on top of the last one that this tab knows of.
    writeSave: enqueueActions(({ context, enqueue }, { save }: { save: Save }) => {
      const { pending, stored, writes } = context
      const stamp = stampOf(context, writes + 1)
      enqueue.sendTo('writer', { type: 'save', before: pending.at(-1) ?? stored, stamp, save })
      enqueue.assign({
        writes: writes + 1,
        pending: [...pending, { stamp, ledger: save.ledger }],
        typing: null,
      })
    }),
    // Has the writer store the bet field’s text.
    writeTyping: enqueueActions(
      ({ context: { pending, stored }, enqueue }, { text }: { text: string }) => {
        const after = (pending.at(-1) ?? stored).stamp
        enqueue.sendTo('writer', { type: 'typing', text, after })
        enqueue.assign({ typing: text })
      },
    ),
    // Tells its owner why a write failed, and forgets it, so that the next write carries its changes too.
    dropWrite: enqueueActions(({ context: { pending }, enqueue }, failure: WriteFailure) => {
      const failed = pending.findIndex(({ stamp }) => stamp === failure.stamp)
      if (failed >= 0) enqueue.assign({ pending: pending.slice(0, failed) })
      enqueue.sendTo(toOwner, failure.trouble)
    }),
    // Notes that the save must be read again, and whether that is because of an import.
    markOutdated: assign(({ context, event }) => ({
      isOutdated: true,
      isImport: context.isImport || (event.type === 'read' && event.isImport),
    })),
    // Notes which writes this read should find.
    beginRead: assign({ writesRead: ({ context }) => context.writes, isOutdated: false }),
    // Keeps what was read, and tells its owner if its latest move is there.
    keepFinding: enqueueActions(({ context, enqueue }, finding: Finding) => {
      enqueue.assign({ finding })
      if (finding.stamps.includes(stampOf(context, context.writes)))
        enqueue.sendTo(toOwner, { type: 'save.written' })
    }),
    // Hands its owner the save that was found, and puts any typing into that game.
    adoptSave: enqueueActions(({ context: { finding, isImport, typing }, enqueue }) => {
      const { stamp, save } = finding
      const ledger = save?.ok && stamp !== null ? save.value.ledger : EMPTY_LEDGER
      enqueue.assign({ stored: { stamp, ledger }, pending: [] })
      if (save?.ok) {
        enqueue.sendTo(toOwner, { type: 'save.found', save: save.value, isImport })
        if (typing !== null) enqueue.sendTo(toOwner, { type: 'typing.found', text: typing })
      } else if (save)
        enqueue.sendTo(toOwner, { type: `save.${save.problem.kind}`, fault: save.problem })
    }),
    // Goes back to the version that is stored, and tells its owner, which writes its game again.
    rewind: enqueueActions(({ context, enqueue }) => {
      enqueue.assign({ stored: fromFinding(context)[0] ?? NOTHING, pending: [] })
      enqueue.sendTo(toOwner, { type: 'save.missing' })
    }),
    // Lets go of the writes that are now known to be stored.
    confirmWrites: assign(({ context }) => {
      const [stored = NOTHING, ...pending] = fromFinding(context)
      return { stored, pending }
    }),
    // Tells its owner why the database could not be read.
    reportTrouble: sendTo(toOwner, (_, { error }: { error: unknown }) => error as StorageTrouble),
    // Tells its owner that its damaged save is still where it was.
    reportStuck: sendTo(toOwner, { type: 'save.stuck' }),
    // Tells its owner that the database is taking too long.
    reportLate: sendTo(toOwner, { type: 'storage.late' }),
    // Tells its owner that it is up to date, with whatever else the last read found.
    reportAnswered: enqueueActions(({ context: { finding }, enqueue }) => {
      enqueue.sendTo(toOwner, { type: 'storage.answered' })
      if (finding.trouble) enqueue.sendTo(toOwner, finding.trouble)
      if (finding.typed !== undefined)
        enqueue.sendTo(toOwner, { type: 'typing.found', text: finding.typed })
      enqueue.assign({ finding: NO_FINDING, isImport: false, typing: null })
    }),
  },
}).createMachine({
  id: 'storage',
  description: 'Writes each move at once, and reads it back to see whether it stood.',
  context: ({ input }) => ({
    ...input,
    writes: 0,
    stored: NOTHING,
    pending: [],
    writesRead: 0,
    isOutdated: false,
    isImport: false,
    typing: null,
    finding: NO_FINDING,
  }),
  invoke: { id: 'writer', src: 'writer' },
  initial: 'busy',
  on: {
    'write.failed': { actions: { type: 'dropWrite', params: ({ event }) => event } },
    'set-aside': { target: '.busy.setting-aside' },
  },
  states: {
    busy: {
      description: 'It is waiting for the database, and says so if that takes too long.',
      initial: 'opening',
      after: { patience: { actions: 'reportLate' } },
      on: {
        write: { actions: [{ type: 'writeSave', params: ({ event }) => event }, 'markOutdated'] },
        'keep-typing': {
          actions: [{ type: 'writeTyping', params: ({ event }) => event }, 'markOutdated'],
        },
        read: { actions: 'markOutdated' },
      },
      states: {
        opening: {
          description: 'It reads the save, or with none takes up an earlier release’s.',
          invoke: {
            id: 'open',
            src: 'open',
            onDone: {
              target: '#storage.comparing',
              actions: { type: 'keepFinding', params: ({ event }) => event.output },
            },
            onError: {
              target: '#storage.idle',
              actions: { type: 'reportTrouble', params: ({ event }) => event },
            },
          },
        },
        writing: {
          description: 'A write is on its way.',
          on: {
            'write.done': { target: 'reading' },
            'write.failed': {
              target: 'reading',
              actions: { type: 'dropWrite', params: ({ event }) => event },
            },
          },
        },
        reading: {
          description: 'It looks for the latest write, whichever tab made it.',
          entry: 'beginRead',
          invoke: {
            id: 'read',
            src: 'read',
            input: ({ context }) => ({
              known: versionsIn(context).map(({ stamp }) => stamp),
              hasWritten: context.pending.length > 0,
            }),
            onDone: {
              target: '#storage.comparing',
              actions: { type: 'keepFinding', params: ({ event }) => event.output },
            },
            onError: {
              target: '#storage.idle',
              actions: { type: 'reportTrouble', params: ({ event }) => event },
            },
          },
        },
        'setting-aside': {
          description: 'It moves a damaged save out of the way.',
          invoke: {
            id: 'setAside',
            src: 'setAside',
            input: ({ context }) => context.stored,
            onDone: { target: 'reading' },
            onError: { target: '#storage.idle', actions: 'reportStuck' },
          },
        },
      },
    },
    comparing: {
      description: 'A read has come back. Is the stored game the one in hand?',
      always: [
        {
          guard: 'isFromElsewhere',
          description: 'Another tab, an import or an earlier visit wrote it.',
          target: 'compared',
          actions: 'adoptSave',
        },
        {
          guard: 'lacksWrite',
          description: 'The save has gone, or a write never reached it.',
          target: 'compared',
          actions: 'rewind',
        },
        { target: 'compared', actions: 'confirmWrites' },
      ],
    },
    compared: {
      description: 'Has anything been written meanwhile?',
      always: [
        {
          guard: 'isOutdated',
          description: 'Something was written after the read began.',
          target: 'busy.reading',
        },
        { target: 'idle' },
      ],
    },
    idle: {
      description: 'There is nothing to read or write.',
      entry: 'reportAnswered',
      on: {
        write: {
          target: 'busy.writing',
          actions: { type: 'writeSave', params: ({ event }) => event },
        },
        'keep-typing': {
          target: 'busy.writing',
          actions: { type: 'writeTyping', params: ({ event }) => event },
        },
        read: { target: 'busy.reading', actions: 'markOutdated' },
      },
    },
  },
})
