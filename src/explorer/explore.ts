// Plays a chart breadth first, through every move and every case of chance. It begins by telling situations apart
// by the game's facts alone. Whenever the chart reads anything else, it starts again with that as well.
import type { AnyStateMachine } from 'xstate'
import { parseQuery } from '../core/address'
import { giveUp } from '../core/attempt'
import { formatCount } from '../core/money'
import { at } from '../core/result'
import type { ChanceCase, DetailsRead, Explorable, Move } from './explorable'
import { checkedMoves, checkedStart, checkedStep } from './faults'
import { happenedIn, type Graph, type Outcome, type Run, type Situation } from './graph'
import { nextTimer, runningTimers } from './moves'
import { factsOf, positionOf, withPurse } from './position'
import { Readings } from './readings'
import type { Standing } from './step'
import { supervise } from './supervise'
import { watch } from './watch'

/** The explorer makes at most this many moves on a chart, which takes some seconds. */
const MOST_STEPS = 80_000

/** Enough cards or dice for a chart that deals or rolls several times on one event. */
const ITEMS_AT_HAND = 8

/** A chart to explore. `bounds` has, by path, the range outside which its inline code cannot tell a count's values apart. */
export interface Subject {
  chart: AnyStateMachine
  bounds?: DetailsRead
}

/** Looks at where a run has left each chart, and ends the search by giving true. `isNew` says that no earlier run led there. */
type Visitor = (standings: Standing[], run: Run, isNew: boolean) => boolean

/** The parameters of the practice link on which a run plays out. */
export function linkFor({ start, chance }: Explorable, { items }: Pick<Run, 'items'>): string {
  const listed = items.length ? `&${chance.parameter}=${items.join(chance.separator)}` : ''
  return `seed=edit&${start}${listed}`
}

/** A chart's input for a link that is known to be good. */
export function inputFor({ parseLink }: Explorable, link: string): unknown {
  const input = parseLink(parseQuery(link))
  return input.ok ? input.value : giveUp(input.problem)
}

/** One search of some charts, side by side. The first chooses the moves. */
class Search {
  private readonly readings: Readings
  private readonly charts: AnyStateMachine[]
  private readonly inputs = new Map<ChanceCase, unknown>()
  private found = new Map<string, [Situation, Standing[]]>()
  private isOver = false
  private steps = 0

  /** With `visit`, the search can be ended as soon as it has found something. */
  constructor(
    private readonly game: Explorable,
    subjects: readonly Subject[],
    private readonly visit?: Visitor,
  ) {
    const readings = (this.readings = new Readings(game))
    this.charts = subjects.map(({ chart, bounds = {} }) =>
      supervise(
        game,
        watch(game, chart, (...heard) => readings.hear(...heard, bounds)),
      ),
    )
  }

  /** Searches until a whole pass reads nothing new, and gives that pass's graph. */
  run(): Graph {
    const { readings } = this
    do this.pass()
    while (readings.hasChanged && !this.isOver)
    const situations = [...this.found.values()].map(([situation]) => situation)
    return { situations, read: readings.read, doubt: readings.doubt }
  }

  private pass(): void {
    const { game, readings } = this
    readings.restart()
    this.found = new Map()
    const run: Run = { moves: [], items: [] }
    const input = inputFor(game, linkFor(game, run))
    this.arrive(
      this.charts.map((chart) => checkedStart(game, chart, input)),
      run,
    )
    // The map grows as the loop goes.
    for (const [situation, standings] of this.found.values()) {
      if (this.steps > MOST_STEPS) {
        readings.distrust(
          `It has too many situations to work through: over ${formatCount(this.found.size)}.`,
        )
        this.isOver = true
      }
      if (this.isOver || readings.hasChanged) return
      readings.before = situation.standing.snapshot.context as object
      for (const [move, isOn] of checkedMoves(game, situation))
        situation.edges.push({
          move,
          outcomes: isOn ? this.outcomes(situation, standings, move) : [],
        })
    }
  }

  /** The situation that a run has come to, which is added if it is new. */
  private arrive(standings: Standing[], run: Run): Situation {
    const described = standings.map((standing) => this.describe(standing))
    const key = described.map(([one]) => one).join()
    const [known] = this.found.get(key) ?? []
    this.isOver ||= this.visit?.(standings, run, !known) ?? false
    if (known) return known
    const situation = { ...at(described, 0)[1], run, edges: [] }
    this.found.set(key, [situation, standings])
    this.readings.count(situation.facts)
    if (new Set(runningTimers(situation.standing).map(({ state }) => state)).size > 1)
      this.readings.distrust('Two of its timers run at once, so what happens depends on the clock.')
    return situation
  }

