import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { GAMES } from '../src/games'
import { toStatelyText } from '../src/tools/statechart/stately-text'
import { loadMachines } from './machines'

const MACHINES = await loadMachines()
const read = (path) => readFileSync(path, 'utf8')

describe.each(GAMES)('the copy of $id for Stately', ({ id }) => {
  const path = `exported/${id}.chart.js`

  test('is kept in git', () => {
    expect(read('.gitignore').split('\n')).toContain(`!/${path}`)
  })

  test('is fresh (npm run machines:export rewrites it)', () => {
    expect(read(path)).toBe(toStatelyText(MACHINES.find((chart) => chart.id === id)))
  })

  test('is named on the first line of the chart’s own file, and linked from the README', () => {
    expect(read(`machines/${id}.ts`).split('\n')[0]).toContain(path)
    expect(read('README.md')).toContain(`](${path})`)
  })
})
