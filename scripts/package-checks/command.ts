import assert from 'node:assert/strict'
import { npm } from '../npm'
import { whileServing } from './server'

/** Checks that a project's `statehouse` command serves the app and its licences, and no more. */
export async function checkCommand(project: string): Promise<void> {
  // `--call` runs a line as a package.json's script would, and so never looks in the registry.
  assert.match(npm(project, 'exec', '--call', 'statehouse --help'), /^Usage: statehouse/)
  const command = ['node_modules/statehouse/bin/statehouse.js', '--port', '0']
  await whileServing(project, command, async (url) => {
    const get = (path: string): Promise<Response> => fetch(new URL(path, url))
    const script = /src="(.+?\.js)"/.exec(await (await get('.')).text())?.[1]
    assert(script, 'the page has no script')
    for (const path of [script, 'sw.js', 'icon-512.png']) assert((await get(path)).ok, path)
    assert.match(await (await get('licenses.txt')).text(), /Eclipse Public License/)
    for (const path of ['package.json', 'machines.js'])
      assert.equal((await get(path)).status, 404, path)
  })
}