  private describe(standing: Standing): [key: string, Omit<Situation, 'run' | 'edges'>] {
    const { game } = this
    const context = standing.snapshot.context as object
    const facts = factsOf(game, this.readings.read, context)
    const position = positionOf(standing.snapshot, facts)
    const [purse, secrets] = [game.purse(context), game.secrets?.(context) ?? {}]
    const rest = [Object.values(secrets), standing.timers, game.variety?.(context)]
    return [
      `${withPurse(position, purse)} ${rest.join(' ')}`,
      { position, facts, purse, secrets, standing },
    ]
  }

  private outcomes(from: Situation, standings: readonly Standing[], move: Move): Outcome[] {
    const { game, readings } = this
    const outcomes: Outcome[] = []
    for (const chanceCase of this.isOver ? [] : game.chance.cases(readings.read)) {
      const withCase = [
        ...from.run.moves,
        { ...move, label: `${move.label} (${chanceCase.words})` },
      ]
      // If an earlier case went well, it is this one that shows a fault.
      const moves = outcomes.length ? withCase : [...from.run.moves, move]
      const reached = standings.map((standing) => this.make(standing, move, chanceCase, moves))
      const happenings = reached.map((standing) => happenedIn(game, readings.read, standing))
      const used = Math.max(
        ...happenings.map(({ events }) => events.filter(({ type }) => type === 'chance').length),
      )
      if (used > 1) readings.distrust('It deals or rolls more than once on one press.')
      const items = [...from.run.items, ...Array<string>(used).fill(chanceCase.item)]
      const to = this.arrive(reached, { moves: used ? withCase : moves, items })
      const outcome = { ...at(happenings, 0), to, chanceCase: used ? chanceCase : undefined }
      this.audit(from, outcome, at(reached, 0))
      outcomes.push(outcome)
      if (!used) break
    }
    return outcomes
  }

  /** The odds are worked out from the history, so the money must move by that and nothing else. */
  private audit(from: Situation, { events }: Outcome, reached: Standing): void {
    let expected = this.game.worth(from.standing.snapshot.context)
    for (const event of events) {
      if (event.type === 'money.reset') return
      if (event.type === 'round.settled') expected += event.round.net
    }
    if (expected !== this.game.worth(reached.snapshot.context))
      this.readings.distrust('It moves money outside a round.')
  }

  /** Makes a move on one chart, with the cards or dice to come all of one case. */
  private make(before: Standing, move: Move, chanceCase: ChanceCase, moves: Move[]): Standing {
    const { game, inputs } = this
    const { parameter, separator, rig } = game.chance
    if (!inputs.has(chanceCase)) {
      const list = Array(ITEMS_AT_HAND).fill(chanceCase.item).join(separator)
      inputs.set(chanceCase, inputFor(game, `${parameter}=${list}`))
    }
    this.readings.before = before.snapshot.context as object
    // Each chart has timers of its own.
    const timer = move.delay === undefined ? undefined : nextTimer(before)
    const event = move.delay === undefined ? move.event : timer?.event
    if (!event || before.snapshot.status !== 'active') return { ...before, trace: [] }
    // A timer that is due sooner has gone by, and done nothing.
    const gone = timer ? runningTimers(before).filter(({ delay }) => delay < timer.delay) : []
    const timers = before.timers.filter((type) => gone.every((one) => one.event.type !== type))
    const snapshot = {
      ...before.snapshot,
      context: rig(before.snapshot.context, inputs.get(chanceCase)),
    }
    this.steps += 1 / this.charts.length
    return checkedStep(game, { snapshot, timers }, event, moves)
  }
}

/** A chart's graph. Call it inside `attempt`: it gives up, with the run, if the chart meets something that it cannot do. */
export function explore(game: Explorable, subject: Subject): Graph {
  return new Search(game, [subject]).run()
}

/** Plays two charts side by side, and gives the shortest run after which `differ` finds something, with what it found. */
export function firstDifference<Found>(
  game: Explorable,
  subjects: readonly [Subject, Subject],
  differ: (one: Standing, other: Standing, isNew: boolean) => Found | undefined,
): { run: Run; found: Found } | undefined {
  let first: { run: Run; found: Found } | undefined
  new Search(game, subjects, (standings, run, isNew) => {
    const found = differ(at(standings, 0), at(standings, 1), isNew)
    if (found !== undefined) first = { run, found }
    return first !== undefined
  }).run()
  return first
}
