import { assertEvent, assign, fromCallback, setup } from 'xstate'
import { checkExperiment, type Experiment, type ExperimentForm } from '../src/tools/lab/experiment'
import type { Report } from '../src/tools/lab/report'

/** What the `simulator` actor sends back. `seconds` is its guess at the time left, and a `report` is of the runs so far. */
export type SimulatorEvent =
  | { type: 'run.progress'; share: number; seconds?: number; report?: Report }
  | { type: 'run.finish'; report: Report }
  | { type: 'run.fail'; cause: string }

/** The user's presses, and what the simulator reports. */
export type LabEvent =
  | { type: 'run.start'; form: ExperimentForm }
  | { type: 'run.confirm' }
  | { type: 'run.cancel' }
  | SimulatorEvent

/** The last report stays while a new experiment is refused, running or cancelled. */
export interface LabContext {
  experiment: Experiment | null
  progress: number
  report: Report | null
  problem: string | null
  /** The time that is left, once it can be guessed. */
  seconds: number | null
  /** The user has agreed to a long run. */
  isConfirmed: boolean
}

/** The simulator's life. The browser provides `simulator`, whose workers stop with its state. */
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
    // Over a minute is left, and nobody has agreed to that.
    isTooLongUnasked: ({ context, event }) => {
      assertEvent(event, 'run.progress')
      return !context.isConfirmed && context.seconds === null && (event.seconds ?? 0) > 60
    },
  },
  actions: {
    // Keeps the checked experiment, or what is wrong with it.
    takeExperiment: assign(({ event }) => {
      assertEvent(event, 'run.start')
      const checked = checkExperiment(event.form)
      return checked.ok
        ? {
            experiment: checked.value,
            progress: 0,
            problem: null,
            seconds: null,
            isConfirmed: false,
          }
        : { problem: checked.problem }
    }),
    // Notes that the user has agreed to wait.
    agree: assign({ isConfirmed: true, progress: 0 }),
    // Moves the progress bar, and shows the results so far.
    noteProgress: assign(({ context, event }) => {
      assertEvent(event, 'run.progress')
      return {
        progress: event.share,
        seconds: event.seconds ?? context.seconds,
        report: event.report ?? context.report,
      }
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
  context: {
    experiment: null,
    progress: 0,
    report: null,
    problem: null,
    seconds: null,
    isConfirmed: false,
  },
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
      description: 'The workers are simulating.',
      invoke: { id: 'simulator', src: 'simulator', input: ({ context }) => context.experiment },
      on: {
        'run.progress': [
          {
            guard: 'isTooLongUnasked',
            description: 'Over a minute is left, and nobody has agreed to that.',
            target: 'asking',
            actions: 'noteProgress',
          },
          { actions: 'noteProgress' },
        ],
        'run.finish': { target: 'done', actions: 'keepReport' },
        'run.fail': { target: 'failed', actions: 'noteFailure' },
        'run.cancel': { target: 'cancelled' },
      },
    },
    asking: {
      description:
        'The run would take over a minute, so the workers have stopped until the user agrees.',
      on: {
        'run.confirm': { target: 'running', actions: 'agree' },
        'run.cancel': { target: 'cancelled' },
      },
    },
    done: { description: 'The report is ready.' },
    cancelled: { description: 'The user stopped the run.' },
    failed: { description: 'The worker did not load, or stopped with an error.' },
    refused: { description: 'The experiment makes no sense, or is too large.' },
  },
})
