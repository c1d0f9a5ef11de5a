#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs'
import { networkInterfaces } from 'node:os'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { serve } from './serve.js'

const HELP = `Usage: statehouse [options]
       statehouse mark <address, folder, zip or page> ... [options]

The first serves Statehouse until you press Ctrl+C. The second marks a solution
of its games, and statehouse mark --help says more.

  --port <number>   0 to 65535, where 0 takes any free port (default 4173)
  --host <address>  0.0.0.0 lets phones on your network in (default 127.0.0.1)
  --open            open the address in your browser
  --version         print the version
  --help            print this

A browser keeps saved games for each address, so come back by the same one.`

/**
 * @param {string} message
 * @param {number} code 2 for a bad flag, 1 for anything else
 * @returns {never}
 */
function quit(message, code) {
  console.error(
    `statehouse: ${message}${code === 2 ? '\nRun statehouse --help for the options.' : ''}`,
  )
  process.exit(code)
}

function readFlags() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', default: '4173' },
        host: { type: 'string', default: '127.0.0.1' },
        open: { type: 'boolean' },
        version: { type: 'boolean', short: 'v' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values
  } catch (error) {
    return quit(/** @type {Error} */ (error).message, 2)
  }
}

/** @param {ReturnType<typeof readFlags>} flags */
async function start({ port, host, open }) {
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65535) {
    quit(`--port must be a number from 0 to 65535, not "${port}".`, 2)
  }
  if (host.trim() === '') quit('--host must not be empty.', 2)
  const app = fileURLToPath(new URL('../dist', import.meta.url))
  if (!existsSync(`${app}/index.html`)) quit('the app is not built. Run npm run build first.', 1)

  const { url } = await serve(app, host, Number(port)).catch((error) => {
    if (error.code === 'EADDRINUSE') quit(`port ${port} is in use. Choose another with --port.`, 1)
    if (error.code === 'EACCES') quit(`port ${port} is not allowed. Choose another with --port.`, 1)
    return quit(`cannot listen on "${host}" (${error.code}). --host must be this computer's.`, 1)
  })

  const here = url.replace('0.0.0.0', '127.0.0.1')
  console.log(`Statehouse is at ${here}`)
  for (const link of host === '0.0.0.0' ? Object.values(networkInterfaces()).flat() : []) {
    if (link?.family === 'IPv4' && !link.internal)
      console.log(`On your network: ${url.replace(host, link.address)}`)
  }
  if (open) {
    const { default: openBrowser } = await import('open')
    await openBrowser(here).catch(() =>
      console.error('statehouse: no browser opened; use the address above.'),
    )
  }
}

/** @param {string[]} args */
async function mark(args) {
  const marker = new URL('../lib/marker/mark.js', import.meta.url)
  if (!existsSync(marker)) quit('the marker is not built. In a clone, use npm run mark.', 1)
  await (await import(marker.href)).run(args)
}

/** @param {ReturnType<typeof readFlags>} flags */
async function answer(flags) {
  if (flags.help) console.log(HELP)
  else if (flags.version)
    console.log(
      JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version,
    )
  else await start(flags)
}

const [first, ...rest] = process.argv.slice(2)
await (first === 'mark' ? mark(rest) : answer(readFlags()))
