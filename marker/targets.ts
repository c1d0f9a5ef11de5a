import { existsSync } from 'node:fs'
import type { Server } from 'node:http'
import { join, resolve, sep } from 'node:path'
import { fail, ok, type Result } from '../src/core/result'
import type { PassedOver, Student } from './class-download'
import { handInsAt, type HandIn, type Work } from './hand-ins'
import { forBothGames, type MarkedGame } from './scheme'
import { servePage } from './serve-page'

/** A solution, ready to be opened. */
interface Site {
  /** Each game's page, with no `#`. */
  urls: Record<MarkedGame, string>
  /** Where anyone can open it once the command has ended. A hand-in has no such place. */
  home: string
  /** Any that the command is serving it from. */
  servers: Server[]
  /** A hand-in's files, if it has a folder of its own. */
  folder?: string
}

/** Something to mark, by the name of its row in the reports. */
export interface Target {
  name: string
  /** If it came in a class's download. */
  student?: Student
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
    return ok({ urls: forBothGames(() => response.url), home: response.url, servers: [] })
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

async function serveWork({ folder, pages, isAlone }: Work): Promise<Site> {
  const cards = await servePage(folder, pages.cards)
  const craps = pages.craps === pages.cards ? cards : await servePage(folder, pages.craps)
  return {
    urls: { cards: cards.url, craps: craps.url },
    home: '',
    servers: [...new Set([cards.server, craps.server])],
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
 * a mistake in typing: a path that is not there, or addresses of which none answers.
 */
export async function openTargets(
  typed: readonly string[],
  scratch: string,
): Promise<{ targets: Target[]; passedOver: PassedOver[] }> {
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

  const handIns = new Map<string, HandIn>()
  const passedOver: PassedOver[] = []
  for (const path of paths) {
    const found = await handInsAt(path, scratch)
    for (const handIn of found.handIns) handIns.set(join(path, handIn.label ?? ''), handIn)
    passedOver.push(...found.passedOver)
  }
  const names = shortNames([...handIns.keys()])
  const served = [...handIns.values()].map(async ({ student, work }, at) => ({
    name: names[at] ?? '',
    student,
    site: work.ok ? ok(await serveWork(work.value)) : work,
  }))
  return { targets: [...(await Promise.all(served)), ...addresses], passedOver }
}

/** Stops serving a target, if it was being served. */
export function closeTarget({ site }: Target): void {
  for (const server of site.ok ? site.value.servers : []) server.close().closeAllConnections()
}
