// Shares the files of a class's download out among its students, by the names that course sites give them.
import type { Dirent } from 'node:fs'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { contentsOf } from './files'
import { isPage } from './find-page'

/** Who a hand-in is from, as far as its file's name says. */
export interface Student {
  name?: string
  id?: string
}

/** What the name of a file or folder in a download says of it. */
export interface Upload extends Student {
  file: string
  /** A key that all of one student's files share, and that no other student's have. */
  owner: string
  /** What the student called it. It is empty for a folder that the site made. */
  ownName: string
  /** When it was handed in, in milliseconds, on a site that keeps every attempt. */
  time?: number
  /** The site wrote it, to hold a link, a comment or a receipt. */
  isNote?: boolean
}

/** A file that is in no student's row, and why. */
export interface PassedOver {
  file: string
  why: string
}

/** Each student's files, and the rest. Every file of the download is in exactly one of these lists. */
export interface ClassDownload {
  students: Upload[][]
  passedOver: PassedOver[]
}

/** Whether a file is named as a zip is. */
export const isZip = (name: string): boolean => /\.zip$/i.test(name)

/** Whether a file is named as an archive of any kind is. Only zips can be opened. */
export const isArchive = (name: string): boolean => /\.(zip|rar|7z|tar|t?gz)$/i.test(name)

/** Moodle, Blackboard, D2L and Canvas. Canvas is last, because its names are the least distinct. */
const SITES = [
  /^(?<owner>(?<name>.+)_(?<id>\d+))_assignsubmission_(?:file|(?<note>[a-z]+))_?(?<own>.*)$/s,
  /^.+_(?<owner>(?<id>[^_]+))_attempt_(?<when>\d{4}(?:-\d\d){5})(?:_(?<own>.+)|(?<note>\.txt))$/s,
  /^(?<owner>(?<id>\d+)-\d+ - (?<name>.+?)) - (?<when>.*?\d.*?)(?: - (?<own>.+))?$/s,
  /^(?<name>.+?)_(?:late_)?(?<id>\d+)_(?:\d+_(?<own>.+)|(?<note>link|text)\.html)$/is,
]

/** Blackboard writes `2026-10-03-23-59-00`, and D2L in English `Oct 3, 2026 1159 PM`. Anything else is NaN. */
function timeOf(when: string): number {
  return Date.parse(
    when
      .replace(/^(\d{4}-\d\d-\d\d)-(\d\d)-(\d\d)-(\d\d)$/, '$1T$2:$3:$4')
      .replace(/(\d\d?)(\d\d) ?([AP]M)$/i, '$1:$2 $3'),
  )
}

function uploadNamed(file: string): Upload | undefined {
  const parts = SITES.map((site) => site.exec(file)?.groups).find(Boolean)
  if (!parts) return undefined
  const { name, id, owner = `${name}_${id}`, own = '', when, note } = parts
  const time = when ? timeOf(when) : undefined
  return { file, owner, name, id, ownName: own, time, isNote: Boolean(note) }
}

/** Whether a folder is a class's, and not one solution's. A solution's pictures may be named as anything. */
function isClass(folder: string, contents: readonly Dirent[]): boolean {
  const works = contents.filter(
    (one) => one.isDirectory() || isArchive(one.name) || isPage(one.name),
  )
  const owners = new Set(works.flatMap(({ name }) => uploadNamed(name)?.owner ?? []))
  if (
    owners.size > 1 ||
    contents.some(({ name }) => /_assignsubmission_|_attempt_\d{4}-/.test(name))
  )
    return true
  const archives = contents.filter((one) => one.isFile() && isArchive(one.name)).length
  const holding = contents.filter(
    (one) =>
      one.isDirectory() && contentsOf(join(folder, one.name)).some(({ name }) => isArchive(name)),
  ).length
  const isSolution = contents.some(
    (one) =>
      one.name === 'package.json' ||
      (one.isFile() &&
        isIndex(one.name) &&
        /<script/i.test(readFileSync(join(folder, one.name), 'latin1'))),
  )
  const folders = contents.filter((one) => one.isDirectory()).length
  return holding > 1 || (!isSolution && (archives > 1 || (holding > 0 && archives + folders > 1)))
}

const isIndex = (name: string): boolean => /^index\.html?$/i.test(name)

/** Why one of a student's files is not marked beside the others, if it is not. */
function whySetAside(upload: Upload, all: readonly Upload[]): string | false {
  const works = all.filter(({ isNote }) => !isNote)
  if (upload.isNote) return works.length > 0 && 'The course site wrote it.'
  return works.some(({ time = NaN }) => time > (upload.time ?? NaN)) && 'There is a later attempt.'
}

/** A folder's students, or nothing if it is not a class's download. With no site's name, each folder, archive or page is one. */
export function classIn(folder: string): ClassDownload | undefined {
  const contents = contentsOf(folder)
  if (!isClass(folder, contents)) return undefined
  const byOwner = new Map<string, Upload[]>()
  const passedOver: PassedOver[] = []
  for (const one of contents) {
    const file = one.name
    const isWork = one.isDirectory() || isArchive(file) || (isPage(file) && !isIndex(file))
    const upload = uploadNamed(file) ?? (isWork && { file, owner: `/${file}`, ownName: file })
    if (upload) byOwner.set(upload.owner, [...(byOwner.get(upload.owner) ?? []), upload])
    else passedOver.push({ file, why: 'Its name is no student’s.' })
  }
  const students = [...byOwner.values()].map((all) =>
    all.filter((upload) => {
      const why = whySetAside(upload, all)
      if (why) passedOver.push({ file: upload.file, why })
      return !why
    }),
  )
  return { students, passedOver }
}
