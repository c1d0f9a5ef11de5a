import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { dirname, join, resolve, sep } from 'node:path'
import serveStatic from 'serve-static'
import { serve } from '../../bin/serve.js'
import { fail, ok, type Result } from '../../src/core/result'
import { handInsAt, type Page } from './hand-ins'

/** A solution's page, ready to be opened. */
interface Site {
  url: string
  /** Where anyone can open it once the command has ended. A hand-in has no such place. */
  home: string
  /** If the command is serving it. */
  server?: Server
  /** A hand-in's files, if it has a folder of its own. */
  folder?: string
}

/** Something to mark, by the name of its row in the reports. */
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

async function siteAt(text: string): Promise<Result<Site>> {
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

/** Checks that an address answers with a page. */
export async function openAddress(name: string): Promise<Target> {
  return { name, site: await siteAt(/^https?:/i.test(name) ? name : `http://${name}`) }
}

/** Serves a solution as any static host would. Statehouse's own policy would block its inline scripts. */
async function servePage({ folder, path, isAlone }: Page): Promise<Site> {
  // A page may load `../cards/` from beside its folder, or `/assets/` from within it.
  const [fromTop, fromPage] = [serveStatic(folder), serveStatic(dirname(join(folder, path)))]
  const server = createServer((request, response) =>
    fromTop(request, response, () =>
      fromPage(request, response, () => response.writeHead(404).end()),
    ),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  const page = path.split('/').map(encodeURIComponent).join('/')
  return {
    url: `http://127.0.0.1:${port}/${page}`,
    home: '',
    server,
    folder: isAlone ? undefined : folder,
  }
}

/** A path as it was typed: npm runs a script in the project's folder, and says where it was started. */
export const typedPath = (text: string): string => resolve(process.env.INIT_CWD ?? '.', text)

/** The fewest last parts of each path that tell it from the others. */
function shortNames(paths: readonly string[]): string[] {
  const tail = (path: string, count: number): string => path.split(sep).slice(-count).join('/')
  return paths.map((path) => {
    const parts = path.split(sep)
    let count =
      parts.length - parts.findLastIndex((part) => !/^(index\.html?|dist|build)$/i.test(part))
    const isShared = (other: string): boolean =>
      other !== path && tail(other, count) === tail(path, count)
    while (paths.some(isShared)) count += 1
    return tail(path, count)
  })
}

/**
 * Opens each address, and each hand-in at each path. It throws, with nothing opened, at what can only be
 * a slip in typing: a path that is not there, or addresses of which none answers.
 */
export async function openTargets(typed: readonly string[], scratch: string): Promise<Target[]> {
  const isAddress = (text: string): boolean =>
    /^https?:/i.test(text) ||
    (!existsSync(typedPath(text)) && /^(localhost|[\w.-]+:\d+)(\/|$)/.test(text))
  const missing = typed.filter(
    (text) => !isAddress(text) && (!text || !existsSync(typedPath(text))),
  )
  const untouched = 'Nothing was marked, and no report was changed.'
  if (missing.length)
    throw new Error(
      `There is no folder or file “${missing.join('” or “')}”. An address starts with http:// or https://.\n${untouched}`,
    )

  const addresses = await Promise.all([...new Set(typed.filter(isAddress))].map(openAddress))
  const paths = [...new Set(typed.filter((text) => !isAddress(text)).map(typedPath))]
  const problems = addresses.flatMap(({ site }) => (site.ok ? [] : site.problem))
  if (paths.length === 0 && problems.length === addresses.length)
    throw new Error([...problems, untouched].join('\n'))

  const pages = new Map<string, Result<Page>>()
  for (const path of paths)
    for (const { student = '', page } of await handInsAt(path, scratch))
      pages.set(join(path, student), page)
  const names = shortNames([...pages.keys()])
  const handIns = [...pages.values()].map(async (page, at) => ({
    name: names[at] ?? '',
    site: page.ok ? ok(await servePage(page.value)) : page,
  }))
  return [...(await Promise.all(handIns)), ...addresses]
}

/** Builds the app and serves it. Its links in a report are for `npm start`. */
export async function openStatehouse(): Promise<Target> {
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn'], {
    stdio: 'inherit',
    env: { ...process.env, NODE_ENV: 'production', NODE_OPTIONS: undefined },
  })
  const { server, url } = await serve('dist', '127.0.0.1', 0)
  const site = ok({ url, home: 'http://localhost:4173/', server })
  return { name: 'Statehouse', site, isStatehouse: true }
}

/** Stops serving a target, if it was being served. */
export function closeTarget({ site }: Target): void {
  if (site.ok) site.value.server?.close().closeAllConnections()
}
