import type { SimulatorEvent } from '../../../machines/lab'
import { figuresOf } from '../exact'
import { gameNamed, loadLabGames } from '../games'
import { simulate } from '../simulate'
import type { Experiment } from '../experiment'

const PROGRESS_EVERY_MS = 100

function tell(event: SimulatorEvent): void {
  postMessage(event)
}

async function work(job: Experiment | 'figures'): Promise<void> {
  const games = await loadLabGames()
  if (job === 'figures') return postMessage(games.map(figuresOf))
  let told = performance.now()
  const report = simulate(gameNamed(games, job.game), job, (share) => {
    if (performance.now() - told < PROGRESS_EVERY_MS) return
    told = performance.now()
    tell({ type: 'run.progress', share })
  })
  tell({ type: 'run.finish', report })
}

// Reported as an error, since a rejection alone would never reach the page.
addEventListener('message', ({ data }: MessageEvent<Experiment | 'figures'>) => {
  work(data).catch(reportError)
})
