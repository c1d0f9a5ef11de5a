import { expect, test } from 'vitest'
import { SCHEME } from '../../../marker/scheme'
import { chartOf } from '../../../test-support/edits'
import { differenceFrom } from '../editor/difference'
import { editingOf } from '../editor/ui/editable-games'
import { patch } from './patch'
import { lessons } from './ui/course.build'

const lessonOf = (key) => lessons.find((lesson) => lesson.key === key)

test.each(['targets', 'tags'])(
  'the answer to “%s” plays as the standard game',
  (key) => {
    const { game, answer } = lessonOf(key)
    const editing = editingOf(game)
    const subject = { chart: chartOf(editing, answer.text) }
    expect(differenceFrom(editing, subject, { chart: editing.chart, wants: '' })).toEqual({
      difference: null,
    })
  },
  30_000,
)

test('the lessons name each of the card game’s rows once', () => {
  const rows = SCHEME.filter(({ game, id }) => game === 'cards' && id !== 'D1')
  expect(lessons.flatMap(({ earns }) => earns.map(({ id }) => id)).sort()).toEqual(
    rows.map(({ id }) => id).sort(),
  )
})

test.each(
  'actions: guard: always: tags: params: after: reenter: entry: exit: context: assign( parallel history final onDone'.split(
    ' ',
  ),
)('no starting chart has “%s” before a lesson has explained it', (word) => {
  const taught = lessons.findIndex(({ text }) =>
    JSON.stringify(text).includes(word.replace(':', '')),
  )
  const used = lessons.findIndex(({ start }) => start.includes(word))
  expect(taught).not.toBe(-1)
  expect(used === -1 || taught <= used).toBe(true)
})

test('a diff marks its new lines, and not those that it only indents', () => {
  expect(patch('a\nb\nc', ' a\n-b\n+x\n+  b\n@@\n c\n+d')).toEqual({
    text: 'a\nx\n  b\nc\nd',
    changed: [2, 5],
  })
  expect(() => patch('a\na', '-a')).toThrow('fits in 2 places')
})
