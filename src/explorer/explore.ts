// Plays a chart breadth first, through every move and every case of chance. It begins by telling situations apart
// by the game's facts alone. Whenever the chart reads anything else, it starts again with that as well.
import { at } from '../core/result'
import type { Explorable, Move } from './explorable'
import { checkedMoves } from './faults'
import type { Graph, Happened, Outcome, Run, Situation } from './graph'
import { runningTimers } from './moves'
import { Probe, type Subject } from './probe'
import type { Standing } from './step'

/** The odds are worked out from the history, so the money must move by that and nothing else. */
function agreesWithHistory(game: Explorable, from: Standing, to: Standing & Happened): boolean {
  let expected = game.worth(from.snapshot.context)
  for (const event of to.events) {
    if (event.type === 'money.reset') return true
    if (event.type === 'round.settled') expected += event.round.net
  }
  return expected === game.worth(to.snapshot.context)
}

/** A standing just before a move. If that is a wait, any timer that was due sooner has gone by and done nothing. */
function readyFor({ delay = 0 }: Move, standing: Standing): Standing {
  const gone = delay ? runningTimers(standing).filter((timer) => timer.delay < delay) : []
  const timers = standing.timers.filter((type) => gone.every(({ event }) => event.type !== type))
  return { ...standing, timers }
}

function situationsFrom(game: Explorable, probe: Probe, start: Standing): Situation[] {
  const found = new Map<string, Situation>()

  function arrive(standing: Standing, run: Run): Situation {
    const [key, described] = probe.describe(standing)
    const situation = found.get(key) ?? { ...described, run, edges: [] }
    found.set(key, situation)
    return situation
  }

  function outcomesOf({ standing, run: from }: Situation, move: Move): Outcome[] {
    const ready = readyFor(move, standing)
    const tried = probe.tryMove(from, move, (send) => send(ready, move.event))
    return [...tried].map(({ made, run, chanceCase }) => {
      if (!agreesWithHistory(game, standing, made))
        probe.readings.distrust('It moves money outside a round.')
      const { events, effects, rules, descriptions } = made
      return { events, effects, rules, descriptions, chanceCase, to: arrive(made, run) }
    })
  }

  arrive(start, { moves: [], items: [] })
  // The map grows as the loop goes.
  for (const situation of found.values()) {
    probe.meet(situation)
    if (probe.mustStop(found.size)) break
    for (const [move, isOn] of checkedMoves(game, situation))
      situation.edges.push({ move, outcomes: isOn ? outcomesOf(situation, move) : [] })
  }
  return [...found.values()]
}

/** A chart's graph. Call it inside `attempt`: it gives up, with the run, if the chart meets something that it cannot do. */
export function explore(game: Explorable, subject: Subject): Graph {
  const probe = new Probe(game, [subject])
  const situations = probe.search((starts) => situationsFrom(game, probe, at(starts, 0)))
  return { situations, read: probe.readings.read, doubt: probe.readings.doubt }
}
