import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Marks } from './marks'
import { gradebookCsv, junitXml, marksJson } from './report-data'
import { reportHtml, summaryHtml } from './report-html'
import { rowsText, summaryText } from './report-text'

/** The number keeps apart two targets whose names differ only in what a file's name cannot hold. */
function fileFor({ name }: Marks, index: number): string {
  const words = name.replace(/^https?:/i, '').match(/[\p{L}\p{N}]+/gu) ?? []
  return `solutions/${index + 1}-${[...words.join('-')].slice(-50).join('')}.html`
}

/** Writes every report into a folder, in place of any earlier ones, and returns the text for the terminal. */
export function writeReports(all: readonly Marks[], folder = 'reports'): string {
  const write = (name: string, text: string): void => writeFileSync(join(folder, name), text)
  const [only] = all.length === 1 ? all : []
  rmSync(join(folder, 'solutions'), { recursive: true, force: true })
  mkdirSync(only ? folder : join(folder, 'solutions'), { recursive: true })
  if (!only) all.forEach((marks, index) => write(fileFor(marks, index), reportHtml(marks)))
  write('marking.html', only ? reportHtml(only) : summaryHtml(all, all.map(fileFor)))
  const json = only ? marksJson(only) : { solutions: all.map(marksJson) }
  write('marking.json', `${JSON.stringify(json, null, 2)}\n`)
  write('marking.xml', junitXml(all))
  write('marking.csv', gradebookCsv(all))
  const table = only ? rowsText(only) : summaryText(all)
  return `${table}\n\nThe report is ${join(folder, 'marking.html')}, with .json, .xml and .csv beside it.`
}
