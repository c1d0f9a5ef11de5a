// Lays a graph out as rules. Each names only the facts that its outcome really depends on.
import { DOLLAR } from '../core/money'
import { stateOf, statesIn } from '../core/nesting'
import type { Explorable, Facts } from './explorable'
import { fellIn, isListed, type Graph, type Situation } from './graph'

/** A fact, and the values of it that a rule is for. With `isRest`, they are all that the rules above it leave. */
export interface Condition {
  fact: string
  values: Facts[string][]
  isRest?: true
}

/** What a move does, and the state that it leaves the game in. */
export interface MoveResult {
  rules: string[]
  state: string
}

/** What one move does under some conditions. It has several results only where no fact decides between them. */
interface Rule {
  move: string
  when: Condition[]
  results: MoveResult[]
  /** The chart's own descriptions of the branches that are taken. */
  descriptions: string[]
}

/** The rules of some states in which every move does the same. A move that has no rule there is off. */
export interface Section {
  states: { name: string; description: string }[]
  rules: Rule[]
}

/** One move in one situation, with one case of chance. It has no result where the move is off. */
interface Sample {
  facts: Facts
  fell?: Facts
  result?: MoveResult
  descriptions: string[]
}

interface Branch {
  when: Condition[]
  samples: Sample[]
}

const AFTERWARDS = 'Money afterwards'

type Outcome = (sample: Sample) => string

const valueOf = ({ facts, fell }: Sample, fact: string): Facts[string] =>
  fell?.[fact] ?? facts[fact] ?? 'none'

function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>()
  for (const item of items) {
    const key = keyOf(item)
    if (!groups.get(key)?.push(item)) groups.set(key, [item])
  }
  return groups
}

/** The outcomes of some samples, for each set of values that these facts take. */
function outcomesBy(
  samples: readonly Sample[],
  facts: readonly string[],
  outcome: Outcome,
): Map<string, string[]> {
  const groups = groupBy(samples, (sample) => facts.map((fact) => valueOf(sample, fact)).join('\n'))
  return new Map([...groups].map(([key, alike]) => [key, [...new Set(alike.map(outcome))].sort()]))
}

/** The facts that an outcome depends on. Where either of two would do, the earlier is kept. */
function deciding(
  samples: readonly Sample[],
  facts: readonly string[],
  outcome: Outcome,
): string[] {
  function vagueness(some: readonly string[]): number {
    const outcomes = outcomesBy(samples, some, outcome)
    const countAt = (sample: Sample): number =>
      outcomes.get(some.map((fact) => valueOf(sample, fact)).join('\n'))?.length ?? 0
    return samples.reduce((sum, sample) => sum + countAt(sample), 0)
  }
  if (new Set(samples.map(outcome)).size === 1) return []
  const least = vagueness(facts)
  return facts.reduceRight<string[]>(
    (kept, fact) => {
      const others = kept.filter((one) => one !== fact)
      return vagueness(others) === least ? others : kept
    },
    [...facts],
  )
}

/** Parts samples by one fact after another, keeping together the values that never lead to different outcomes. */
function split(samples: readonly Sample[], facts: readonly string[], outcome: Outcome): Branch[] {
  const [fact, ...rest] = deciding(samples, facts, outcome)
  if (fact === undefined) return [{ when: [], samples: [...samples] }]
  const groups: { values: Facts[string][]; samples: Sample[]; outcomes: Map<string, string[]> }[] =
    []
  const byValue = [...groupBy(samples, (sample) => valueOf(sample, fact))].sort(([a], [b]) =>
    String(a).localeCompare(String(b), 'en', { numeric: true }),
  )
  for (const [value, alike] of byValue) {
    const outcomes = outcomesBy(alike, rest, outcome)
    const group = groups.find((one) =>
      [...outcomes].every(([key, mine]) => String(one.outcomes.get(key) ?? mine) === String(mine)),
    )
    if (!group) groups.push({ values: [value], samples: alike, outcomes })
    else {
      group.values.push(value)
      group.samples = [...group.samples, ...alike]
      group.outcomes = new Map([...group.outcomes, ...outcomes])
    }
  }
  // What fell reads best with its few special cases first, and "any other" last.
  const isChance = samples.some(({ fell }) => fell && fact in fell)
  if (isChance) groups.sort((a, b) => a.values.length - b.values.length)
  return groups.flatMap(({ values, samples: alike }, index) => {
    const isRest = isChance && index === groups.length - 1 && values.length > 4
    const condition: Condition = { fact, values, ...(isRest && { isRest }) }
    return split(alike, rest, outcome).map((branch) => ({
      ...branch,
      when: [condition, ...branch.when],
    }))
  })
}

