/** A reader's project, once a step of docs/tutorial.md is done. */
export interface Step {
  title: string
  /** The text of each file that the tutorial has had them write so far, by its path. */
  files: Record<string, string>
}

/** The file that an instruction changes, unless it names another. */
export const COMPONENT = 'src/App.vue'

/** A block of code and the last line of prose before it, or an instruction that needs no code. */
const BLOCK = /^(.*)\n\n(?:<!--.*-->\n)?```(\w+)\n([^]*?)^```$|^Delete the line `.+`\.$/gm
const INSTRUCTION =
  /^(?:In `(.+?)`, )?(write|above|below|replace the line|delete the line) `(.+)`(?:, add| with)?[:.]$/i

function edit(text: string, verb: string, start: string, code: string): string {
  const lines = text.split('\n')
  const [at, ...others] = lines.flatMap((line, at) => (line.trim().startsWith(start) ? at : []))
  if (at === undefined || others.length) throw new Error(`Exactly one line must start “${start}”.`)
  const added = code ? [code.trimEnd()] : []
  lines.splice(verb === 'below' ? at + 1 : at, verb.endsWith('the line') ? 1 : 0, ...added)
  return lines.join('\n')
}

/** Does as the tutorial says, by its own words. It throws at code that has no instruction, shell aside. */
export function followTutorial(markdown: string): Step[] {
  const files: Record<string, string> = {}
  return markdown
    .split(/^## /m)
    .slice(1)
    .map((section) => {
      for (const [whole, prose = whole, language, code = ''] of section.matchAll(BLOCK)) {
        if (language === 'sh') continue
        const [, file = COMPONENT, words, place] = INSTRUCTION.exec(prose) ?? []
        if (!words || !place) throw new Error(`“${prose}” does not say where its code goes.`)
        const verb = words.toLowerCase()
        if (verb === 'write') files[place] = code
        else files[file] = edit(files[file] ?? '', verb, place, code)
      }
      return { title: section.slice(0, section.indexOf('\n')), files: { ...files } }
    })
}
