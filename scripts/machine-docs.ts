import type { AnyStateMachine } from 'xstate'
import { toMermaid } from '../src/tools/statechart/mermaid'
import { outlineOf } from '../src/tools/statechart/outline'

const HEAD = `# Diagrams

<!-- This page is written by \`npm run machines:export\`. A test fails when it is stale. -->

A line inside a state, or in the note beside a parent, is a transition that stays there.
`

/** The text of docs/diagrams.md. */
export function diagramsPage(machines: AnyStateMachine[]): string {
  const sections = machines
    .map(outlineOf)
    .map(
      (outline) =>
        `## machines/${outline.id}.ts\n\n${outline.description}\n\n\`\`\`mermaid\n${toMermaid(outline)}\`\`\`\n`,
    )
  return [HEAD, ...sections].join('\n')
}
