import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { snippetModules } from './snippets'

const RESOLUTIONS = { bundler: 'esnext', nodenext: 'nodenext' }

/** Compiles `usage/` and the docs' snippets in a project under each resolution, and plays the three charts in plain Node. */
export function checkCharts(project: string): void {
  const node = (...args: string[]): void =>
    void execFileSync(process.execPath, args, { cwd: project, stdio: 'inherit' })
  const manifest = readFileSync(join(project, 'node_modules/statehouse/package.json'), 'utf8')
  const { dependencies, peerDependencies } = JSON.parse(manifest) as Record<string, object>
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
}
