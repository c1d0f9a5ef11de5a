// Copies examples/minimal out of the checkout, installs the package there from its tarball and from
// its git URL, and uses it as a user would. The git URL installs the last commit, not the working tree.
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ensureCypress } from './install-cypress'
import { npm } from './npm'
import { checkCharts } from './package-checks/charts'
import { checkCommand } from './package-checks/command'
import { checkOwnTest } from './package-checks/example'
import { checkTutorial } from './package-checks/tutorial'

const scratch = mkdtempSync(join(tmpdir(), 'statehouse-package-'))

/** Returns the project's folder, with the example built in it. */
async function installAndCheck(name: string, source: string): Promise<string> {
  const project = join(scratch, name)
  const filter = (path: string): boolean => !['node_modules', 'dist'].includes(basename(path))
  cpSync('examples/minimal', project, { recursive: true, filter })
  npm(project, 'install', source)
  await checkCommand(project)
  console.log(`ok: from the ${name}, the command serves the app`)
  checkCharts(project)
  console.log(`ok: from the ${name}, the charts are typed, and play in Node`)
  npm(project, 'run', 'build')
  console.log(`ok: from the ${name}, the example type-checks and builds`)
  return project
}

try {
  ensureCypress()
  // The example's Cypress is the same version as ours, so its app is already there.
  process.env.CYPRESS_INSTALL_BINARY = '0'
  npm('.', 'pack', '--pack-destination', scratch)
  const project = await installAndCheck('tarball', join(scratch, readdirSync(scratch)[0] ?? ''))
  await installAndCheck('git URL', `git+${pathToFileURL('.').href}`)
  await checkOwnTest(project)
  console.log('ok: the example passes its own Cypress test')
  checkTutorial(project)
  console.log('ok: each step of the tutorial type-checks')
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
