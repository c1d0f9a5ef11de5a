import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, readlinkSync, truncateSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { CONTENT_SECURITY_POLICY, serve } from '../bin/serve.js'
import { scratchFolder } from '../test-support/scratch-folder'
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

const PAGE = readFileSync('dist/index.html')

/** Sends the path as written, where `fetch` would tidy it, and returns once the headers are in. */
async function open(url, path, options) {
  return (await once(request(url, { path, agent: false, ...options }).end(), 'response'))[0]
}

/** Runs the command until the test ends, and returns a way to ask it for a path. */
async function start() {
  const server = spawn(process.execPath, ['bin/statehouse.js', '--port', '0'])
  onTestFinished(() => server.kill())
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec((await once(server.stdout, 'data'))[0])
  return async (path, options) => {
    const response = await open(url, path, options)
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) }
  }
}

test('it serves the built app on loopback, and nothing outside it', async () => {
  const ask = await start()
  for (const path of [
    '/../package.json',
    '/%2e%2e/package.json',
    '/..%2fpackage.json',
    '/assets/../../bin/serve.js',
    '/assets',
    '/assets/',
    '/%',
    '/%00',
    'http://[/',
    `/${'a'.repeat(5000)}`,
  ]) {
    expect((await ask(path)).status, path).toBeOneOf([400, 403, 404])
  }
  expect(await ask('/?seed=monday')).toMatchObject({
    status: 200,
    headers: {
      'content-security-policy': CONTENT_SECURITY_POLICY,
      'x-content-type-options': 'nosniff',
    },
    body: PAGE,
  })
})

test('a range gets exactly its bytes', async () => {
  const ask = await start()
  const size = PAGE.length
  for (const [range, first, last] of [
    ['0-0', 0, 0],
    ['10-20', 10, 20],
    ['10-', 10, size - 1],
    ['-10', size - 10, size - 1],
    ['10-99999999', 10, size - 1],
  ]) {
    expect(await ask('/', { headers: { range: `bytes=${range}` } }), range).toMatchObject({
      status: 206,
      headers: { 'content-range': `bytes ${first}-${last}/${size}` },
      body: PAGE.subarray(first, last + 1),
    })
  }
})

test('a range that cannot be met is refused or ignored, and the server carries on', async () => {
  const ask = await start()
  for (const range of ['20-10', `${PAGE.length}-`, '-0']) {
    expect(await ask('/', { headers: { range: `bytes=${range}` } }), range).toMatchObject({
      status: 416,
      headers: { 'content-range': `bytes */${PAGE.length}` },
    })
  }
  for (const range of ['bytes=', 'bytes=a-b', 'bytes=0-1,5-6', 'lines=1-2']) {
    const { status, body } = await ask('/', { headers: { range } })
    expect(status === 416 || (status === 200 && body.equals(PAGE)), range).toBe(true)
  }
  expect((await ask('/')).body).toEqual(PAGE)
})

test('only GET and HEAD are answered', async () => {
  const ask = await start()
  for (const method of ['POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS']) {
    expect(await ask('/', { method }), method).toMatchObject({
      status: 405,
      headers: { allow: 'GET, HEAD' },
      body: Buffer.alloc(0),
    })
  }
  expect(await ask('/', { method: 'HEAD' })).toMatchObject({
    status: 200,
    headers: { 'content-length': String(PAGE.length) },
  })
})

test('a browser must ask again before it reuses a file, so that a rebuild is seen', async () => {
  const ask = await start()
  const { headers } = await ask('/')
  expect(headers['cache-control']).toMatch(/no-cache|max-age=0/)
  expect((await ask('/', { headers: { 'if-none-match': headers.etag } })).status).toBe(304)
})

/** How many times this process has a file open. Only Linux can say. */
function timesOpen(file) {
  return readdirSync('/proc/self/fd').filter((descriptor) => {
    try {
      return readlinkSync(`/proc/self/fd/${descriptor}`) === file
    } catch {
      return false
    }
  }).length
}

test.runIf(process.platform === 'linux')('an abandoned download closes its file', async () => {
  const folder = scratchFolder()
  const file = join(folder, 'large')
  writeFileSync(file, '')
  // More than the sockets' buffers hold, so that each download is still under way.
  truncateSync(file, 2 ** 28)
  const { server, url } = await serve(folder, '127.0.0.1', 0)
  onTestFinished(() => server.close().closeAllConnections())

  const downloads = await Promise.all(
    [{}, { range: 'bytes=10-' }].map((headers) => open(url, '/large', { headers })),
  )
  expect(timesOpen(file)).toBe(2)
  for (const download of downloads) download.destroy()
  await expect.poll(() => timesOpen(file)).toBe(0)
})
