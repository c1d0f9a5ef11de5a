/** A reader's project, once a step of docs/tutorial.md is done. */
export interface Step {
  title: string
  /** The text of each file that the tutorial has had them write so far, by its path. */
  files: Record<string, string>
}

/** The file that every instruction but “Write” changes. */
export const COMPONENT = 'src/App.vue'

/** A block of code, and the last line of prose before it. */
const BLOCK = /^(.*)\n\n(?:<!--.*-->\n)?```(\w+)\n([^]*?)^```$/gm
const INSTRUCTION = /^(Write|Above|Below|Replace the line) `(.+)`(?:, add| with)?:$/

function edit(text: string, verb: string, start: string, code: string): string {
  const lines = text.split('\n')
  const [at, ...others] = lines.flatMap((line, at) => (line.trim().startsWith(start) ? at : []))
  if (at === undefined || others.length) throw new Error(`Exactly one line must start “${start}”.`)
  lines.splice(verb === 'Below' ? at + 1 : at, verb === 'Replace the line' ? 1 : 0, code.trimEnd())
  return lines.join('\n')
}

/** Does as the tutorial says, by its own words. It throws at code that has no instruction, shell aside. */
export function followTutorial(markdown: string): Step[] {
  const files: Record<string, string> = {}
  return markdown
    .split(/^## /m)
    .slice(1)
    .map((section) => {
      for (const [, prose = '', language, code = ''] of section.matchAll(BLOCK)) {
        if (language === 'sh') continue
        const [, verb, place] = INSTRUCTION.exec(prose) ?? []
        if (!verb || !place) throw new Error(`“${prose}” does not say where its code goes.`)
        if (verb === 'Write') files[place] = code
        else files[COMPONENT] = edit(files[COMPONENT] ?? '', verb, place, code)
      }
      return { title: section.slice(0, section.indexOf('\n')), files: { ...files } }
    })
}