function rulesFor(move: string, samples: readonly Sample[]): Rule[] {
  const names = (part: 'facts' | 'fell'): string[] => [
    ...new Set(samples.flatMap((sample) => Object.keys(sample[part] ?? {}))),
  ]
  const texts = new Map(samples.map((sample) => [sample, JSON.stringify(sample.result ?? null)]))
  const result: Outcome = (sample) => texts.get(sample) ?? ''
  // Whether the move is on, and whether anything falls, is decided first, by what is so before it is made.
  const kind: Outcome = (sample) => (sample.fell ? 'falls' : sample.result ? 'on' : 'off')
  const before = names('facts').filter((fact) => fact !== AFTERWARDS)
  const branches = split(samples, before, kind).flatMap((outer) =>
    split(outer.samples, [...names('fell'), ...names('facts')], result).map((inner) => ({
      ...inner,
      when: [
        ...outer.when.filter(({ fact }) => inner.when.every((one) => one.fact !== fact)),
        ...inner.when,
      ],
    })),
  )
  return branches.flatMap(({ when, samples: alike }) => {
    const results = [...new Map(alike.map((one) => [result(one), one.result])).values()].filter(
      (one) => one !== undefined,
    )
    const descriptions = [...new Set(alike.flatMap((sample) => sample.descriptions))]
    return results.length ? [{ move, when, results, descriptions }] : []
  })
}

function rulesIn(game: Explorable, state: string, situations: readonly Situation[]): Rule[] {
  const samples = situations.flatMap(({ facts, purse, secrets, edges }) =>
    edges
      .filter(({ move }) => isListed(game, move))
      .flatMap(({ move, outcomes }): [string, Sample][] => {
        const all = (isBroke?: boolean): Facts => ({
          ...move.facts,
          ...facts,
          [AFTERWARDS]: isBroke ? 'under $1' : '$1 or more',
          ...secrets,
          ...purse,
        })
        if (outcomes.length === 0) return [[move.name, { facts: all(), descriptions: [] }]]
        return outcomes.map((outcome) => {
          const result = { rules: outcome.rules, state: stateOf(outcome.to.standing.snapshot) }
          return [
            move.name,
            {
              facts: all(game.worth(outcome.to.standing.snapshot.context) < DOLLAR),
              fell: fellIn(outcome),
              result,
              descriptions: outcome.descriptions,
            },
          ]
        })
      }),
  )
  const isTyping = (name: string): boolean => name === 'Type'
  return [...groupBy(samples, ([name]) => name)]
    .flatMap(([name, named]) =>
      rulesFor(
        name,
        named.map(([, sample]) => sample),
      ),
    )
    .filter(
      ({ move, results }) =>
        !isTyping(move) || results.some((one) => one.rules.length > 0 || one.state !== state),
    )
}

/** A graph's rules, state by state, in the order that a game first reaches them. */
export function ruleTable(game: Explorable, { situations }: Graph): Section[] {
  const byState = groupBy(situations, ({ standing }) => stateOf(standing.snapshot))
  const sections = [...byState].map(([name, alike]): Section => {
    const snapshot = alike[0]?.standing.snapshot
    const leaves = snapshot
      ? statesIn(snapshot.machine.root).filter(
          (node) => Object.keys(node.states).length === 0 && snapshot.matches(node.path.join('.')),
        )
      : []
    const description = leaves.flatMap((leaf) => leaf.description ?? []).join(' ')
    return { states: [{ name, description }], rules: rulesIn(game, name, alike) }
  })
  return [...groupBy(sections, ({ rules }) => JSON.stringify(rules)).values()].map((alike) => ({
    states: alike.flatMap(({ states }) => states),
    rules: alike[0]?.rules ?? [],
  }))
}
