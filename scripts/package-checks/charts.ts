import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { snippetModules } from './snippets'

interface Manifest {
  version: string
  dependencies?: object
  peerDependencies?: object
}

const RESOLUTIONS = { bundler: 'esnext', nodenext: 'nodenext' }

/**
 * Compiles `usage/` and the docs' snippets in a project under each resolution, and plays the three
 * charts in plain Node. It returns the version of XState that they ran on.
 */
export function checkCharts(project: string): string {
  const node = (...args: string[]): void =>
    void execFileSync(process.execPath, args, { cwd: project, stdio: 'inherit' })
  const manifestOf = (name: string): Manifest =>
    JSON.parse(
      readFileSync(join(project, 'node_modules', name, 'package.json'), 'utf8'),
    ) as Manifest
  const { dependencies, peerDependencies } = manifestOf('statehouse')
  assert('xstate' in { ...peerDependencies }, 'xstate is not a peer')
  assert(!('xstate' in { ...dependencies }), 'the package brings its own xstate')

  cpSync('scripts/package-checks/usage', join(project, 'usage'), { recursive: true })
  const snippets = snippetModules().map(([name, code]) => {
    writeFileSync(join(project, 'usage', name), code)
    return `usage/${name}`
  })
  const files = ['usage/play.ts', 'usage/types.ts', ...snippets]
  for (const [resolution, module] of Object.entries(RESOLUTIONS)) {
    // With no `skipLibCheck`, which would turn an import that our types cannot find into `any`.
    const flags = `--strict --target es2023 --module ${module} --moduleResolution ${resolution}`
    node('node_modules/typescript/bin/tsc', ...flags.split(' '), ...files)
  }
  node('usage/play.js')
  return manifestOf('xstate').version
}
