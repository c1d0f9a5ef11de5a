import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { npm } from '../scripts/npm'

/** The release that presses are measured against. */
export const RELEASE = '1.0'

/** The changelog is the one place that names each release's commit. */
function commitOf(release: string): string {
  const changelog = readFileSync('CHANGELOG.md', 'utf8')
  const [, commit] = new RegExp(`${release} is commit (\\w+)`).exec(changelog) ?? []
  if (!commit) throw new Error(`CHANGELOG.md names no commit for release ${release}.`)
  return commit
}

/** Builds that release out of git's history, unless it has been, and gives the folder of its site. */
export function buildRelease(): string {
  const folder = join(tmpdir(), `statehouse-${RELEASE}`)
  if (!existsSync(join(folder, 'dist', 'sw.js'))) {
    mkdirSync(folder, { recursive: true })
    const archive = execFileSync('git', ['archive', commitOf(RELEASE)], { maxBuffer: 2 ** 28 })
    execFileSync('tar', ['-x'], { input: archive, cwd: folder })
    // Without install scripts, so that Cypress's app is not fetched.
    npm(folder, 'ci', '--ignore-scripts')
    npm(folder, 'run', 'build')
  }
  return join(folder, 'dist')
}
