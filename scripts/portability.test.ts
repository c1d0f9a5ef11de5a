import { execFileSync } from 'node:child_process'
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { scratchFolder } from '../test-support/scratch-folder'
import { npm } from './npm'

test('a checkout with Git for Windows’ default, core.autocrlf, changes no file', () => {
  const cwd = scratchFolder()
  const paths = ['.ci/run', 'docs/diagrams.md', 'src/ui/CheckBox.vue', 'public/icon-192.png']
  for (const path of ['.gitattributes', ...paths]) cpSync(path, join(cwd, path))
  const git = (...args) => execFileSync('git', ['-c', 'core.autocrlf=true', ...args], { cwd })
  git('init', '--quiet')
  git('add', '.')
  git('checkout-index', '--all', '--prefix=out/')
  for (const path of paths)
    expect(readFileSync(join(cwd, 'out', path)).equals(readFileSync(path)), path).toBe(true)
})

test('no script starts a program that Windows has only as a .cmd file', () => {
  const startsOne = /(spawn|execFile)(Sync)?\((['"`]np[mx]['"`]|.*node_modules\/\.bin)/
  const scripts = ['bench', 'bin', 'browser-tests', 'scripts'].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => /\.[jt]s$/.test(name))
      .map((name) => `${folder}/${name}`),
  )
  expect(scripts.filter((path) => startsOne.test(readFileSync(path, 'utf8')))).toEqual([])
})

test('npm runs with no program of that name on the PATH, and gets its arguments whole', () => {
  vi.stubEnv('PATH', '')
  onTestFinished(() => vi.unstubAllEnvs())
  expect(npm('.', 'config', 'get', 'message', '--message=a b & c')).toBe('a b & c')
})

test('Cypress unzips its app with a yauzl that does not stall on Node 24.16', () => {
  const fromCypress = createRequire(createRequire(import.meta.url).resolve('cypress'))
  const { version } = createRequire(fromCypress.resolve('extract-zip'))('yauzl/package.json')
  expect(version.localeCompare('3.3.1', 'en', { numeric: true }), version).not.toBe(-1)
})
