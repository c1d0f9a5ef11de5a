import type { TableRules } from '../../../games/casino-craps/table-rules'
import { figuresOf, type Figures } from '../exact'
import type { Experiment } from '../experiment'
import { gameNamed, loadLabGames } from '../games'
import { jobRunner, type Done, type Job } from '../jobs'

/** What a worker is asked. All its jobs are of one experiment. */
export type WorkerRequest =
  { experiment: Experiment; job: Job } | { figuresUnder: TableRules | undefined }

/** What it answers: any number of shares of the job in hand, and then the result. */
export type WorkerReply = { share: number } | { result: Done | Figures[] }

const PROGRESS_EVERY_MS = 100

const tell = (answer: WorkerReply): void => postMessage(answer)
const loading = loadLabGames()
let work: ReturnType<typeof jobRunner> | undefined

async function answer(request: WorkerRequest): Promise<void> {
  const games = await loading
  if ('figuresUnder' in request)
    return tell({ result: games.map((game) => figuresOf(game, request.figuresUnder)) })
  const { experiment, job } = request
  work ??= jobRunner(gameNamed(games, experiment.game), experiment)
  let told = performance.now()
  const result = work(job, (share) => {
    if (performance.now() - told < PROGRESS_EVERY_MS) return
    told = performance.now()
    tell({ share })
  })
  tell({ result })
}

// Reported as an error, since a rejection alone would never reach the page.
addEventListener('message', ({ data }: MessageEvent<WorkerRequest>) => {
  answer(data).catch(reportError)
})
