import { readFileSync, statSync } from 'node:fs'
import { join, posix } from 'node:path'
import { fail, ok, type Result } from '../src/core/result'
import { filesUnder } from './files'
import { forBothGames, type MarkedGame } from './scheme'

/** Whether a file is named as an HTML page is. */
export const isPage = (name: string): boolean => /\.html?$/i.test(name)

const isIndex = (path: string): boolean => /(^|\/)index\.html?$/i.test(path)
const depthOf = (path: string): number => path.split('/').length

/** Imports that only a bundler can follow: of a package by its name, or of anything but a script. */
const BUNDLED =
  /^\s*import\s+(?:[^'";]*from\s*)?['"](?:(?![./]|https?:)|[^'"]*\.(?:vue|svelte|css|[jt]sx|ts)['"])/m

/** A hook that only one of the games has, as it is written in a page or a script. */
const SIGNS: Record<MarkedGame, RegExp> = { cards: /player-cards/, craps: /Die showing/ }

/** The `src` of each script in a page's text. */
export function scriptsOf(text: string): string[] {
  return [...text.matchAll(/<script[^>]*\ssrc=["']?([^"'\s>?]+)/gi)].map(([, src = '']) => src)
}

/** The text of a page's script, which is empty if that is no file of the folder's. */
function scriptText(folder: string, page: string, src: string): string {
  const file = join(folder, posix.join('/', posix.dirname(page), src))
  return statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, 'utf8') : ''
}

/** Whether a page is a project's source, which no browser can run as it stands. */
function needsBuilding(folder: string, page: string): boolean {
  const text = readFileSync(join(folder, page), 'utf8')
  if (/%PUBLIC_URL%|<%= /.test(text)) return true
  if (/importmap|text\/babel/.test(text)) return false
  return scriptsOf(text).some(
    (src) =>
      /\.(ts|[jt]sx)$/.test(src) ||
      (src.endsWith('.js') && BUNDLED.test(scriptText(folder, page, src))),
  )
}

/** Whether a page or one of its scripts has a game's hooks written in it. */
function hasSignOf(game: MarkedGame, folder: string, page: string): boolean {
  const text = readFileSync(join(folder, page), 'utf8')
  const texts = [text, ...scriptsOf(text).map((src) => scriptText(folder, page, src))]
  return texts.some((one) => SIGNS[game].test(one))
}

/** The pages that pass a test, or all the pages if none does. */
function preferring(pages: string[], test: (page: string) => boolean): string[] {
  return pages.some(test) ? pages.filter(test) : pages
}

/** The path of each game's page among a folder's files, or null if it has no page at all. One page may have both games. */
export function findPages(folder: string): Result<Record<MarkedGame, string>> | null {
  const files = filesUnder(folder)
  const projects = files
    .filter((path) => posix.basename(path) === 'package.json')
    .map(posix.dirname)
  const all = files.filter(isPage)
  const hasScript = (page: string): boolean =>
    /<script/i.test(readFileSync(join(folder, page), 'latin1'))
  const isBuilt = (page: string): boolean =>
    projects.some((top) =>
      ['dist', 'build'].some((name) => page.startsWith(posix.join(top, name, '/'))),
    )
  if (all.length === 0 && projects.length === 0) return null

  const runnable = all.filter((page) => isBuilt(page) || !needsBuilding(folder, page))
  // In a project, a page with no script is a template, and beside source any other is only about it.
  const isSource = runnable.length < all.length
  const games = runnable.filter((page) => isBuilt(page) || !projects.length || hasScript(page))
  const pages = games.filter((page) => !isSource || !/(^|\/)(docs?|coverage)\//i.test(page))
  if (pages.length === 0)
    return fail(
      'It holds only source that needs building. Ask for the built page, such as its dist/ folder.',
    )

  const signed = forBothGames((game) => pages.filter((page) => hasSignOf(game, folder, page)))
  const chosen = forBothGames((game) => {
    const among = [signed[game], ...Object.values(signed), pages].find(({ length }) => length) ?? []
    const likely = preferring(preferring(among, isBuilt), hasScript)
    const least = Math.min(...likely.map(depthOf))
    return preferring(
      likely.filter((one) => depthOf(one) === least),
      isIndex,
    )
  })
  const rivals = Object.values(chosen).find(({ length }) => length > 1)
  if (!rivals) return ok(forBothGames((game) => chosen[game][0] ?? ''))
  const some = rivals.slice(0, 5).join(', ') + (rivals.length > 5 ? ' and more' : '')
  return fail(
    `It has several pages: ${some}. Name the one to mark, or each if they are separate solutions.`,
  )
}
