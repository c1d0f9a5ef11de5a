import { setup } from 'xstate'

/** `unsaved` says whether closing the page would lose moves. */
export type AppEvent =
  | { type: 'app.exit'; unsaved: boolean }
  | { type: 'exit.confirm' }
  | { type: 'exit.cancel' }
  | { type: 'app.reopen' }

/** The app's own life. The browser provides `closeWindow`; the tables are never touched. */
export const appMachine = setup({
  types: { events: {} as AppEvent },
  guards: {
    wouldLoseMoves: ({ event }) => event.type === 'app.exit' && event.unsaved,
  },
  actions: {
    closeWindow: () => {},
  },
}).createMachine({
  id: 'app',
  description: 'Open, or closed by Control > Exit.',
  initial: 'open',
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
      },
    },
    confirming: {
      description: 'Exit is asking first.',
      on: {
        'exit.confirm': { target: 'closed', actions: 'closeWindow' },
        'exit.cancel': { target: 'open' },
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
