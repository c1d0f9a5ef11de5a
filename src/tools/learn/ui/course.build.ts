import { SCHEME } from '../../../../marker/scheme'
import { readCourse } from '../read-course'

const FILES = import.meta.glob<string>('../lessons/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
})

/** Every lesson, in order. */
export const lessons = readCourse(FILES, SCHEME)
