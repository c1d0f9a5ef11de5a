// Makes single moves on watched charts, with the cards or dice fixed. Both searches are built on this.
import type { AnyStateMachine, EventObject } from 'xstate'
import { parseQuery } from '../core/address'
import { giveUp } from '../core/attempt'
import { formatCount } from '../core/money'
import type { ChanceCase, DetailsRead, Explorable, Move } from './explorable'
import { checkedStart, checkedStep } from './faults'
import { happenedIn, type Happened, type Run, type Situation } from './graph'
import { runningTimers } from './moves'
import { factsOf, positionOf, withPurse } from './position'
import { Readings } from './readings'
import type { Standing } from './step'
import { supervise } from './supervise'
import { watch } from './watch'

/** A search makes at most this many moves on each chart, which takes some seconds. */
const MOST_STEPS = 80_000

/** Enough cards or dice for a chart that deals or rolls several times on one event. */
const ITEMS_AT_HAND = 8

/** A chart to explore. `bounds` has, by path, the range outside which its inline code cannot tell a count's values apart. */
export interface Subject {
  chart: AnyStateMachine
  bounds?: DetailsRead
}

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

/** One way that a move turned out: the run that ends with it, and what `make` gave. */
export interface Tried<Made> {
  run: Run
  made: Made
  /** Only if the move dealt or rolled. */
  chanceCase?: ChanceCase
}

/** Sends a chart an event, with the cards or dice to come all of one case. */
export type Send = (before: Omit<Standing, 'trace'>, event: EventObject) => Standing & Happened

/** Plays some charts of one game, and keeps track of all that they read. */
export class Probe {
  /** What the charts have read so far, and any reason not to trust the search. */
  readonly readings: Readings
  private readonly charts: AnyStateMachine[]
  private readonly inputs = new Map<ChanceCase, unknown>()
  private steps = 0

  /** The charts are copied, so that their reads and their actions can be heard. */
  constructor(
    private readonly game: Explorable,
    subjects: readonly Subject[],
  ) {
    const readings = (this.readings = new Readings(game))
    this.charts = subjects.map(({ chart, bounds = {} }) =>
      supervise(
        game,
        watch(game, chart, (...heard) => readings.hear(...heard, bounds)),
      ),
    )
  }

  /** Runs a search from a new table for each chart, and again for as long as it finds that they read something new. */
  search<Found>(pass: (starts: Standing[]) => Found): Found {
    const { game, readings } = this
    const input = inputFor(game, linkFor(game, { items: [] }))
    for (;;) {
      readings.restart()
      const found = pass(this.charts.map((chart) => checkedStart(game, chart, input)))
      if (!readings.hasChanged || this.steps > MOST_STEPS) return found
    }
  }

  /** Whether a search that has met so many situations must stop, to begin again or for good. */
  mustStop(situations: number): boolean {
    if (this.steps <= MOST_STEPS) return this.readings.hasChanged
    this.readings.distrust(
      `It has too many situations to work through: over ${formatCount(situations)}.`,
    )
    return true
  }

  /** What tells a standing from others, and a text that is the same for all that are alike. */
  describe(standing: Standing): [key: string, Omit<Situation, 'run' | 'edges'>] {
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

  /** Notes a situation that the search has not met before, and is about to play on from. */
  meet({ facts, standing }: Pick<Situation, 'facts' | 'standing'>): void {
    this.readings.count(facts)
    this.readings.before = standing.snapshot.context as object
    if (new Set(runningTimers(standing).map(({ state }) => state)).size > 1)
      this.readings.distrust('Two of its timers run at once, so what happens depends on the clock.')
  }

  /** Adds a move to a run: once for each case of chance if it deals or rolls, and otherwise just once. */
  *tryMove<Made>(from: Run, move: Move, make: (send: Send) => Made): Generator<Tried<Made>> {
    const { game, readings } = this
    const plain = [...from.moves, move]
    for (const [index, chanceCase] of game.chance.cases(readings.read).entries()) {
      const withCase = [...from.moves, { ...move, label: `${move.label} (${chanceCase.words})` }]
      const used = new Map<AnyStateMachine, number>()
      const made = make((before, event) => {
        const { context, machine } = before.snapshot
        readings.before = context as object
        const rigged = { ...before.snapshot, context: this.rig(context, chanceCase) }
        // If an earlier case went well, it is this one that shows a fault.
        const moves = index ? withCase : plain
        const standing = checkedStep(game, { ...before, snapshot: rigged }, event, moves)
        const happened = happenedIn(game, readings.read, standing)
        const falls = happened.events.filter(({ type }) => type === 'chance').length
        used.set(machine, (used.get(machine) ?? 0) + falls)
        return { ...standing, ...happened }
      })
      this.steps += 1
      const most = Math.max(0, ...used.values())
      if (most === 0) return yield { run: { ...from, moves: plain }, made }
      if (most > 1) readings.distrust('It deals or rolls more than once on one press.')
      const items = [...from.items, ...Array<string>(most).fill(chanceCase.item)]
      yield { run: { moves: withCase, items }, made, chanceCase }
    }
  }

  private rig(context: unknown, chanceCase: ChanceCase): unknown {
    const { game, inputs } = this
    const { parameter, separator, rig } = game.chance
    if (!inputs.has(chanceCase)) {
      const list = Array(ITEMS_AT_HAND).fill(chanceCase.item).join(separator)
      inputs.set(chanceCase, inputFor(game, `${parameter}=${list}`))
    }
    return rig(context, inputs.get(chanceCase))
  }
}
