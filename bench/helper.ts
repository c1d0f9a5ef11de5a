// Stands in for one of the lab's workers.
import type { Experiment } from '../src/tools/lab/experiment'
import { gameNamed, loadLabGames } from '../src/tools/lab/games'
import { jobRunner, type Job } from '../src/tools/lab/jobs'

const games = await loadLabGames()
let work: ReturnType<typeof jobRunner> | undefined

process.on('message', ({ experiment, job }: { experiment: Experiment; job: Job }) => {
  work ??= jobRunner(gameNamed(games, experiment.game), experiment)
  process.send?.(work(job))
})
process.send?.('ready')
