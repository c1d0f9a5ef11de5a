// Installs the package outside the checkout, from its tarball and from its git URL, and runs it.
// The git URL installs the last commit, not the working tree.
import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'

const scratch = mkdtempSync(join(tmpdir(), 'statehouse-package-'))

function npm(cwd: string, ...args: string[]): void {
  execFileSync('npm', ['--loglevel=error', ...args], {
    cwd,
    stdio: ['ignore', 'ignore', 'inherit'],
  })
}

async function check(name: string, source: string): Promise<void> {
  const cwd = join(scratch, name)
  mkdirSync(cwd)
  writeFileSync(join(cwd, 'package.json'), '{}')
  npm(cwd, 'install', source)
  const server = spawn(join(cwd, 'node_modules/.bin/statehouse'), ['--port', '0'], {
    cwd,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  try {
    const output = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')])
    const url = /http:\S+/.exec(String(output))?.[0]
    assert(url, `statehouse did not start from the ${name}`)
    const script = /src="(.+?\.js)"/.exec(await (await fetch(url)).text())?.[1]
    assert(script, 'the page has no script')
    for (const path of [script, 'sw.js', 'icon-512.png'])
      assert((await fetch(new URL(path, url))).ok, path)
    assert.equal((await fetch(new URL('package.json', url))).status, 404)
    console.log(`ok: installed from the ${name}, and served the app`)
  } finally {
    server.kill()
  }
}

try {
  npm('.', 'pack', '--pack-destination', scratch)
  await check('tarball', join(scratch, readdirSync(scratch)[0] ?? ''))
  await check('git URL', `git+${pathToFileURL('.').href}`)
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
