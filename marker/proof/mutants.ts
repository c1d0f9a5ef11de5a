// Mutates the plain example's script with Stryker's library.
import { Instrumenter } from '@stryker-mutator/instrumenter'

/** The plain example with one small change in its script. */
export interface Mutant {
  /** The mutant's line, and what was put in place of what. */
  name: string
  page: string
}

/** Matches the text of a page's one script. */
export const SCRIPT = /(?<=<script>).*(?=<\/script>)/s

/** Every mutant that the library makes of a page's script. */
export async function mutantsOf(page: string): Promise<Mutant[]> {
  const { 0: script = '', index = 0 } = SCRIPT.exec(page) ?? {}
  const quiet = new Proxy({}, { get: () => () => false })
  const { mutants } = await new Instrumenter(quiet as never).instrument(
    [{ name: 'script.js', content: script, mutate: true }],
    { plugins: null, excludedMutations: [], ignorers: [] },
  )
  const lines = script.split('\n')
  const offsetOf = ({ line, column }: { line: number; column: number }): number =>
    index + lines.slice(0, line).join('\n').length + Math.sign(line) + column
  const short = (code: string): string => code.replace(/\s+/g, ' ').slice(0, 50)
  return mutants.map(({ location, replacement }) => {
    const [start, end] = [offsetOf(location.start), offsetOf(location.end)]
    const line = page.slice(0, start).split('\n').length
    // A replacement is a whole expression, which may bind less tightly than what it replaces.
    const put =
      /&&|\|\||\?\?/.test(replacement) && !replacement.startsWith('{')
        ? `(${replacement})`
        : replacement
    return {
      name: `line ${line}: ${short(page.slice(start, end))}  →  ${short(replacement)}`,
      page: page.slice(0, start) + put + page.slice(end),
    }
  })
}
