import { assertEvent, assign, fromCallback, setup } from 'xstate'
import { checkExperiment, type Experiment, type ExperimentForm } from '../src/lab/experiment'
import type { Report } from '../src/lab/report'

/** What the `simulator` actor sends back. */
export type SimulatorEvent =
  | { type: 'run.progress'; share: number }
  | { type: 'run.finish'; report: Report }
  | { type: 'run.fail'; cause: string }

/** The user's two presses, and what the simulator reports. */
export type LabEvent =
  { type: 'run.start'; form: ExperimentForm } | { type: 'run.cancel' } | SimulatorEvent

/** The last report stays while a new experiment is refused, running or cancelled. */
export interface LabContext {
  experiment: Experiment | null
  progress: number
  report: Report | null
  problem: string | null
}

/** The simulator's life. The browser provides `simulator`, a worker that stops with its state. */
export const labMachine = setup({
  types: { context: {} as LabContext, events: {} as LabEvent },
  actors: {
    simulator: fromCallback<SimulatorEvent, Experiment | null>(({ sendBack }) => {
      sendBack({ type: 'run.fail', cause: 'No simulator was provided.' })
    }),
  },
  guards: {
    // Every field makes sense, and it is at most a billion rounds in all.
    isExperimentValid: ({ event }) => {
      assertEvent(event, 'run.start')
      return checkExperiment(event.form).ok
    },
  },
  actions: {
    // Keeps the checked experiment, or what is wrong with it.
    takeExperiment: assign(({ event }) => {
      assertEvent(event, 'run.start')
      const checked = checkExperiment(event.form)
      return checked.ok
        ? { experiment: checked.value, progress: 0, problem: null }
        : { problem: checked.problem }
    }),
    // Moves the progress bar.
    noteProgress: assign(({ event }) => {
      assertEvent(event, 'run.progress')
      return { progress: event.share }
    }),
    // Keeps the results.
    keepReport: assign(({ event }) => {
      assertEvent(event, 'run.finish')
      return { report: event.report, progress: 1 }
    }),
    // Keeps the cause, to be shown.
    noteFailure: assign(({ event }) => {
      assertEvent(event, 'run.fail')
      return { problem: event.cause }
    }),
  },
}).createMachine({
  id: 'lab',
  description: 'Runs one experiment at a time, off the page’s thread.',
  context: { experiment: null, progress: 0, report: null, problem: null },
  initial: 'idle',
  on: {
    'run.start': [
      {
        guard: 'isExperimentValid',
        description: 'Every field makes sense, and it is at most a billion rounds in all.',
        target: '.running',
        actions: 'takeExperiment',
      },
      { target: '.refused', actions: 'takeExperiment' },
    ],
  },
  states: {
    idle: { description: 'Nothing has been run.' },
    running: {
      description: 'The worker is simulating.',
      invoke: { src: 'simulator', input: ({ context }) => context.experiment },
      on: {
        'run.progress': { actions: 'noteProgress' },
        'run.finish': { target: 'done', actions: 'keepReport' },
        'run.fail': { target: 'failed', actions: 'noteFailure' },
        'run.cancel': { target: 'cancelled' },
      },
    },
    done: { description: 'The report is ready.' },
    cancelled: { description: 'The user stopped the run.' },
    failed: { description: 'The worker did not load, or stopped with an error.' },
    refused: { description: 'The experiment makes no sense, or is too large.' },
  },
})
