import { fork } from 'node:child_process'
import { once } from 'node:events'
import type { Experiment } from '../src/lab/experiment'
import type { Done } from '../src/lab/jobs'
import type { Report } from '../src/lab/report'
import { simulateWith, type Helper } from '../src/lab/simulate'

/** Times an experiment shared among so many processes, as the lab shares it among workers. The best of three counts. */
export async function timeOnHelpers(
  experiment: Experiment,
  count: number,
): Promise<{ ms: number; report: Report }> {
  const children = Array.from({ length: count }, () =>
    fork('bench/helper.ts', { serialization: 'advanced' }),
  )
  await Promise.all(children.map((child) => once(child, 'message')))
  const helpers = children.map((child): Helper => async (job) => {
    child.send({ experiment, job })
    return (await once(child, 'message'))[0] as Done
  })
  const run = async (): Promise<{ ms: number; report: Report }> => {
    const start = performance.now()
    const report = await simulateWith(helpers, experiment)
    return { ms: performance.now() - start, report }
  }
  const runs = [await run(), await run(), await run()] as const
  for (const child of children) child.disconnect()
  return runs.reduce((best, one) => (one.ms < best.ms ? one : best))
}
