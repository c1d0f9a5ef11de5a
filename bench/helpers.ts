import { fork } from 'node:child_process'
import { once } from 'node:events'
import type { Experiment } from '../src/tools/lab/experiment'
import type { Done } from '../src/tools/lab/jobs'
import type { Report } from '../src/tools/lab/report'
import { simulateWith, type Helper } from '../src/tools/lab/simulate'

interface Timing {
  ms: number
  report: Report
}

/**
 * Times an experiment on one process and on two, shared as the lab shares it among workers. They take
 * turns once warm, and the best of five counts.
 */
export async function timeOnHelpers(experiment: Experiment): Promise<[one: Timing, two: Timing]> {
  const children = [1, 2].map(() => fork('bench/helper.ts', { serialization: 'advanced' }))
  await Promise.all(children.map((child) => once(child, 'message')))
  const helpers = children.map((child): Helper => async (job) => {
    child.send({ experiment, job })
    return (await once(child, 'message'))[0] as Done
  })
  async function run(count: number): Promise<Timing> {
    const start = performance.now()
    const report = await simulateWith(helpers.slice(0, count), experiment)
    return { ms: performance.now() - start, report }
  }
  await run(2)
  const [alone, paired]: [Timing[], Timing[]] = [[], []]
  for (let turn = 0; turn < 5; turn++) {
    alone.push(await run(1))
    paired.push(await run(2))
  }
  for (const child of children) child.disconnect()
  const best = (all: Timing[]): Timing => all.reduce((a, b) => (b.ms < a.ms ? b : a))
  return [best(alone), best(paired)]
}
