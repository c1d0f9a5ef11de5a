import { assertEvent, assign, setup, stopChild } from 'xstate'
import type { ActorRefFromLogic } from 'xstate'
import type { TableInput } from '../src/table/table-context'
import type { dailyMachine } from './daily'
import type { labMachine } from './lab'
import type { TableActor, tableMachine } from './table'

/** `unsaved` says whether leaving the page would lose moves. */
export type AppEvent =
  | { type: 'app.exit'; unsaved: boolean }
  | { type: 'exit.confirm' }
  | { type: 'exit.cancel' }
  | { type: 'app.reopen' }
  | { type: 'app.reload'; unsaved: boolean }
  | { type: 'reload.confirm' }
  | { type: 'reload.cancel' }
  | { type: 'table.open'; logic: typeof tableMachine; input: TableInput }
  | { type: 'practice.end' }
  | { type: 'lab.open'; logic: typeof labMachine }
  | { type: 'daily.open'; logic: typeof dailyMachine }

/** The app's children. They outlast a change of page and Exit. */
export interface AppContext {
  /** The saved games opened in this visit, by their game's id. */
  saved: Partial<Record<string, TableActor>>
  /** It lasts for as long as its address is shown. */
  practice: TableActor | null
  lab: ActorRefFromLogic<typeof labMachine> | null
  daily: ActorRefFromLogic<typeof dailyMachine> | null
}

/** The running table for a game, if it has been opened. */
export function findTable(context: AppContext, input: TableInput): TableActor | undefined {
  return (input.isPractice ? context.practice : context.saved[input.id]) ?? undefined
}

/** The root of the tree of actors. The browser provides `closeWindow` and `reloadPage`. */
export const appMachine = setup({
  types: { context: {} as AppContext, events: {} as AppEvent },
  guards: {
    // Some table is failing to save.
    wouldLoseMoves: ({ event }) => {
      assertEvent(event, ['app.exit', 'app.reload'])
      return event.unsaved
    },
    // No table is running for this game.
    isTableUnopened: ({ context, event }) => {
      assertEvent(event, 'table.open')
      return !findTable(context, event.input)
    },
    // A practice game is running.
    hasPractice: ({ context }) => context.practice !== null,
  },
  actions: {
    // Asks the browser to close the tab.
    closeWindow: () => {},
    // Reloads the tab.
    reloadPage: () => {},
    // Starts a table as a child.
    spawnTable: assign(({ context, event, spawn }) => {
      assertEvent(event, 'table.open')
      const { logic, input } = event
      const table = spawn(logic, { input })
      return input.isPractice
        ? { practice: table }
        : { saved: { ...context.saved, [input.id]: table } }
    }),
    // Starts the lab as a child, unless it is running.
    startLab: assign(({ context, event, spawn }) => {
      assertEvent(event, 'lab.open')
      return { lab: context.lab ?? spawn(event.logic) }
    }),
    // Starts the daily ten as a child, unless it is running.
    startDaily: assign(({ context, event, spawn }) => {
      assertEvent(event, 'daily.open')
      return { daily: context.daily ?? spawn(event.logic) }
    }),
    // Stops the practice table, and its game with it.
    stopPractice: stopChild(({ context }) => context.practice ?? ''),
    // Lets go of the stopped table.
    clearPractice: assign({ practice: null }),
  },
}).createMachine({
  id: 'app',
  description: 'Holds every page’s actor, and is open or closed by Control > Exit.',
  context: { saved: {}, practice: null, lab: null, daily: null },
  initial: 'open',
  on: {
    'table.open': {
      guard: 'isTableUnopened',
      description: 'A table that is already running carries on.',
      actions: 'spawnTable',
    },
    'lab.open': { actions: 'startLab' },
    'daily.open': { actions: 'startDaily' },
    'practice.end': {
      guard: 'hasPractice',
      description: 'A practice game is running, and its address has been left.',
      actions: ['stopPractice', 'clearPractice'],
    },
  },
  states: {
    open: {
      description: 'The tables are in play.',
      on: {
        'app.exit': [
          {
            guard: 'wouldLoseMoves',
            description: 'Moves are not being saved.',
            target: 'confirming',
          },
          { target: 'closed', actions: 'closeWindow' },
        ],
        'app.reload': [
          {
            guard: 'wouldLoseMoves',
            description: 'Moves are not being saved.',
            target: 'confirming-reload',
          },
          { actions: 'reloadPage' },
        ],
      },
    },
    confirming: {
      description: 'Exit is asking first.',
      on: {
        'exit.confirm': { target: 'closed', actions: 'closeWindow' },
        'exit.cancel': { target: 'open' },
      },
    },
    'confirming-reload': {
      description: 'A reload is asking first.',
      on: {
        'reload.confirm': { target: 'open', actions: 'reloadPage' },
        'reload.cancel': { target: 'open' },
      },
    },
    closed: {
      description: 'The window was asked to close, and the browser kept it.',
      on: {
        'app.reopen': { target: 'open' },
      },
    },
  },
})
