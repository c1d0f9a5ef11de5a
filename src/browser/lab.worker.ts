import type { SimulatorEvent } from '../../machines/lab'
import { allFigures } from '../analysis/lab/exact'
import { simulate } from '../analysis/lab/simulate'
import type { Experiment } from '../rules/lab/experiment'

const PROGRESS_EVERY_MS = 100

function tell(event: SimulatorEvent): void {
  postMessage(event)
}

addEventListener('message', ({ data: job }: MessageEvent<Experiment | 'figures'>) => {
  if (job === 'figures') return postMessage(allFigures())
  let told = performance.now()
  const report = simulate(job, (share) => {
    if (performance.now() - told < PROGRESS_EVERY_MS) return
    told = performance.now()
    tell({ type: 'run.progress', share })
  })
  tell({ type: 'run.finish', report })
})
