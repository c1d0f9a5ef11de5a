// Writes every machine to exported/ for Stately's tools, and redraws docs/machines.md.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { toMermaid } from '../src/charts/mermaid'
import { outlineOf } from '../src/charts/outline'
import { definitionOf, toStatelyText } from '../src/charts/stately-text'
import { MACHINES, machinesPage } from './machine-docs'

mkdirSync('exported', { recursive: true })
for (const machine of MACHINES) {
  const path = `exported/${machine.id}`
  writeFileSync(`${path}.js`, toStatelyText(machine))
  writeFileSync(`${path}.json`, `${JSON.stringify(definitionOf(machine), null, 2)}\n`)
  writeFileSync(`${path}.mmd`, toMermaid(outlineOf(machine)))
  console.log(`Wrote ${path}.js, .json and .mmd`)
}
writeFileSync('docs/machines.md', machinesPage(readFileSync('docs/machines.md', 'utf8')))
console.log('Redrew docs/machines.md')
