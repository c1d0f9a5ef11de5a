import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { stripVTControlCharacters } from 'node:util'

/** Runs a Node program that prints its address, gives that to `work`, and then ends the program. */
export async function whileServing(
  cwd: string,
  args: string[],
  work: (url: string) => Promise<void> | void,
): Promise<void> {
  // Not through npm's launcher, which on Windows would leave the server running when it is ended.
  const server = spawn(process.execPath, args, { cwd, stdio: ['ignore', 'pipe', 'inherit'] })
  const exited = once(server, 'exit')
  try {
    for await (const line of createInterface(server.stdout)) {
      const url = /http:\S+/.exec(stripVTControlCharacters(line))?.[0]
      if (url) return await work(url)
    }
    throw new Error(`${args[0]} ended before it served anything.`)
  } finally {
    server.kill()
    // Windows cannot delete a folder while a process is running in it.
    await exited
  }
}
