// What the explorer makes of a chart: its situations, and how each move leads from one to another.
import type { GameReport, Round } from '../core/round'
import type { ChanceCase, DetailsRead, Explorable, Facts, Move } from './explorable'
import { withPurse, type ByPosition } from './position'
import type { Standing } from './step'
import { isActionRun, reportsIn } from './supervise'

/** Some moves from the start of a game, and the items of a link's list that make them go as they did. */
export interface Run {
  moves: Move[]
  items: string[]
}

/** What a move did, in the order that it did it. */
export interface Happened {
  /** Each deal or roll with what fell, and each entry in the history. */
  events: (GameReport<Round> | { type: 'chance'; fell: Facts })[]
  /** What the game's own actions did, as rules in words; and the same with what the chart's own did among them. */
  effects: string[]
  rules: string[]
  /** The chart's own descriptions of the branches that it took. */
  descriptions: string[]
}

/** One way that a move can turn out. It has a `chanceCase` if the move dealt or rolled. */
export interface Outcome extends Happened {
  chanceCase?: ChanceCase
  to: Situation
}

/** A move from a situation. It has no outcomes if it is off there. */
export interface Edge {
  move: Move
  outcomes: Outcome[]
}

/** All the moments of a game that its chart cannot tell apart. */
export interface Situation {
  position: string
  facts: Facts
  purse: Facts
  secrets: Facts
  /** The first such moment that was met, which is at the end of the shortest run to any. */
  standing: Standing
  run: Run
  edges: Edge[]
}

/** A chart, explored. Its first situation is a new table. */
export interface Graph {
  situations: Situation[]
  read: DetailsRead
  /** Why the graph may not be the whole truth, as a sentence. Nothing may be stated from a graph that has this. */
  doubt?: string
}

/** What happened in the step that led to a standing. */
export function happenedIn(game: Explorable, read: DetailsRead, { trace }: Standing): Happened {
  const happened: Happened = { events: [], effects: [], rules: [], descriptions: [] }
  for (const one of trace) {
    if ('description' in one) happened.descriptions.push(one.description)
    else if ('rule' in one) happened.rules.push(one.rule)
    else if (isActionRun(one)) {
      const [fell, rule] = [game.chance.fell(one, read), game.effects[one.name]?.rule?.(one)]
      if (fell) happened.events.push({ type: 'chance', fell })
      if (rule) for (const list of [happened.effects, happened.rules]) list.push(rule)
      happened.events.push(...reportsIn(game, one))
    }
  }
  return happened
}

/** Whether the table of rules has a move. */
export function isListed({ moves }: Explorable, { delay, event }: Move): boolean {
  return delay !== undefined || (moves.isListed?.(event) ?? true)
}

/** What fell in a move's first deal or roll, if it had one. */
export function fellIn({ events }: Happened): Facts | undefined {
  return events.find((event) => event.type === 'chance')?.fell
}

/** The first round that a move finished, if it finished one. */
export function roundIn({ events }: Happened): Round | undefined {
  return events.find((event) => event.type === 'round.settled')?.round
}

/** All that came back in a round, as a multiple of its stake. */
export function multipleIn({ stake, net }: Round): number {
  return (stake + net) / stake
}

/** Whether a move took fresh money, which is no way to play a round. */
export function isReset({ events }: Happened): boolean {
  return events.some(({ type }) => type === 'money.reset')
}

/**
 * Every move that can follow from a situation, at once or after moves for which `isIdle` is true. Each comes
 * with the shortest way to it, as the moves to make, itself last.
 */
export function choicesFrom(
  start: Situation,
  isIdle: (outcome: Outcome, from: Situation) => boolean,
): { edge: Edge; from: Situation; way: Move[] }[] {
  const ways = new Map<Situation, Move[]>([[start, []]])
  const choices = []
  for (const [from, before] of ways)
    for (const edge of from.edges) {
      const [outcome] = edge.outcomes
      if (!outcome) continue
      if (!isIdle(outcome, from)) choices.push({ edge, from, way: [...before, edge.move] })
      else if (!ways.has(outcome.to)) ways.set(outcome.to, [...before, edge.move])
    }
  return choices
}

/** Some moves as a player is told to make them: "Wait 2 s, then Roll". */
export function wayText(way: readonly Move[]): string {
  return way.map(({ label }) => label).join(', then ')
}

/** Files a value for each of some situations under its position, or where purses differ, under those. */
export function byPosition<Value>(
  { read }: Graph,
  valued: readonly (readonly [Situation, Value])[],
): ByPosition<Value> {
  const values: ByPosition<Value>['values'] = {}
  function file(key: string, value: Value): void {
    values[key] = key in values && values[key] !== value ? null : value
  }
  for (const [{ position }, value] of valued) file(position, value)
  for (const [{ position, purse }, value] of valued)
    if (values[position] === null) file(withPurse(position, purse), value)
  return { read, values }
}
