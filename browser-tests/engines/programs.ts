import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'

/** A loopback port that nothing is using, for a program that must be told one. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** Starts a program with these variables added, and gives `atEnd` the way to stop it. */
export function launch(atEnd, program, args, env = {}) {
  const child = spawn(program, args, {
    stdio: ['ignore', 'pipe', 'ignore'],
    env: { ...process.env, ...env },
  })
  const exited = once(child, 'exit')
  atEnd(() => {
    child.kill()
    return exited
  })
  return child.stdout.resume()
}
