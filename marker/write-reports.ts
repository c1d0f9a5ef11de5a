import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs'
import { renameSync, rmSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { PassedOver } from './class-download'
import { writeWhole } from './files'
import type { Marks } from './marks'
import { gradebookCsv, junitXml, marksJson } from './report-data'
import { reportHtml, summaryHtml } from './report-html'
import { passedOverText, rowsText, summaryText } from './report-text'

/** The number keeps apart two targets whose names differ only in what a file's name cannot hold. */
function fileFor({ name }: Marks, index: number): string {
  const words = name.replace(/^https?:/i, '').match(/[\p{L}\p{N}]+/gu) ?? []
  return `solutions/${index + 1}-${[...words.join('-')].slice(-50).join('')}.html`
}

/** The reports that are in a folder, which may hold other things too. */
function reportsIn(folder: string): string[] {
  const pages = existsSync(join(folder, 'solutions')) ? readdirSync(join(folder, 'solutions')) : []
  return [
    ...['html', 'json', 'xml', 'csv'].map((ending) => `marking.${ending}`),
    ...pages.filter((name) => /^\d+-.*\.html$/.test(name)).map((name) => `solutions/${name}`),
  ].filter((name) => existsSync(join(folder, name)))
}

function isOnlyAbout(names: readonly string[], folder: string): boolean {
  try {
    type Named = { name: string; solutions?: Named[] }
    const json = JSON.parse(readFileSync(join(folder, 'marking.json'), 'utf8')) as Named
    return (json.solutions ?? [json]).every(({ name }) => names.includes(name))
  } catch {
    return false
  }
}

/**
 * Readies a folder for reports on these solutions. Reports on any other move into `earlier/`, and then a
 * line that says so is returned.
 */
export function setAsideOthers(names: readonly string[], folder: string): string {
  try {
    mkdirSync(folder, { recursive: true })
  } catch (cause) {
    throw new Error(`${folder} cannot be a folder for reports: ${(cause as Error).message}`, {
      cause,
    })
  }
  const reports = reportsIn(folder)
  if (!reports[0] || isOnlyAbout(names, folder)) return ''
  const day = statSync(join(folder, reports[0])).mtime.toISOString().slice(0, 10)
  mkdirSync(join(folder, 'earlier'), { recursive: true })
  const aside = mkdtempSync(join(folder, 'earlier', `${day}-`))
  for (const name of reports) {
    mkdirSync(dirname(join(aside, name)), { recursive: true })
    renameSync(join(folder, name), join(aside, name))
  }
  return `The reports that were there, on other solutions, are now in ${aside}.\n`
}

/** Writes every report into a folder, in place of any earlier ones, and returns the text for the terminal. */
export function writeReports(
  all: readonly Marks[],
  folder: string,
  passedOver: readonly PassedOver[] = [],
): string {
  const [only] = all.length === 1 && passedOver.length === 0 ? all : []
  const json = only ? marksJson(only) : { solutions: all.map(marksJson), passedOver }
  const texts = new Map(
    only ? [] : all.map((marks, index) => [fileFor(marks, index), reportHtml(marks)]),
  )
    .set('marking.html', only ? reportHtml(only) : summaryHtml(all, all.map(fileFor), passedOver))
    .set('marking.json', `${JSON.stringify(json, null, 2)}\n`)
    .set('marking.xml', junitXml(all))
    .set('marking.csv', gradebookCsv(all))
  mkdirSync(only ? folder : join(folder, 'solutions'), { recursive: true })
  for (const [name, text] of texts) writeWhole(join(folder, name), text)
  for (const name of reportsIn(folder)) if (!texts.has(name)) rmSync(join(folder, name))
  return only ? rowsText(only) : summaryText(all) + passedOverText(passedOver)
}

/** The last line for the terminal. */
export function whereReportsAre(folder: string): string {
  return `\nThe report is ${join(folder, 'marking.html')}, with .json, .xml and .csv beside it.`
}
