import { at } from '../../core/result'
import type { LabGame, Theory } from '../../games/listing'
import type { Experiment } from './experiment'
import { jobsFor, jobRunner, type Done, type Job } from './jobs'
import type { Report } from './report'
import { Study } from './study'

/** Gathers an experiment's jobs as they are done. Runs are added in order, whatever order they come in. */
export class Gathering {
  /** In the order that they should be started. */
  readonly jobs: readonly Job[]
  private readonly studies: Study[]
  private readonly theories: Theory[] = []
  private readonly early = new Map<Job, Done>()
  /** The share done of each job that has begun, and has not been added. */
  private readonly shares = new Map<Job, number>()

  /** Nothing is done yet. */
  constructor(private readonly experiment: Experiment) {
    this.jobs = jobsFor(experiment)
    this.studies = experiment.setups.map(() => new Study(experiment))
  }

  /** The share of all the runs that has been played. */
  get progress(): number {
    const added = this.studies.reduce((sum, { totals }) => sum + totals.runs, 0)
    const begun = [...this.shares].reduce((sum, [{ runs }, share]) => sum + runs * share, 0)
    return (added + begun) / (this.experiment.runs * this.studies.length)
  }

  /** Whether every set-up's exact figures are in. */
  get hasTheories(): boolean {
    return this.studies.every((_, index) => this.theories[index])
  }

  /** Notes how far a job has got. */
  note(job: Job, share: number): void {
    this.shares.set(job, share)
  }

  /** Takes what a job came to. */
  add(job: Job, done: Done): void {
    if ('theory' in done) this.theories[job.setup] = done.theory
    this.note(job, 1)
    this.early.set(job, done)
    for (const [next, result] of [...this.early].sort(([a], [b]) => a.first - b.first)) {
      const study = at(this.studies, next.setup)
      if ('counts' in result && next.first > study.totals.runs) continue
      if ('counts' in result) study.merge(result.counts)
      this.early.delete(next)
      this.shares.delete(next)
    }
  }

  /** The report so far, once every set-up has something to show. */
  report(): Report | null {
    const { experiment, studies, theories } = this
    if (!this.hasTheories || studies.some(({ totals }) => totals.runs === 0)) return null
    const findings = experiment.setups.map((setup, index) =>
      at(studies, index).finding(setup, at(theories, index)),
    )
    return { experiment, findings }
  }
}

/** Does one job somewhere else, such as in a worker. */
export type Helper = (job: Job, onProgress: (share: number) => void) => Promise<Done>

function finished(gathering: Gathering): Report {
  const report = gathering.report()
  if (!report) throw new Error('A job was never done')
  return report
}

/** Shares the jobs out as each helper comes free. `onChange` is called whenever there is news. */
export async function simulateWith(
  helpers: readonly Helper[],
  experiment: Experiment,
  onChange?: (gathering: Gathering) => void,
): Promise<Report> {
  const gathering = new Gathering(experiment)
  const queue = gathering.jobs.values()
  await Promise.all(
    helpers.map(async (help) => {
      for (const job of queue) {
        const done = await help(job, (share) => {
          gathering.note(job, share)
          onChange?.(gathering)
        })
        gathering.add(job, done)
        onChange?.(gathering)
      }
    }),
  )
  return finished(gathering)
}

/** Runs an experiment on the calling thread. An experiment always gives the same report. */
export function simulate(
  game: LabGame,
  experiment: Experiment,
  onProgress?: (share: number) => void,
): Report {
  const gathering = new Gathering(experiment)
  const work = jobRunner(game, experiment)
  for (const job of gathering.jobs) {
    const done = work(job, (share) => {
      gathering.note(job, share)
      onProgress?.(gathering.progress)
    })
    gathering.add(job, done)
  }
  return finished(gathering)
}
