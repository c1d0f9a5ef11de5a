import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** The full path of the first of these programs that is on the PATH. */
export function onPath(...programs: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return programs.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
}

/** Newer Debian and Ubuntu releases add `t64` to some libraries' names. */
function isInstalled(name: string): boolean {
  const query = ['--show', '--showformat=${db:Status-Status}\n', name, `${name}t64`]
  return /^installed$/m.test(spawnSync('dpkg-query', query, { encoding: 'utf8' }).stdout)
}

function isOffered(name: string): boolean {
  return /Candidate: \d/.test(
    spawnSync('apt-cache', ['policy', name], {
      encoding: 'utf8',
      env: { ...process.env, LC_ALL: 'C' },
    }).stdout,
  )
}

function aptNames(names: string[]): string[] {
  return names.map((name) => (isOffered(`${name}t64`) ? `${name}t64` : name))
}

/** What the browsers only recommend includes a network daemon and a printer's tools. */
const INSTALL = ['install', '-y', '--no-install-recommends']

/** Installs missing Debian packages as root, and otherwise throws with the command to run. */
export function ensureDebianPackages(names: string[]): void {
  if (!onPath('dpkg-query') || !onPath('apt-get')) return
  const missing = names.filter((name) => !isInstalled(name))
  if (missing.length === 0) return
  if (process.getuid?.() !== 0) {
    const command = `sudo apt-get update && sudo apt-get ${[...INSTALL, ...aptNames(missing)].join(' ')}`
    throw new Error(`Some system packages are missing. Run this, then try again:\n\n  ${command}\n`)
  }
  console.log(`Installing ${missing.join(', ')}…`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  execFileSync('apt-get', ['update', '-qq'], { stdio: 'inherit', env })
  execFileSync('apt-get', [...INSTALL, '-qq', ...aptNames(missing)], { stdio: 'inherit', env })
}
