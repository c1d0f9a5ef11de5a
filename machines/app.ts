import { setup } from 'xstate'

/** The events of the app machine. On `app.exit`, `unsaved` says whether leaving the page would lose moves. */
export type AppEvent =
  | { type: 'app.exit'; unsaved: boolean }
  | { type: 'exit.confirm' }
  | { type: 'exit.cancel' }
  | { type: 'app.reopen' }
  | { type: 'app.reload'; unsaved: boolean }
  | { type: 'reload.confirm' }
  | { type: 'reload.cancel' }

/** Exit and reload, which ask first if moves would be lost. The browser provides the two actions. */
export const appMachine = setup({
  types: { events: {} as AppEvent },
  guards: {
    // Some table is failing to save.
    wouldLoseMoves: (_, { unsaved }: { unsaved: boolean }) => unsaved,
  },
  actions: {
    // Asks the browser to close the tab.
    closeWindow: () => {},
    // Reloads the tab.
    reloadPage: () => {},
  },
}).createMachine({
  id: 'app',
  description: 'The app is open, or has been closed by Control > Exit.',
  initial: 'open',
  states: {
    open: {
      description: 'The tables are in play.',
      on: {
        'app.exit': [
          {
            guard: { type: 'wouldLoseMoves', params: ({ event }) => event },
            description: 'Moves are not being saved.',
            target: 'confirming',
          },
          { target: 'closed', actions: 'closeWindow' },
        ],
        'app.reload': [
          {
            guard: { type: 'wouldLoseMoves', params: ({ event }) => event },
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
