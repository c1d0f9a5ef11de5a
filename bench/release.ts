import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { npm } from '../scripts/npm'

/** The commit that presses are measured against. */
export const RELEASE = '5a7f9d4'

/** Builds that commit out of git's history, unless it has been, and gives the folder of its site. */
export function buildRelease(): string {
  const folder = join(tmpdir(), `statehouse-${RELEASE}`)
  if (!existsSync(join(folder, 'dist', 'sw.js'))) {
    mkdirSync(folder, { recursive: true })
    const archive = execFileSync('git', ['archive', RELEASE], { maxBuffer: 2 ** 28 })
    execFileSync('tar', ['-x'], { input: archive, cwd: folder })
    // Without install scripts, so that Cypress's app is not fetched.
    npm(folder, 'ci', '--ignore-scripts')
    npm(folder, 'run', 'build')
  }
  return join(folder, 'dist')
}
