import { existsSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { fail, ok, type Result } from '../../src/core/result'
import { filesUnder } from './files'

/** Whether a file is named as an HTML page is. */
export const isPage = (name: string): boolean => /\.html?$/i.test(name)

const isIndex = (path: string): boolean => /(^|\/)index\.html?$/i.test(path)
const depthOf = (path: string): number => path.split('/').length

/** Imports that only a bundler can follow: of a package by its name, or of anything but a script. */
const BUNDLED =
  /^\s*import\s+(?:[^'";]*from\s*)?['"](?:(?![./]|https?:)|[^'"]*\.(?:vue|svelte|css|[jt]sx|ts)['"])/m

/** Whether a page is a project's source, which no browser can run as it stands. */
function needsBuilding(folder: string, page: string): boolean {
  const text = readFileSync(join(folder, page), 'utf8')
  if (/%PUBLIC_URL%|<%= /.test(text)) return true
  if (/importmap|text\/babel/.test(text)) return false
  const scripts = [...text.matchAll(/<script[^>]*\ssrc=["']?([^"'\s>?]+)/gi)].map(
    ([, src = '']) => src,
  )
  return scripts.some((src) => {
    const file = join(folder, posix.join('/', posix.dirname(page), src))
    if (/\.(ts|[jt]sx)$/.test(src)) return true
    return src.endsWith('.js') && existsSync(file) && BUNDLED.test(readFileSync(file, 'utf8'))
  })
}

/** Those that pass a test, or all if none does. */
function preferring(pages: string[], test: (page: string) => boolean): string[] {
  return pages.some(test) ? pages.filter(test) : pages
}

/** The path of the one page to mark among a folder's files, or null if it has no page at all. */
export function findPage(folder: string): Result<string> | null {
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

  const likely = preferring(preferring(pages, isBuilt), hasScript)
  const least = Math.min(...likely.map(depthOf))
  const [page = '', ...others] = preferring(
    likely.filter((one) => depthOf(one) === least),
    isIndex,
  )
  if (others.length === 0) return ok(page)
  const some = [page, ...others].slice(0, 5).join(', ') + (others.length > 4 ? ' and more' : '')
  return fail(
    `It has several pages: ${some}. Name the one to mark, or each if they are separate solutions.`,
  )
}
