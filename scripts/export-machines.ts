// Writes each machine's copy for Stately to exported/, and redraws docs/diagrams.md.
import { mkdirSync, writeFileSync } from 'node:fs'
import { toStatelyText } from '../src/tools/statechart/stately-text'
import { diagramsPage } from './machine-docs'
import { loadMachines } from './machines'

function write(path: string, text: string): void {
  writeFileSync(path, text)
  console.log(`Wrote ${path}`)
}

const machines = await loadMachines()
mkdirSync('exported', { recursive: true })
for (const chart of machines) write(`exported/${chart.id}.chart.js`, toStatelyText(chart))
write('docs/diagrams.md', diagramsPage(machines))
