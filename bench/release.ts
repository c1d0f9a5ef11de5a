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
    // Installing it builds it too.
    npm(folder, 'ci')
  }
  return join(folder, 'dist')
}
