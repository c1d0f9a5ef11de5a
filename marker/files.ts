import { readdirSync, renameSync, writeFileSync, type Dirent } from 'node:fs'
import { join } from 'node:path'

/** What a computer adds to a folder, and no student wrote. */
const CLUTTER = /^(\..*|__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$/i

/** A folder's files and folders in order of name, without links, and unless asked for without clutter. */
export function contentsOf(folder: string, { withClutter = false } = {}): Dirent[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(
      (one) => (withClutter || !CLUTTER.test(one.name)) && (one.isFile() || one.isDirectory()),
    )
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
}

/** The path from `folder` of each such file at any depth, with `/` on every system. */
export function filesUnder(folder: string): string[] {
  return contentsOf(folder).flatMap((one) =>
    one.isFile()
      ? one.name
      : filesUnder(join(folder, one.name)).map((path) => `${one.name}/${path}`),
  )
}

/** Writes a file so that an interruption leaves the old one or the new, and never a part. */
export function writeWhole(path: string, text: string): void {
  writeFileSync(`${path}.part`, text)
  renameSync(`${path}.part`, path)
}
