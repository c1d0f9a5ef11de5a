// Finds the solutions in what a marker was given: a page, a folder, a zip, or a whole class of them.
import { cpSync, existsSync, mkdtempSync, renameSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { fail, ok, type Result } from '../src/core/result'
import { classIn, isArchive, isZip } from './class-download'
import type { PassedOver, Student, Upload } from './class-download'
import { contentsOf, filesUnder } from './files'
import { findPages, isPage } from './find-page'
import { forBothGames, type MarkedGame } from './scheme'
import { newAllowance, unzip, type Allowance } from './unzip'

/** A solution's files, and the path among them of each game's page. */
export interface Work {
  folder: string
  pages: Record<MarkedGame, string>
  /** Whether the page was named by itself, so that its folder may hold unrelated files too. */
  isAlone?: true
}

/** One student's work. In a class's download, `label` is what their files are named. */
export interface HandIn {
  label?: string
  student?: Student
  work: Result<Work>
}

/** A zip in a zip in a zip is as deep as a hand-in goes. */
const MOST_NESTING = 3

const isFolder = (path: string): boolean => statSync(path).isDirectory()

/** Unpacks zips into one new folder, each under its own name. */
async function unzipAll(
  zips: string[],
  scratch: string,
  allowance: Allowance,
): Promise<Result<string>> {
  const together = mkdtempSync(join(scratch, 'zips-'))
  for (const zip of zips) {
    const folder = await unzip(zip, scratch, allowance)
    if (!folder.ok) return folder
    renameSync(folder.value, freePath(together, basename(zip)))
  }
  return ok(together)
}

/** A path in a folder at which there is nothing yet. */
function freePath(folder: string, name: string): string {
  return existsSync(join(folder, name)) ? freePath(folder, `other ${name}`) : join(folder, name)
}

async function workIn(
  path: string,
  scratch: string,
  allowance: Allowance = newAllowance(),
  nesting = 0,
): Promise<Result<Work>> {
  if (!isFolder(path) && isPage(path))
    return ok({ folder: dirname(path), pages: forBothGames(() => basename(path)), isAlone: true })
  const found = isFolder(path) && findPages(path)
  if (found) return found.ok ? ok({ folder: path, pages: found.value }) : found

  const files = isFolder(path) ? filesUnder(path).map((file) => join(path, file)) : [path]
  const zips = files.filter(isZip)
  if (zips.length === 0) {
    const archive = files.find(isArchive)
    if (archive) return fail(`${basename(archive)} is not a zip. Unpack it first.`)
    return fail(
      isFolder(path)
        ? 'It has no HTML page.'
        : `${basename(path)} is not a folder, a zip or an HTML file.`,
    )
  }
  if (nesting === MOST_NESTING) return fail(`It has zips within zips, over ${MOST_NESTING} deep.`)
  const folder = await unzipAll(zips, scratch, allowance)
  return folder.ok ? workIn(folder.value, scratch, allowance, nesting + 1) : folder
}

/** One student's files in a folder of their own, under the names that they gave them, so that a page finds its scripts. */
function gather(download: string, uploads: readonly Upload[], scratch: string): string {
  const folder = mkdtempSync(join(scratch, 'student-'))
  for (const { file, ownName } of uploads)
    cpSync(join(download, file), freePath(folder, /^\.*$/.test(ownName) ? file : ownName), {
      recursive: true,
    })
  return folder
}

async function handInOf(
  download: string,
  uploads: readonly Upload[],
  scratch: string,
): Promise<HandIn> {
  const [{ file, owner, name, id, isNote }, second] = uploads as [Upload, ...Upload[]]
  const isWhole = !second && isFolder(join(download, file))
  const work = isNote
    ? fail(`No file was handed in, only ${file}. If that holds an address, mark the address.`)
    : await workIn(isWhole ? join(download, file) : gather(download, uploads, scratch), scratch)
  return { label: second ? owner : file, student: { name, id }, work }
}

/** The class's download in a folder, which may be inside folders that hold nothing else. */
function downloadIn(folder: string): [string, ReturnType<typeof classIn>] {
  const [only, other] = contentsOf(folder)
  const inner = only?.isDirectory() && !other ? downloadIn(join(folder, only.name)) : undefined
  const own = classIn(folder)
  return own || !inner ? [folder, own] : inner
}

/** Every hand-in at a path, and the files that are in none. Zips are unpacked inside `scratch`, and nothing in them is run. */
export async function handInsAt(
  path: string,
  scratch: string,
): Promise<{ handIns: HandIn[]; passedOver: PassedOver[] }> {
  const allowance = newAllowance()
  const isPacked = isZip(path) && !isFolder(path)
  const top = isPacked ? await unzip(path, scratch, allowance) : ok(path)
  const [folder, download] = top.ok && isFolder(top.value) ? downloadIn(top.value) : []
  if (!folder || !download) {
    const work = top.ok ? await workIn(top.value, scratch, allowance, Number(isPacked)) : top
    return { handIns: [{ work }], passedOver: [] }
  }
  const handIns: HandIn[] = []
  for (const uploads of download.students) handIns.push(await handInOf(folder, uploads, scratch))
  return { handIns, passedOver: download.passedOver }
}
