// A last check on a graph, for whatever the explorer was not told of: real games must do only what it predicts.
import {
  createActor,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type EventObject,
} from 'xstate'
import { between, randomFrom } from '../core/random'
import { at } from '../core/result'
import { generatorFromSeed } from '../core/seed'
import type { Explorable, Move } from './explorable'
import { fellIn, happenedIn, isListed, type Graph, type Happened } from './graph'
import { movesAt } from './moves'
import { factsOf, positionOf } from './position'
import { inputFor } from './probe'
import { supervise, type FixedParams } from './supervise'

/** The starting money of each game, in dollars. */
const GAMES = [10, 37, 100, 500, 5000, 1_000_000]
const MOVES_A_GAME = 120

/** All that the graph says of a step, other than about the purse. */
function stepText(from: string, move: Move, happened: Happened, to: string): string {
  return JSON.stringify([from, move.name, move.facts, fellIn(happened), happened.effects, to])
}

/** Whether seeded games on a real actor, with real shuffles and rolls, stay within a chart's graph. */
export function agreesWithPlay(
  game: Explorable,
  chart: AnyStateMachine,
  { situations, read }: Graph,
  fixed: FixedParams,
): boolean {
  const predicted = new Set(
    situations.flatMap(({ position, edges }) =>
      edges.flatMap(({ move, outcomes }) =>
        outcomes.map((outcome) => stepText(position, move, outcome, outcome.to.position)),
      ),
    ),
  )
  const supervised = supervise(game, chart, fixed)
  const random = randomFrom(generatorFromSeed('verify'))
  const positionAt = (snapshot: AnyMachineSnapshot): string =>
    positionOf(snapshot, factsOf(game, read, snapshot.context as object))

  return GAMES.every((dollars, index) => {
    const timers = new Set<string>()
    const actor = createActor(supervised, {
      input: inputFor(game, `seed=${index}&money=${dollars}`),
      clock: { setTimeout: () => 0, clearTimeout: () => {} },
      inspect(seen) {
        if (seen.type !== '@xstate.action') return
        const { event, sendId } = (seen.action.params ?? {}) as {
          event?: EventObject
          sendId?: string
        }
        if (seen.action.type === 'xstate.raise' && event) timers.add(event.type)
        if (sendId) timers.delete(sendId)
      },
    })
    let trace: EventObject[] = []
    actor.on('*', (event: EventObject) => trace.push(event))
    actor.subscribe({ error: () => {} })
    actor.start()
    for (let made = 0; made < MOVES_A_GAME; made++) {
      const before = actor.getSnapshot() as AnyMachineSnapshot
      const moves = movesAt(game, { snapshot: before, timers: [...timers], trace }).filter(
        ([, isOn]) => isOn,
      )
      if (moves.length === 0) break
      const [move] = at(moves, between(random, 0, moves.length - 1))
      trace = []
      timers.delete(move.event.type)
      actor.send(move.event)
      const snapshot = actor.getSnapshot() as AnyMachineSnapshot
      const happened = happenedIn(game, read, { snapshot, timers: [], trace })
      const made = stepText(positionAt(before), move, happened, positionAt(snapshot))
      if (isListed(game, move) && !predicted.has(made)) return false
    }
    return true
  })
}
