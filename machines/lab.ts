import { assign, fromCallback, setup } from 'xstate'
import { checkExperiment, type Experiment, type ExperimentForm } from '../src/tools/lab/experiment'
import type { Report } from '../src/tools/lab/report'

/** How far a simulation has got. `seconds` is a guess at the time left, and `report` is of the runs so far. */
interface RunProgress {
  share: number
  seconds?: number
  report?: Report
}

/** What the `simulator` actor sends back. */
export type SimulatorEvent =
  | ({ type: 'run.progress' } & RunProgress)
  | { type: 'run.finish'; report: Report }
  | { type: 'run.fail'; cause: string }

/** The user's presses, and what the simulator reports. */
export type LabEvent =
  | { type: 'run.start'; form: ExperimentForm }
  | { type: 'run.confirm' }
  | { type: 'run.cancel' }
  | SimulatorEvent

/** The lab machine's context. The last report stays while a new experiment is refused, running or cancelled. */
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
    isExperimentValid: (_, form: ExperimentForm) => checkExperiment(form).ok,
    // Over a minute is left, and nobody has agreed to that.
    isTooLongUnasked: ({ context }, { seconds = 0 }: RunProgress) =>
      !context.isConfirmed && context.seconds === null && seconds > 60,
  },
  actions: {
    // Keeps the checked experiment, or what is wrong with it.
    takeExperiment: assign((_, form: ExperimentForm) => {
      const checked = checkExperiment(form)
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
    noteProgress: assign(({ context }, { share, seconds, report }: RunProgress) => ({
      progress: share,
      seconds: seconds ?? context.seconds,
      report: report ?? context.report,
    })),
    // Keeps the results.
    keepReport: assign((_, report: Report) => ({ report, progress: 1 })),
    // Keeps the cause, to be shown.
    noteFailure: assign({ problem: (_, cause: string) => cause }),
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
        guard: { type: 'isExperimentValid', params: ({ event }) => event.form },
        description: 'Every field makes sense, and it is at most a billion rounds in all.',
        target: '.running',
        actions: { type: 'takeExperiment', params: ({ event }) => event.form },
      },
      {
        target: '.refused',
        actions: { type: 'takeExperiment', params: ({ event }) => event.form },
      },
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
            guard: { type: 'isTooLongUnasked', params: ({ event }) => event },
            description: 'Over a minute is left, and nobody has agreed to that.',
            target: 'asking',
            actions: { type: 'noteProgress', params: ({ event }) => event },
          },
          { actions: { type: 'noteProgress', params: ({ event }) => event } },
        ],
        'run.finish': {
          target: 'done',
          actions: { type: 'keepReport', params: ({ event }) => event.report },
        },
        'run.fail': {
          target: 'failed',
          actions: { type: 'noteFailure', params: ({ event }) => event.cause },
        },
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
