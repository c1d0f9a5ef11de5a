// Installs the package outside the checkout, and uses it as a user would: from its tarball in copies
// of examples/minimal and examples/starter, and from its git URL beside nothing but the oldest XState that it allows.
// The git URL installs the last commit, not the working tree.
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import manifest from '../package.json' with { type: 'json' }
import { ensureCypress } from './install-cypress'
import { npm } from './npm'
import { checkCharts } from './package-checks/charts'
import { checkCommand } from './package-checks/command'
import { checkOwnTest } from './package-checks/example'
import { checkStarter } from './package-checks/starter'
import { checkTutorial } from './package-checks/tutorial'

const OLDEST_XSTATE = manifest.peerDependencies.xstate.replace('^', '')
const scratch = mkdtempSync(join(tmpdir(), 'statehouse-package-'))

const TARBALL = `statehouse-${manifest.version}.tgz`

function exampleWithTarball(name: string): string {
  const project = join(scratch, name)
  const filter = (path: string): boolean =>
    !['node_modules', 'dist', 'reports'].includes(basename(path))
  cpSync(join('examples', name), project, { recursive: true, filter })
  cpSync(join(scratch, TARBALL), join(project, TARBALL))
  npm(project, 'install', `./${TARBALL}`)
  return project
}

function bareProjectWithGitUrl(): string {
  const project = join(scratch, 'bare')
  mkdirSync(project)
  const dependencies = { xstate: OLDEST_XSTATE, typescript: manifest.devDependencies.typescript }
  writeFileSync(join(project, 'package.json'), JSON.stringify({ type: 'module', dependencies }))
  writeFileSync(join(project, '.npmrc'), 'allow-git=root\n')
  npm(project, 'install', `git+${pathToFileURL('.').href}`)
  return project
}

async function checkPackage(project: string, how: string): Promise<void> {
  await checkCommand(project)
  console.log(`ok: from the ${how}, the command serves the app`)
  const xstate = checkCharts(project)
  console.log(`ok: from the ${how}, the charts are typed, and play in Node on XState ${xstate}`)
}

try {
  ensureCypress()
  // The example's Cypress is the same version as ours, so its app is already there.
  process.env.CYPRESS_INSTALL_BINARY = '0'
  console.log(`With npm ${npm('.', '--version')}:`)
  npm(scratch, 'pack', process.cwd())
  const example = exampleWithTarball('minimal')
  await checkPackage(example, 'tarball')
  await checkPackage(bareProjectWithGitUrl(), 'git URL')
  npm(example, 'run', 'build')
  console.log('ok: the example type-checks and builds')
  await checkOwnTest(example)
  console.log('ok: the example passes its own Cypress test')
  await checkTutorial(example)
  console.log('ok: each step of the tutorial type-checks, and the finished app passes its tests')
  checkStarter(exampleWithTarball('starter'))
  console.log('ok: the starter earns only the layout rows, and full marks with finished charts')
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
