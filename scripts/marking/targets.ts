import { once } from 'node:events'
import { existsSync, readdirSync, statSync } from 'node:fs'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { basename, dirname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import serveStatic from 'serve-static'
import { serve } from '../../bin/serve.js'
import { fail, ok, type Result } from '../../src/core/result'

/** A solution's page, ready to be opened. */
interface Site {
  url: string
  /** Where a person can open it once the command has ended. */
  home: string
  /** If the command is serving it. */
  server?: Server
}

/** Something to mark, by the name that it was given. */
export interface Target {
  name: string
  site: Result<Site>
  /** Only our own source can be linted. */
  isStatehouse?: true
}

const ANSWER_MS = 10_000

const NO_ANSWER: Record<string, string> = {
  ECONNREFUSED: 'the connection was refused. Is its server running?',
  ENOTFOUND: 'no host has that name.',
  EAI_AGAIN: 'its host’s name could not be looked up.',
  TimeoutError: `nothing came within ${ANSWER_MS / 1000} seconds.`,
}

async function openAddress(text: string): Promise<Result<Site>> {
  if (!URL.canParse(text)) return fail(`${text} is not a well-formed address.`)
  try {
    const response = await fetch(text, { signal: AbortSignal.timeout(ANSWER_MS) })
    await response.body?.cancel()
    const type = response.headers.get('content-type') ?? 'something with no type'
    if (!response.ok) return fail(`${text} answers ${response.status} ${response.statusText}.`)
    if (!type.includes('html')) return fail(`${text} answers with ${type}, which is not a page.`)
    // This is where any redirects led, and it has no `#`.
    return ok({ url: response.url, home: response.url })
  } catch (error) {
    const { name, cause } = error as Error & { cause?: Error & { code?: string } }
    const why = NO_ANSWER[cause?.code ?? name] ?? `${cause?.message ?? name}.`
    return fail(`${text} does not answer: ${why}`)
  }
}

/** The page of a solution that is on disk. */
function pageIn(path: string): Result<string> {
  const isPage = (name: string): boolean => /\.html?$/i.test(name)
  if (!statSync(path).isDirectory())
    return isPage(path) ? ok(path) : fail(`${basename(path)} is neither a folder nor an HTML file.`)
  // The index.html at the top of a project that has been built is only its source.
  const built = ['dist/index.html', 'build/index.html'].filter(() =>
    existsSync(join(path, 'package.json')),
  )
  const index = [...built, 'index.html'].map((name) => join(path, name)).find(existsSync)
  const [only, ...others] = readdirSync(path).filter(isPage)
  if (index) return ok(index)
  if (only && others.length === 0) return ok(join(path, only))
  return fail(`The folder has no index.html${only ? ', and several other pages. Name one' : ''}.`)
}

/** Serves a solution as any static host would. Statehouse's own policy would block its inline scripts. */
async function openPath(path: string): Promise<Result<Site>> {
  const page = pageIn(path)
  if (!page.ok) return page
  const send = serveStatic(dirname(page.value))
  const server = createServer((request, response) =>
    send(request, response, () => response.writeHead(404).end()),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  const name = encodeURIComponent(basename(page.value)).replace(/^index\.html$/, '')
  return ok({
    url: `http://127.0.0.1:${port}/${name}`,
    home: pathToFileURL(page.value).href,
    server,
  })
}

async function siteOf(name: string): Promise<Result<Site>> {
  // npm runs a script in the project's folder, and says here where it was typed.
  const path = resolve(process.env.INIT_CWD ?? '.', name)
  if (/^https?:/i.test(name)) return openAddress(name)
  if (existsSync(path)) return openPath(path)
  if (/^(localhost|[\w.-]+:\d+)(\/|$)/.test(name)) return openAddress(`http://${name}`)
  return fail(`There is no folder or file ${name}. An address starts with http:// or https://.`)
}

/** Checks that an address answers, or starts serving a folder or an HTML file. */
export async function openTarget(name: string): Promise<Target> {
  return { name, site: await siteOf(name) }
}

/** Serves our own build. Its links in a report are for `npm start`. */
export async function openStatehouse(): Promise<Target> {
  const { server, url } = await serve('dist', '127.0.0.1', 0)
  const site = ok({ url, home: 'http://localhost:4173/', server })
  return { name: 'Statehouse', site, isStatehouse: true }
}

/** Stops serving a target, if it was being served. */
export function closeTarget({ site }: Target): void {
  if (site.ok) site.value.server?.close().closeAllConnections()
}
