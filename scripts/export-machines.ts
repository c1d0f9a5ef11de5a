// Writes every machine to exported/ for Stately's tools, and redraws docs/diagrams.md.
import { mkdirSync, writeFileSync } from 'node:fs'
import type { AnyStateMachine } from 'xstate'
import { toMermaid } from '../src/tools/statechart/mermaid'
import { outlineOf } from '../src/tools/statechart/outline'
import { definitionOf, toRunnableText, toStatelyText } from '../src/tools/statechart/stately-text'
import { diagramsPage } from './machine-docs'
import { loadMachines } from './machines'

function write(path: string, text: string): void {
  writeFileSync(path, text)
  console.log(`Wrote ${path}`)
}

function json(machine: AnyStateMachine): string {
  return `${JSON.stringify(definitionOf(machine), null, 2)}\n`
}

const machines = await loadMachines()
mkdirSync('exported', { recursive: true })
for (const chart of machines) {
  const { id } = chart
  write(`exported/${id}.js`, toRunnableText(chart))
  write(`exported/${id}.json`, json(chart))
  write(`exported/${id}.chart.js`, toStatelyText(chart))
  write(`exported/${id}.mmd`, toMermaid(outlineOf(chart)))
}
write('docs/diagrams.md', diagramsPage(machines))
