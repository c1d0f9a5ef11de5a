import { attempt } from '../core/attempt'
import { checksumOf } from '../core/checksum'
import { fail, ok, type Result } from '../core/result'
import type { Explorable } from './explorable'
import { explore } from './explore'
import type { Graph } from './graph'
import type { Subject } from './probe'
import { ruleTable, type Section } from './rule-table'
import type { FixedParams } from './supervise'
import { agreesWithPlay } from './verify'

/** The chance of winning a round, and what comes back for each dollar. */
export interface Odds {
  chance: number
  returns: number
}

/** What a game works out from a graph. `odds` is for a whole round, under the play that returns most. */
export interface Solution {
  odds: Result<Odds>
}

/** A game that can work out its odds from the explorer's graph. */
export interface Solvable<Solved extends Solution = Solution> {
  /** Works out the odds from a chart's graph. It may give up, with a sentence that says why there are none. */
  solve(graph: Graph): Solved
  /** The parameters that the table must give some actions for a chart with this solution, or with none. */
  fixedParams?(solution: Solved | undefined): FixedParams
  /** The checksum of the rules that the game's own prose describes. */
  proseChecksum: string
}

/** All that is known of a chart, as plain data. It is made once, in a worker or when the app is built. */
export interface Analysis<Solved extends Solution = Solution> {
  /** The chart's rules, or why they could not be worked out. */
  rules: Result<Section[]>
  solution: Result<Solved>
  fixedParams: FixedParams
  /** Whether its rules are the ones that the game's own prose describes. */
  fitsProse: boolean
}

/** The checksum of a table of rules, leaving out the chart's descriptions. */
export function checksumOfRules(sections: readonly Section[]): string {
  return checksumOf(
    JSON.stringify(sections, (key, value: unknown) =>
      key.startsWith('description') ? undefined : value,
    ),
  )
}

/** Works out all that can be said from a chart's graph, once real games have borne that graph out. */
export function analysisOf<Solved extends Solution>(
  game: Explorable & Solvable<Solved>,
  { chart }: Subject,
  graph: Graph,
): Analysis<Solved> {
  const solved = graph.doubt ? fail(graph.doubt) : attempt(() => game.solve(graph))
  const fixedParams = game.fixedParams?.(solved.ok ? solved.value : undefined) ?? {}
  const isSound = graph.doubt === undefined && agreesWithPlay(game, chart, graph, fixedParams)
  if (!isSound) {
    const why = fail(
      graph.doubt ?? 'Trial games did something that its rules, as worked out, do not explain.',
    )
    return { rules: why, solution: why, fixedParams, fitsProse: false }
  }
  const rules = ruleTable(game, graph)
  return {
    rules: ok(rules),
    solution: solved,
    fixedParams,
    fitsProse: checksumOfRules(rules) === game.proseChecksum,
  }
}

/** The analysis of a game's own chart, as it stands in machines/. */
export function analyseStandard<Solved extends Solution>(
  game: Explorable & Solvable<Solved>,
): Analysis<Solved> {
  const graph = attempt(() => explore(game, game))
  return analysisOf(
    game,
    game,
    graph.ok ? graph.value : { situations: [], read: {}, doubt: graph.problem },
  )
}

/** A whole round's odds, or why there are none. */
export function oddsIn({ solution }: Analysis): Result<Odds> {
  return solution.ok ? solution.value.odds : solution
}
