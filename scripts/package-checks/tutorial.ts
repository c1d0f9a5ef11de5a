import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import manifest from '../../package.json' with { type: 'json' }
import { npm } from '../npm'
import { COMPONENT, followTutorial } from '../tutorial'

const INSPECTOR = '@statelyai/inspect'

/** Type-checks the component as each step of the tutorial leaves it, in a copy of examples/minimal. */
export function checkTutorial(project: string): void {
  npm(project, 'install', `${INSPECTOR}@${manifest.devDependencies[INSPECTOR]}`)
  const folder = join(project, 'src/steps')
  mkdirSync(folder)
  followTutorial(readFileSync('docs/tutorial.md', 'utf8')).forEach(({ files }, at) => {
    if (files[COMPONENT]) writeFileSync(join(folder, `Step${at + 1}.vue`), files[COMPONENT])
  })
  npm(project, 'exec', '--no', '--', 'vue-tsc')
}
