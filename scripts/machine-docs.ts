import type { AnyStateMachine } from 'xstate'
import { appMachine } from '../machines/app'
import { cardsMachine } from '../machines/cards'
import { casinoCrapsMachine } from '../machines/casino-craps'
import { crapsMachine } from '../machines/craps'
import { labMachine } from '../machines/lab'
import { toMermaid } from '../src/charts/mermaid'
import { outlineOf } from '../src/charts/outline'

/** Every machine. A test holds this list to the files in machines/. */
export const MACHINES: AnyStateMachine[] = [
  cardsMachine,
  crapsMachine,
  casinoCrapsMachine,
  labMachine,
  appMachine,
]

const MARK = '<!-- The rest of this page is written by `npm run machines:export`. -->'

/** docs/machines.md, with everything after its mark drawn afresh. */
export function machinesPage(page: string): string {
  const sections = MACHINES.map(outlineOf).map(
    (outline) =>
      `### machines/${outline.id}.ts\n\n${outline.description}\n\n\`\`\`mermaid\n${toMermaid(outline)}\`\`\`\n`,
  )
  return [`${page.split(MARK)[0]}${MARK}\n`, ...sections].join('\n')
}
