import { execFileSync } from 'node:child_process'

/**
 * Runs the npm that started this script, and returns what it printed. It goes through Node because
 * Windows has only `npm.cmd`, which needs a shell, and a shell would split a path at its spaces.
 */
export function npm(cwd: string, ...args: string[]): string {
  const program = process.env.npm_execpath
  if (!program) throw new Error('Start this script with npm run.')
  return execFileSync(process.execPath, [program, '--loglevel=error', ...args], {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  }).trim()
}
