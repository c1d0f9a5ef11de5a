import { execFileSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { build } from 'vite'
import { expect, test } from 'vitest'
import { scratchFolder } from '../test-support/scratch-folder'
import { licenses } from '../scripts/license-plugin'

const read = (...path) => readFileSync(join(...path), 'utf8')

/** The licence's text for each package that the notices name. */
function noticesIn(folder) {
  const [, ...parts] = read(folder, 'licenses.txt').split(/^## (\S+) - \d.*\n/m)
  return Object.fromEntries(parts.flatMap((name, at) => (at % 2 ? [] : [[name, parts[at + 1]]])))
}

test('the site has the licence of every package that its source maps name', () => {
  const folder = scratchFolder()
  const flags = ['--outDir', folder, '--emptyOutDir', '--sourcemap', '--logLevel', 'error']
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', ...flags], {
    env: { ...process.env, NODE_ENV: 'production' },
  })
  const mapped = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.map'))
    .flatMap((file) => JSON.parse(read(folder, file)).sources)
    .flatMap((source) => /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(source)?.[1] ?? [])
  expect(mapped).toEqual(expect.arrayContaining(['xstate', 'workbox-core']))

  const notices = noticesIn(folder)
  for (const name of new Set([...mapped, 'vite', 'statehouse']))
    expect(notices[name] ?? 'no notice', name).toMatch(/copyright|licen[cs]e/i)
  // It is copied whole, and so has no source map.
  expect(notices.elkjs).toContain(read('node_modules/elkjs/LICENSE.md').trim())
  expect(read(folder, 'licenses.txt')).toContain('https://github.com/kieler/elkjs')
}, 120_000)

/** Builds a page whose worker, and nothing else, imports a package that has these extra files. */
async function buildWithWorker(extraFiles) {
  const root = scratchFolder()
  const files = {
    'index.html': '<script type="module" src="./page.js"></script>',
    'page.js': "new Worker(new URL('./worker.js', import.meta.url), { type: 'module' })",
    'worker.js': "import '@one/greeter'",
    'node_modules/@one/greeter/package.json':
      '{ "name": "@one/greeter", "version": "1.0.0", "license": "MIT" }',
    'node_modules/@one/greeter/index.js': "postMessage('Hello')",
    ...extraFiles,
  }
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), text)
  }
  await build({ root, configFile: false, logLevel: 'silent', plugins: [licenses()] })
  return join(root, 'dist')
}

test('a package that only a worker imports has its notice', async () => {
  const site = await buildWithWorker({ 'node_modules/@one/greeter/LICENSE': 'Greet freely.' })
  expect(noticesIn(site)['@one/greeter']).toContain('Greet freely.')
})

test('one with no licence file stops the build', async () => {
  await expect(buildWithWorker({})).rejects.toThrow('@one/greeter is bundled')
})
