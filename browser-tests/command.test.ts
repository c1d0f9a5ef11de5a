import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { get } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { listen } from './support'

const run = (...flags) =>
  spawnSync(process.execPath, ['bin/statehouse.js', ...flags], {
    encoding: 'utf8',
    timeout: 20_000,
  })

test('--help lists every flag, and --version is the package’s', () => {
  expect(
    run('--help')
      .stdout.match(/^ {2}--\w+/gm)
      .join(''),
  ).toBe('  --port  --host  --open  --version  --help')
  expect(run('--version').stdout.trim()).toBe(
    JSON.parse(readFileSync('package.json', 'utf8')).version,
  )
})

test.each([
  [['--prot', '1'], '--prot'],
  [['--port', 'abc'], 'from 0 to 65535'],
  [['--port', '70000'], 'from 0 to 65535'],
  [['--port'], '--port'],
  [['--host', ''], 'must not be empty'],
  [['serve'], 'serve'],
])('%j is refused with its cause', (flags, cause) => {
  expect(run(...flags)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) })
})

test('a port in use is named', async () => {
  const { port } = new URL(await listen(() => {}))
  expect(run('--port', port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`port ${port} is in use`),
  })
})

test('it serves the built app on loopback, and nothing outside it', async () => {
  const server = spawn(process.execPath, ['bin/statehouse.js', '--port', '0'])
  onTestFinished(() => server.kill())
  const [, port] = /http:\/\/127\.0\.0\.1:(\d+)/.exec((await once(server.stdout, 'data'))[0])
  const ask = async (path) =>
    (await once(get({ host: '127.0.0.1', port, path, agent: false }), 'response'))[0].resume()
  for (const path of [
    '/../package.json',
    '/%2e%2e/package.json',
    '/..%2fpackage.json',
    '/assets/../../bin/serve.js',
    '/%',
    '/%00',
  ]) {
    expect((await ask(path)).statusCode, path).toBeOneOf([400, 404])
  }
  expect(await ask('/')).toMatchObject({
    statusCode: 200,
    headers: { 'content-security-policy': expect.stringContaining("default-src 'self'") },
  })
})
