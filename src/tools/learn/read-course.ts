// Reads the files in lessons/. This runs when the app is built, and throws at any mistake in one.
import { Lexer, type MarkedToken, type Tokens } from 'marked'
import * as v from 'valibot'
import { parse } from 'yaml'
import type { Lesson } from './lesson'
import { patch } from './patch'
import { blocksIn } from './prose'

const HEAD = v.strictObject({
  game: v.string(),
  part: v.string(),
  idea: v.string(),
  docs: v.string(),
  earns: v.optional(v.array(v.string()), []),
  from: v.optional(v.string()),
  goal: v.optional(
    v.strictObject({
      figure: v.picklist(['chance', 'returns']),
      least: v.number(),
      most: v.number(),
    }),
  ),
})

/** A lesson, and whether it carries on building the game that the lesson before it was building. */
type Read = Lesson & { carriesOn: boolean }

/** What stands under each heading. The title's own text is under the empty name. */
function sectionsIn(markdown: string): { title: string; sections: Map<string, MarkedToken[]> } {
  const [title, ...tokens] = [...Lexer.lex(markdown.trim())] as [Tokens.Heading, ...MarkedToken[]]
  let current: MarkedToken[] = []
  const sections = new Map([['', current]])
  for (const token of tokens)
    if (token.type === 'heading') sections.set(token.text, (current = []))
    else if (token.type !== 'space') current.push(token)
  return { title: title.text, sections }
}

function readLesson(file: string, source: string, earlier: readonly Read[], rows: Rows): Read {
  const [, head = '', markdown = ''] = /^---\n(.*?)\n---\n(.*)$/s.exec(source) ?? []
  const { from, goal, earns, ...rest } = v.parse(HEAD, parse(head))
  const { title, sections } = sectionsIn(markdown)
  const under = (name: string): MarkedToken[] => sections.get(name) ?? lacks(`“## ${name}”`)

  const [given] = (sections.get('Start') ?? []) as Tokens.Code[]
  const [change, ...reason] = under('Answer') as [Tokens.Code, ...MarkedToken[]]
  const base = (): string =>
    (from ? earlier.find(({ key }) => key === from) : earlier.at(-1))?.answer.text ??
    lacks('lesson to start from')
  const isFresh = given?.lang === 'js'
  const start = isFresh ? `${given.text}\n` : given ? patch(base(), given.text).text : base()
  const answer = patch(start, change.text)
  return {
    ...rest,
    number: earlier.length + 1,
    key: file.replace(/^.*\d\d-|\.md$/g, ''),
    title,
    earns: earns.map((id) => ({ id, what: rows.find((row) => row.id === id)?.what ?? lacks(id) })),
    text: blocksIn(under('')),
    task: blocksIn(under('Your task')),
    hint: blocksIn(under('Hint')),
    reason: blocksIn(reason),
    start,
    answer,
    goal: goal ?? { answers: [answer.text] },
    carriesOn: !isFresh && !from,
  }
}

function lacks(what: string): never {
  throw new Error(`There is no ${what}`)
}

type Rows = Readonly<Lesson['earns']>

/**
 * The lessons, from each file's text under its name, and the marking scheme's rows. A chart that already
 * does what a later step of the same game asks is right too.
 */
export function readCourse(files: Record<string, string>, rows: Rows): Lesson[] {
  const read: Read[] = []
  for (const [file, source] of Object.entries(files).sort())
    try {
      read.push(readLesson(file, source, read, rows))
    } catch (cause) {
      throw new Error(`${file}: ${(cause as Error).message}`, { cause })
    }
  const answersFrom = ([lesson, ...later]: Read[]): string[] =>
    lesson ? [lesson.answer.text, ...(later[0]?.carriesOn ? answersFrom(later) : [])] : []
  return read.map((lesson, index) =>
    'answers' in lesson.goal
      ? { ...lesson, goal: { answers: answersFrom(read.slice(index)) } }
      : lesson,
  )
}
