// A parser stops where a text ceases to make sense, which for a lost bracket or comma is not where it was lost.

/** A mistake, by its line. */
interface SyntaxMistake {
  line: number
  cause: string
}

const PARTNERS: Record<string, string> = { '}': '{', ']': '[', ')': '(' }
const TEXT_AND_COMMENTS = /\/\/.*|\/\*[^]*?\*\/|(['"])(?:\\.|(?!\1)[^\\\n])*\1|`[^`]*`/g

/** Finds the first bracket whose partner is of another kind, or whose indentation says that it has none. */
function lostBracket(lines: readonly string[], hasSpare: boolean): SyntaxMistake | undefined {
  const open: { bracket: string; line: number; indent: number }[] = []
  const unclosed = ({ bracket, line }: (typeof open)[number]): SyntaxMistake => ({
    line,
    cause: `The “${bracket}” here is never closed.`,
  })
  for (const [index, text] of lines.entries()) {
    const [line, indent] = [index + 1, text.search(/\S/)]
    const last = open.at(-1)
    // What is inside a bracket is further in than the line that opened it.
    if (last && indent >= 0 && indent <= last.indent && !/^\s*[}\])]/.test(text) && indent > 0)
      return unclosed(last)
    for (const { 0: bracket, index: column } of text.matchAll(/[{}[\]()]/g)) {
      if (!(bracket in PARTNERS)) {
        open.push({ bracket, line, indent })
        continue
      }
      const opener = open.pop()
      const shift = opener && column === indent ? indent - opener.indent : 0
      const isStray = hasSpare && opener?.line !== line && !/[}\])]/.test(text.charAt(indent))
      if (!opener || shift > 0 || isStray)
        return { line, cause: `The “${bracket}” here has nothing to close.` }
      if (shift < 0 || opener.bracket !== PARTNERS[bracket]) return unclosed(opener)
    }
  }
  const last = open.at(-1)
  return last && unclosed(last)
}

/** The likely cause of a syntax error, if it is not at the place where the parser stopped. */
export function likelyCauseOf(
  code: string,
  stop: { line: number; index: number },
): SyntaxMistake | undefined {
  const bare = code.replace(TEXT_AND_COMMENTS, (part) =>
    part.replace(/./g, part.startsWith('/') ? ' ' : 'x'),
  )
  // A lost quote is found where it is.
  if (/['"]/.test(bare)) return
  const count = (brackets: RegExp): number => bare.match(brackets)?.length ?? 0
  const spare = count(/[}\])]/g) - count(/[{[(]/g)
  if (spare) return lostBracket(bare.split('\n'), spare > 0)
  const before = bare.slice(0, stop.index).trimEnd()
  const line = before.split('\n').length
  if (/}\s*,$/.test(before) && bare.charAt(stop.index) === '{')
    return { line: stop.line, cause: 'Several branches go in one list, in square brackets.' }
  const isBetweenParts =
    line < stop.line && /[\w}\])]$/.test(before) && /[\w{]/.test(bare.charAt(stop.index))
  return isBetweenParts ? { line, cause: 'A comma is missing at its end.' } : undefined
}
