import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { cpSync, readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { npm } from '../npm'

interface Report {
  games: { total: number; outOf: number }[]
  rows: { id: string; earned: number | null }[]
}

const LAYOUT_ROWS = 'G1 G2 G3 G4 G5 G6 G7 C1 C7'

function reportIn(project: string): Report {
  return JSON.parse(readFileSync(join(project, 'reports/marking.json'), 'utf8')) as Report
}

function checkAdviceWithoutCypress(project: string): void {
  const cypress = join(project, 'node_modules/cypress')
  renameSync(cypress, `${cypress}-away`)
  const command = ['node_modules/statehouse/bin/statehouse.js', 'mark', 'dist', '--again']
  const { status, stderr } = spawnSync(process.execPath, command, {
    cwd: project,
    encoding: 'utf8',
  })
  renameSync(`${cypress}-away`, cypress)
  assert.equal(status, 2)
  assert.match(stderr, /npm install --save-dev --save-exact cypress@/)
}

/** Marks a copy of examples/starter with its own `npm test`: first as it is handed out, and then with finished charts. */
export function checkStarter(project: string): void {
  assert.throws(() => npm(project, 'test'))
  const earned = reportIn(project).rows.filter((row) => row.earned)
  assert.equal(earned.map(({ id }) => id).join(' '), LAYOUT_ROWS)

  cpSync('scripts/package-checks/usage/finished', join(project, 'src/machines'), {
    recursive: true,
  })
  npm(project, 'test')
  const scores = reportIn(project).games.map(({ total, outOf }) => `${total}/${outOf}`)
  assert.deepEqual(scores, ['90/90', '8/8'])
  checkAdviceWithoutCypress(project)
}
