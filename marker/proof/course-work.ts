// The course's card lessons as solutions, so that the marker can check which rows each of them earns.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { deflateSync } from 'node:zlib'
import { readCourse } from '../../src/tools/learn/read-course'
import type { Mistake } from './mistakes'
import { SCHEME } from '../scheme'

const FOLDER = 'src/tools/learn/lessons'

/** Statehouse itself, playing the chart that this search of its address holds. */
export interface CourseWork extends Mistake {
  search: string
}

const files = readdirSync(FOLDER).map((name) => [name, readFileSync(join(FOLDER, name), 'utf8')])
const lessons = readCourse(Object.fromEntries(files), SCHEME)
const building = lessons.filter(({ part }) => part === lessons[0]?.part)

/** Each lesson's answer must lose just the rows that later lessons earn. `--quick` marks only the last. */
export const COURSE_WORK: readonly CourseWork[] = building.map(({ number, answer }) => {
  const later = building.slice(number).flatMap(({ earns }) => earns.map(({ id }) => id))
  return {
    name: `the answer to lesson ${number}`,
    loses: SCHEME.filter(({ id }) => later.includes(id)).flatMap(({ id, parts }) =>
      parts.length > 1 ? parts.map((_, at) => `${id}:${at + 1}`) : id,
    ),
    edits: [],
    games: ['cards'],
    search: `?chart=${deflateSync(answer.text).toString('base64url')}`,
    ...(number === building.length && { isQuick: true }),
  }
})
