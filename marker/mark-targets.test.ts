import { expect, test, vi } from 'vitest'
import { markTargets } from './mark-targets'
import { runMarkingSpec } from './run-spec'

vi.mock('./run-spec')

test('a large class is marked in batches, and only a page that hangs goes unmarked', async () => {
  const HANGING = 23
  const sizes = []
  vi.mocked(runMarkingSpec).mockImplementation(async (jobs, _, onProgress) => {
    sizes.push(jobs.length)
    const reached = jobs.filter(({ id }) => id < HANGING || jobs[0].id > HANGING)
    onProgress(reached.map(({ id, game }) => ({ job: id, game, notes: [], isLast: true })))
  })
  const site = { ok: true, value: { home: '', urls: {} } }
  const entries = Array.from({ length: 50 }, (_, name) => ({ name, site, games: ['craps'] }))
  const problems = new Map()
  await markTargets(entries, { stop: new AbortController().signal }, ({ name }, { games }) =>
    problems.set(name, games[0].problem),
  )
  expect(sizes).toEqual([20, 20, 20, 6])
  expect(problems.size).toBe(50)
  expect([...problems].filter(([, problem]) => problem)).toEqual([
    [HANGING, expect.stringContaining('stopped answering')],
  ])
})
