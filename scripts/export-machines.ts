// Writes every machine to exported/ for Stately's tools, and redraws docs/diagrams.md.
import { mkdirSync, writeFileSync } from 'node:fs'
import type { AnyStateMachine } from 'xstate'
import { toMermaid } from '../src/statechart/mermaid'
import { outlineOf } from '../src/statechart/outline'
import { definitionOf, toStatelyText } from '../src/statechart/stately-text'
import { diagramsPage } from './machine-docs'
import { loadMachines } from './machines'

function write(path: string, text: string): void {
  writeFileSync(path, text)
  console.log(`Wrote ${path}`)
}

function writeRunnable(name: string, machine: AnyStateMachine): void {
  write(`exported/${name}.js`, toStatelyText(machine))
  write(`exported/${name}.json`, `${JSON.stringify(definitionOf(machine), null, 2)}\n`)
}

const machines = await loadMachines()
mkdirSync('exported', { recursive: true })
for (const { id, chart, machine } of machines) {
  writeRunnable(id, machine)
  if (chart !== machine) writeRunnable(`${id}.chart`, chart)
  write(`exported/${id}.mmd`, toMermaid(outlineOf(chart)))
}
write('docs/diagrams.md', diagramsPage(machines))
