import type { Node } from '@babel/types'
import { readFileSync } from 'node:fs'
import { posix } from 'node:path'
import type { Excerpt, Implementation, Sources } from '../src/tools/statechart/sources'
import {
  findChart,
  keyOf,
  nodesIn,
  parseModule,
  stateTextsIn,
} from '../src/tools/statechart/parse-text'

interface File {
  file: string
  text: string
  nodes: Node[]
}

function open(file: string): File {
  const text = readFileSync(file, 'utf8')
  return { file, text, nodes: [...nodesIn(parseModule(text))] }
}

function commentOn(node: Node): string {
  return (node.leadingComments?.at(-1)?.value ?? '')
    .replace(/@example[^]*/, '')
    .replace(/^\s*\*/gm, '')
    .replace(/\s+/g, ' ')
    .trim()
}

function excerptOf({ file, text }: File, { start, end, loc }: Node): Excerpt {
  const code = text
    .slice(start ?? 0, end ?? 0)
    .replaceAll(`\n${' '.repeat(loc?.start.column ?? 0)}`, '\n')
  return { file, line: loc?.start.line ?? 1, code }
}

/** The exported function behind a call such as `rules.deal(…)` or `parseBet(…)`, if it is one of ours. */
function calledBy(machine: File, call: Node): { excerpt: Excerpt; comment: string }[] {
  if (call.type !== 'CallExpression') return []
  const names = machine.text.slice(call.callee.start ?? 0, call.callee.end ?? 0).split('.')
  const from = machine.nodes.find(
    (node) =>
      node.type === 'ImportDeclaration' &&
      node.specifiers.some(({ local }) => local.name === names[0]),
  )
  if (from?.type !== 'ImportDeclaration' || !from.source.value.startsWith('.')) return []
  const rules = open(`${posix.join(posix.dirname(machine.file), from.source.value)}.ts`)
  return rules.nodes.flatMap((node) =>
    node.type === 'ExportNamedDeclaration' &&
    node.declaration?.type === 'FunctionDeclaration' &&
    node.declaration.id?.name === names.at(-1)
      ? { excerpt: excerptOf(rules, node), comment: commentOn(node) }
      : [],
  )
}

/** Each is described by the comment above it, or failing that by the one on the rule that it calls. */
function implementationsIn(machine: File, section: string): Record<string, Implementation> {
  // An invoked chart may be given guards of its own, further in.
  const [group] = machine.nodes
    .filter((node) => keyOf(node) === section)
    .sort((a, b) => (a.loc?.start.column ?? 0) - (b.loc?.start.column ?? 0))
  if (group?.type !== 'ObjectProperty' || group.value.type !== 'ObjectExpression') return {}
  const entries = group.value.properties.map((property) => {
    const called = [...nodesIn(property)].flatMap((node) => calledBy(machine, node))
    const description = commentOn(property) || (called[0]?.comment ?? '')
    const excerpts = [excerptOf(machine, property), ...called.map(({ excerpt }) => excerpt)]
    return [keyOf(property) ?? '', { description, excerpts }] as const
  })
  return Object.fromEntries(entries)
}

/** Cuts a machine's file, named from the project's root, into its states, guards and actions. */
export function sourcesOf(file: string): Sources {
  const machine = open(file)
  const states = Object.entries(stateTextsIn(machine.text, findChart(machine.text)))
  return {
    state: Object.fromEntries(states.map(([path, place]) => [path, { file, ...place }])),
    guard: implementationsIn(machine, 'guards'),
    action: implementationsIn(machine, 'actions'),
  }
}
