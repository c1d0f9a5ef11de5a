// Reads the plan of each round off a card graph, by following the tied hand.
import { giveUp } from '../../core/attempt'
import { at, fail, ok } from '../../core/result'
import type { Solution } from '../../explorer/analysis'
import {
  byPosition,
  choicesFrom,
  isReset,
  multipleIn,
  roundIn,
  wayText,
} from '../../explorer/graph'
import type { Graph, Outcome, Situation } from '../../explorer/graph'
import type { ByPosition } from '../../explorer/position'
import type { CardsRound, Position } from './deal'
import { TIED } from './exploring'
import type { Choice } from './odds'
import { depthOf, type DecisionTree } from './plan'
import type { CardGame } from './rules'
import type { Winner } from './score'
import { oddsOf } from './solver'

/** A moment of a round: its plan, and the moves that make each choice, in words. */
export interface DecisionPoint {
  plan: DecisionTree
  /** For standing, and then for each of the plan's draws in order. */
  ways: { choice: Choice; way: string }[]
}

/** A card chart, solved. */
export interface CardsSolution extends Solution {
  turns: DecisionPoint[]
  /** The index of each position's turn, while a round is in play. */
  positions: ByPosition<number>
  /** The plan of every round, if the replacements in a round tell every choice that was made in it. */
  reviewPlan?: DecisionTree
  mostReplacements: number
}

/** From the best for the player to the worst. A tie's place here is 2 less the multiple that it returns. */
const TAKERS: readonly Winner[] = ['player', 'push', 'dealer']

const isInPlay = ({ facts }: Situation): boolean => facts.Round === 'in play'
const movesAt = ({ standing }: Situation): number =>
  (standing.snapshot.context as CardGame).deal?.moves.length ?? 0

/** How a round ends in an outcome of the tied hand, if it does. */
function endIn(outcome: Outcome): { tie: Winner; replaced: number } | undefined {
  const round = roundIn(outcome) as CardsRound | undefined
  return round && { tie: at(TAKERS, 2 - multipleIn(round)), replaced: round.moves.length }
}

/** The odds count on a round paying even money. */
function checkPayments({ situations }: Graph): void {
  for (const { edges, secrets } of situations)
    for (const outcome of edges.flatMap(({ outcomes }) => outcomes)) {
      const round = roundIn(outcome)
      const due =
        outcome.events[0]?.type === 'chance'
          ? undefined
          : { wins: 2, loses: 0 }[String(secrets['Your hand'])]
      if (round && !(due === undefined ? [0, 1, 2] : [due]).includes(multipleIn(round)))
        giveUp('Its rounds do not pay even money.')
    }
}

/** Reads each situation's turn once. It has none if its round can never be settled. */
function turnReader(): (situation: Situation) => DecisionPoint | undefined {
  const known = new Map<Situation, DecisionPoint | undefined>()

  function read(situation: Situation): DecisionPoint | undefined {
    const made = movesAt(situation)
    const isIdle = ({ events, to }: Outcome): boolean => events.length === 0 && movesAt(to) === made
    const stands: { tie: Winner; way: string }[] = []
    const draws = new Map<string, DecisionTree['draws'][number] & { way: string }>()
    for (const { edge, way } of choicesFrom(situation, isIdle)) {
      const outcome =
        edge.outcomes.find(({ chanceCase }) => !chanceCase || chanceCase === TIED) ??
        at(edge.outcomes, 0)
      const first = outcome.events[0]?.type
      if (first === 'chance') giveUp('It can deal new cards before a round’s result is shown.')
      // New Game brings fresh money, and is no way to play a round.
      if (first !== 'round.settled' && isReset(outcome)) continue
      const end = endIn(outcome)
      if (end?.replaced === made) stands.push({ tie: end.tie, way: wayText(way) })
      else {
        const then = end ? { tie: end.tie, draws: [] } : turnAt(outcome.to)?.plan
        const { position } = edge.move.event as unknown as { position: Position }
        const key = JSON.stringify([position, then])
        if (then && !draws.has(key)) draws.set(key, { position, then, way: wayText(way) })
      }
    }
    const [stand] = stands.toSorted((a, b) => TAKERS.indexOf(a.tie) - TAKERS.indexOf(b.tie))
    const sorted = [...draws].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, draw]) => draw)
    if (!stand && sorted.length === 0) return undefined
    return {
      plan: {
        tie: stand?.tie ?? null,
        draws: sorted.map(({ position, then }) => ({ position, then })),
      },
      ways: [
        ...(stand ? [{ choice: 'stand' as const, way: stand.way }] : []),
        ...sorted.map(({ position, way }) => ({ choice: position, way })),
      ],
    }
  }

  function turnAt(situation: Situation): DecisionPoint | undefined {
    if (!known.has(situation)) known.set(situation, read(situation))
    return known.get(situation)
  }
  return turnAt
}

/** Solves a card chart's graph. */
export function solve(graph: Graph): CardsSolution {
  checkPayments(graph)
  const turnAt = turnReader()
  const tied = graph.situations.filter(
    (one) => isInPlay(one) && one.secrets['Your hand'] === 'ties',
  )
  const texts = tied.map((situation) => JSON.stringify(turnAt(situation) ?? null))
  const distinct = [...new Set(texts)].filter((text) => text !== 'null')

  const deals = graph.situations.flatMap(({ edges }) =>
    edges.flatMap(({ outcomes }) => outcomes.filter(({ chanceCase }) => chanceCase === TIED)),
  )
  const starts = deals.flatMap((outcome): (DecisionTree | undefined)[] => {
    const afterDeal = {
      ...outcome,
      events: outcome.events.slice(outcome.events.findIndex(({ type }) => type === 'chance')),
    }
    const end = endIn(afterDeal)
    if ((end?.replaced ?? movesAt(outcome.to)) > 0) giveUp('It replaces a card as it deals.')
    if (end) return [{ tie: end.tie, draws: [] }]
    return isInPlay(outcome.to) ? [turnAt(outcome.to)?.plan] : []
  })
  const [plan] = starts
  const isAlike = starts.every((one) => JSON.stringify(one) === JSON.stringify(plan))
  const why =
    starts.length === 0
      ? 'No cards are ever dealt.'
      : isAlike
        ? 'A round can never be settled.'
        : 'Its rounds are not all alike.'

  const plansByPlaces = new Map(
    tied.map((one) => [one.facts['Places replaced'], JSON.stringify(turnAt(one)?.plan)]),
  )
  const isReviewable =
    isAlike &&
    tied.every((one) => {
      const own = turnAt(one)?.plan
      const positions = own?.draws.map(({ position }) => position) ?? []
      return (
        plansByPlaces.get(one.facts['Places replaced']) === JSON.stringify(own) &&
        new Set(positions).size === positions.length
      )
    })
  return {
    odds: plan && isAlike ? ok(oddsOf(plan)) : fail(why),
    turns: distinct.map((text) => JSON.parse(text) as DecisionPoint),
    positions: byPosition(
      graph,
      tied.map((situation, index) => [situation, distinct.indexOf(at(texts, index))]),
    ),
    reviewPlan: isReviewable ? plan : undefined,
    mostReplacements: Math.max(
      0,
      ...graph.situations.map(movesAt),
      ...starts.map((one) => (one ? depthOf(one) : 0)),
    ),
  }
}
