// Installs the package outside the checkout, from its tarball and from its git URL, and runs it.
// The git URL installs the last commit, not the working tree.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { npm } from './npm'

const scratch = mkdtempSync(join(tmpdir(), 'statehouse-package-'))

async function check(name: string, source: string): Promise<void> {
  const cwd = join(scratch, name)
  mkdirSync(cwd)
  writeFileSync(join(cwd, 'package.json'), '{}')
  npm(cwd, 'install', source)
  assert.match(npm(cwd, 'exec', '--no', '--', 'statehouse', '--help'), /^Usage: statehouse/)
  // Not through npm's launcher, which on Windows would leave the server running when it is ended.
  const command = 'node_modules/statehouse/bin/statehouse.js'
  const server = spawn(process.execPath, [command, '--port', '0'], {
    cwd,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exited = once(server, 'exit')
  try {
    const output = await Promise.race([once(server.stdout, 'data'), exited])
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
    // Windows cannot delete a folder while a process is running in it.
    await exited
  }
}

try {
  npm('.', 'pack', '--pack-destination', scratch)
  await check('tarball', join(scratch, readdirSync(scratch)[0] ?? ''))
  await check('git URL', `git+${pathToFileURL('.').href}`)
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
