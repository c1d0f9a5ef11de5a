import { readdirSync, readFileSync } from 'node:fs'

const FOLDERS = ['.', 'docs', ...readdirSync('examples').map((name) => `examples/${name}`)]

/** The path and text of every page of the manual, the READMEs and the changelog among them. */
export const PAGES = FOLDERS.flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => `${folder}/${name}`),
).map((path) => ({ path, text: readFileSync(path, 'utf8') }))

/** The lines of a Markdown page's shell blocks, in order and without their comments. */
export function commandsIn(markdown: string): string[] {
  return [...markdown.matchAll(/^```sh\n([^]*?)\n```$/gm)].flatMap(([, block = '']) =>
    block.split('\n').map((line) => line.replace(/\s+#.*/, '')),
  )
}

/** The code that a Markdown page has between backticks in its prose and tables. */
export function spansIn(markdown: string): string[] {
  const prose = markdown.replace(/^```[^]*?^```$/gm, '')
  return [...prose.matchAll(/`([^`]+)`/g)].map(([, code = '']) => code)
}
