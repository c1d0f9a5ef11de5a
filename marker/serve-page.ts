// Serves a hand-in as its author saw it: from a disk that ignores letter case, under the base path that it was built for.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join, posix } from 'node:path'
import { unescape } from 'node:querystring'
import serveStatic from 'serve-static'
import { contentsOf } from './files'
import { scriptsOf } from './find-page'

const encoded = (path: string): string => path.split('/').map(encodeURIComponent).join('/')

/** A file's path as it is on the disk, where its letters may be in another case. */
function onDisk(folder: string, path: string): string | undefined {
  let found = ''
  const parts = posix.normalize(`/${path}`).split('/').filter(Boolean)
  for (const [index, part] of parts.entries()) {
    const entries = contentsOf(join(folder, found), { withClutter: true }).filter(
      (one) => one.isFile() === (index === parts.length - 1),
    )
    const entry =
      entries.find(({ name }) => name === part) ??
      entries.find(({ name }) => name.toLowerCase() === part.toLowerCase())
    if (!entry) return undefined
    found += `/${entry.name}`
  }
  return found || undefined
}

/** What a build puts before the paths of the files beside its page, such as `/my-game/`. */
function baseOf(folder: string, page: string): string | undefined {
  const scripts = scriptsOf(readFileSync(join(folder, page), 'utf8'))
  const [script] = scripts.filter((src) => /^\/[^/]/.test(src) && !onDisk(folder, src))
  const parts = script?.split('/') ?? []
  const cut = parts.findIndex(
    (_, at) => at > 0 && onDisk(folder, posix.join(posix.dirname(page), ...parts.slice(at))),
  )
  return cut > 1 ? `${parts.slice(0, cut).join('/')}/` : undefined
}

/** Serves a page of a folder as any static host would. Statehouse's own policy would block its inline scripts. */
export async function servePage(
  folder: string,
  page: string,
): Promise<{ url: string; server: Server }> {
  const base = baseOf(folder, page)
  const files = serveStatic(folder)
  const server = createServer((request, response) => {
    const missing = (): void => void response.writeHead(404).end()
    const path = unescape(new URL(request.url ?? '', 'http://host').pathname)
    const within = base && path.startsWith(base) ? path.slice(base.length) : path
    // A page may load `../cards/` from beside its folder, or `/assets/` from within it.
    const file = onDisk(folder, path) ?? onDisk(folder, posix.join(posix.dirname(page), within))
    if (!file) return missing()
    request.url = encoded(file)
    files(request, response, missing)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  const path = base ? base + encoded(posix.basename(page)) : `/${encoded(page)}`
  return { url: `http://127.0.0.1:${port}${path}`, server }
}
