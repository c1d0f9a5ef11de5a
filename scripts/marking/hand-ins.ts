// Finds the solutions in what a marker was given: a page, a folder, a zip, or a whole class of them.
import { statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { fail, ok, type Result } from '../../src/core/result'
import { contentsOf, filesUnder } from './files'
import { findPage, isPage } from './find-page'
import { newAllowance, unzip, type Allowance } from './unzip'

/** A page, by its path from the folder that holds all that it may load. */
export interface Page {
  folder: string
  path: string
  /** It was named by itself, so its folder may hold anything else too. */
  isAlone?: true
}

/** One student's work. `student` is its folder or zip in a class's download, if it came in one. */
export interface HandIn {
  student?: string
  page: Result<Page>
}

/** A zip in a zip in a zip is as deep as a hand-in goes. */
const MOST_NESTING = 3

const isZip = (name: string): boolean => /\.zip$/i.test(name)

async function pageIn(
  path: string,
  scratch: string,
  allowance: Allowance = newAllowance(),
  nesting = 0,
): Promise<Result<Page>> {
  if (!statSync(path).isDirectory()) {
    if (isPage(path)) return ok({ folder: dirname(path), path: basename(path), isAlone: true })
    if (!isZip(path)) return fail(`${basename(path)} is not a folder, a zip or an HTML file.`)
    if (nesting === MOST_NESTING) return fail(`It has zips within zips, over ${MOST_NESTING} deep.`)
    const folder = await unzip(path, scratch, allowance)
    return folder.ok ? pageIn(folder.value, scratch, allowance, nesting + 1) : folder
  }
  const found = findPage(path)
  if (found?.ok) return ok({ folder: path, path: found.value })
  const files = filesUnder(path)
  const [zip, ...others] = files.filter(isZip)
  if (found) return found
  if (others.length)
    return fail(
      `It has several zips: ${[zip, ...others].slice(0, 5).join(', ')}. Name the one to mark.`,
    )
  if (zip) return pageIn(join(path, zip), scratch, allowance, nesting)
  const archive = files.find((name) => /\.(rar|7z|tar|t?gz)$/i.test(name))
  return fail(archive ? `${archive} is not a zip. Unpack it first.` : 'It has no HTML page.')
}

/** The students' folders and zips, if this is a class's download, perhaps inside a folder of its own. */
function studentsIn(folder: string): string[] {
  const contents = contentsOf(folder)
  const parts = contents
    .filter((one) => one.isDirectory() || isZip(one.name))
    .map(({ name }) => join(folder, name))
  const folders = parts.filter((path) => statSync(path).isDirectory())
  const [only] = contents.length === 1 ? folders : []
  const inside = only ? studentsIn(only) : []
  if (inside.length) return inside

  const holdingZips = folders.filter((path) =>
    contentsOf(path).some(({ name }) => isZip(name)),
  ).length
  // Moodle's name for a student's folder.
  if (holdingZips > 1 || folders.some((path) => basename(path).includes('_assignsubmission_')))
    return parts
  const isSolution = contents.some(({ name }) => isPage(name) || name === 'package.json')
  const hasZips = parts.length - folders.length > 1 || (holdingZips > 0 && parts.length > 1)
  return hasZips && !isSolution ? parts : []
}

/** Every hand-in at a path. Zips are unpacked inside `scratch`, and nothing in them is run. */
export async function handInsAt(path: string, scratch: string): Promise<HandIn[]> {
  const allowance = newAllowance()
  const isPacked = isZip(path) && statSync(path).isFile()
  const top = isPacked ? await unzip(path, scratch, allowance) : ok(path)
  if (!top.ok) return [{ page: top }]
  const students = statSync(top.value).isDirectory() ? studentsIn(top.value) : []
  if (students.length === 0)
    return [{ page: await pageIn(top.value, scratch, allowance, Number(isPacked)) }]
  const handIns: HandIn[] = []
  for (const one of students)
    handIns.push({ student: basename(one), page: await pageIn(one, scratch) })
  return handIns
}
