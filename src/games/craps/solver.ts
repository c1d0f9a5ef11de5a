// Works out what each situation of a craps graph is worth: the multiple of the stake that its next round returns.
import { giveUp } from '../../core/attempt'
import { at, fail, ok, type Result } from '../../core/result'
import type { Odds } from '../../explorer/analysis'
import {
  byPosition,
  choicesFrom,
  fellIn,
  isReset,
  multipleIn,
  roundIn,
  wayText,
} from '../../explorer/graph'
import type { Edge, Graph, Outcome, Situation } from '../../explorer/graph'
import { totalIn } from '../dice-chance'
import { isUnderWay } from './exploring'
import { paymentsIn } from './payments'
import type { CrapsGame } from './rules'
import type { CrapsSolution, RestingState } from './stages'

/** `ends` is the chance that the game is ever decided, and `odd` that anything but its Point wins, or its Point does not. */
type Worth = Odds & { ends: number; odd: number }

/** A move that rolls or ends the game, with the way to it in words. */
interface Choice {
  edge: Edge
  way: string
  rolls: boolean
}

const NOTHING: Worth = { chance: 0, returns: 0, ends: 0, odd: 0 }
const CLOSE = 1e-9

const gameAt = ({ standing }: Situation): CrapsGame => standing.snapshot.context as CrapsGame
const isIdle = ({ events }: Outcome): boolean => events.length === 0

function paysIn(outcome: Outcome): number | undefined {
  const round = roundIn(outcome)
  return round && multipleIn(round)
}

/** Fresh money is no way to play a game, and nor is New Game when it only loses the stake. */
function choicesAt(situation: Situation): Choice[] {
  return choicesFrom(situation, isIdle).flatMap(({ edge, way }) => {
    const first = at(edge.outcomes, 0)
    const rolls = first.events[0]?.type === 'chance'
    const isGivingUp = isReset(first) || edge.move.event.type === 'game.new'
    if (!rolls && !paysIn(first) && isGivingUp) return []
    if (edge.outcomes.some((outcome) => isReset(outcome) && !roundIn(outcome)))
      giveUp('A roll can reset the account before its game is decided.')
    return { edge, rolls, way: wayText(way.filter(({ isTyping }) => !isTyping)) }
  })
}

/** Each way that a choice can land: its share of the chances, and what it pays or the index of where it leads. */
function landingsOf(
  { edge, rolls }: Choice,
  from: Situation,
  indexes: Map<Situation, number>,
): [share: number, next: number, paid: Worth][] {
  return (rolls ? edge.outcomes : edge.outcomes.slice(0, 1)).map((outcome) => {
    const pays = paysIn(outcome)
    const share = rolls ? (outcome.chanceCase?.ways ?? 0) / 36 : 1
    const isPoint = rolls && fellIn(outcome)?.Total === 'the Point'
    if (pays !== undefined)
      return [
        share,
        -1,
        { chance: Number(pays > 1), returns: pays, ends: 1, odd: Number(isPoint !== pays > 1) },
      ]
    const odd = Number(isPoint || outcome.to.facts.Point !== from.facts.Point)
    return [share, indexes.get(outcome.to) ?? -1, { ...NOTHING, odd }]
  })
}

/** Among choices that return the same, the better is the one that ends, and then the one that wins more often. */
function isBetter(one: Worth, other: Worth): boolean {
  const gaps = [one.returns - other.returns, one.ends - other.ends, one.chance - other.chance]
  return (gaps.find((gap) => Math.abs(gap) > 1e-13) ?? 0) > 0
}

/** Improves each situation's worth from the others' until none changes. It gives the worth of each of its choices. */
function worthsOf(situations: readonly Situation[], choices: readonly Choice[][]): Worth[][] {
  const indexes = new Map(situations.map((situation, index) => [situation, index]))
  const landings = choices.map((some, index) =>
    some.map((one) => landingsOf(one, at(situations, index), indexes)),
  )
  const [best, each] = [situations.map(() => NOTHING), situations.map((): Worth[] => [])]
  for (let [change, sweeps] = [1, 0]; change > 1e-15 && sweeps < 5000; sweeps++) {
    change = 0
    for (let index = situations.length - 1; index >= 0; index--) {
      const worths = at(landings, index).map((ways) => {
        const sum = { ...NOTHING }
        for (const [share, next, paid] of ways) {
          const later = next < 0 ? NOTHING : at(best, next)
          sum.chance += share * (paid.chance + later.chance)
          sum.returns += share * (paid.returns + later.returns)
          sum.ends += share * (paid.ends + later.ends)
          sum.odd += share * Math.min(1, paid.odd + later.odd)
        }
        return sum
      })
      const [before, now] = [
        at(best, index),
        worths.reduce((a, b) => (isBetter(b, a) ? b : a), NOTHING),
      ]
      change = Math.max(
        change,
        Math.abs(now.returns - before.returns) / (1 + now.returns),
        Math.abs(now.ends - before.ends),
      )
      best[index] = now
      each[index] = worths
    }
  }
  return each
}

type Valued = Choice & Worth

function valued(
  situations: readonly Situation[],
  choices: readonly Choice[][],
): Map<Situation, Valued[]> {
  const worths = worthsOf(situations, choices)
  return new Map(
    situations.map((situation, index) => [
      situation,
      at(choices, index).map((choice, place) => ({ ...choice, ...at(at(worths, index), place) })),
    ]),
  )
}

const bestOf = (some: readonly Valued[] = []): Valued | undefined =>
  some.reduce<Valued | undefined>((a, b) => (!a || isBetter(b, a) ? b : a), undefined)
const oddsText = (odds?: Odds): string => [odds?.chance.toFixed(9), odds?.returns.toFixed(9)].join()

/** A game's odds must not go by how much is bet, other than that some ways to stop need money for the next bet. */
function checkPurses({ situations }: Graph): void {
  const seen = new Map<string, string>()
  for (const { position, edges } of situations)
    for (const { move, outcomes } of edges.filter((edge) => edge.outcomes[0]?.chanceCase)) {
      const results = outcomes.map((one) => paysIn(one) ?? one.to.position).join()
      if ((seen.get(position + move.name) ?? results) !== results)
        giveUp('Its games are not all alike, since a roll goes by the money left or the bet.')
      seen.set(position + move.name, results)
    }
}

/** The odds that every game has. A game starts at a new table, and after each round and each reset. */
function oddsOfGames(
  situations: readonly Situation[],
  all: Map<Situation, Valued[]>,
): Result<Odds> {
  const afterRounds = situations.flatMap(({ edges }) =>
    edges.flatMap(({ outcomes }) =>
      outcomes.filter((one) => roundIn(one) ?? isReset(one)).map(({ to }) => to),
    ),
  )
  const first = bestOf(all.get(at(situations, 0)))
  const starts = [...new Set(afterRounds)].flatMap((start) => bestOf(all.get(start)) ?? [])
  if (!first) return fail('The dice are never rolled.')
  if ([first, ...starts].some(({ ends }) => ends < 1 - CLOSE))
    return fail('A game can go on without ever being decided.')
  return starts.some((one) => oddsText(one) !== oddsText(first))
    ? fail('Its games are not all alike.')
    : ok({ chance: first.chance, returns: first.returns })
}

/** Solves a craps chart's graph, for the play that returns most and for rolling every game out. */
export function solve(graph: Graph): CrapsSolution {
  const { situations } = graph
  checkPurses(graph)
  const choices = situations.map(choicesAt)
  const all = valued(situations, choices)
  const hasStops = choices.some((some) => some.some(({ rolls }) => !rolls))
  const rolling = hasStops
    ? valued(
        situations,
        choices.map((some) =>
          some.some(({ rolls }) => rolls) ? some.filter(({ rolls }) => rolls) : some,
        ),
      )
    : all

  // Situations with the same position and the same figures are one stage.
  const [stageIndexes, indexes, samples] = [
    new Map<string, number>(),
    new Map<Situation, number>(),
    [] as Situation[],
  ]
  for (const situation of situations) {
    const [best, rolled] = [bestOf(all.get(situation)), bestOf(rolling.get(situation))]
    if (!best || best.ends < 1 - CLOSE) continue
    const key = [situation.position, oddsText(best), oddsText(rolled), best.way].join()
    if (!stageIndexes.has(key)) stageIndexes.set(key, samples.push(situation) - 1)
    indexes.set(situation, stageIndexes.get(key) ?? -1)
  }

  function stageAt(situation: Situation): RestingState {
    const some = all.get(situation) ?? []
    const [best, roll, rolled] = [
      some,
      some.filter(({ rolls }) => rolls),
      rolling.get(situation),
    ].map(bestOf)
    const { chance, returns, way, rolls, edge } = best ?? at(some, 0)
    const order = ({ chanceCase }: Outcome): number =>
      roll?.edge.outcomes.length === 36 ? Number(chanceCase?.item) : totalIn(chanceCase?.item ?? '')
    return {
      best: { chance, returns, way, stops: rolls ? undefined : paysIn(at(edge.outcomes, 0)) },
      rolledOut:
        rolled?.rolls && rolled.ends > 1 - CLOSE
          ? {
              chance: rolled.chance,
              returns: rolled.returns,
              way: rolled.way,
              isPoint: rolled.odd === 0,
            }
          : undefined,
      landings: (roll && roll.ends > 1 - CLOSE ? roll.edge.outcomes : [])
        .toSorted((a, b) => order(a) - order(b))
        .map((outcome) => {
          const pays = paysIn(outcome)
          return pays === undefined ? { next: indexes.get(outcome.to) ?? -1 } : { pays }
        }),
    }
  }

  const odds = oddsOfGames(situations, all)
  const hasOneRoll = (situation: Situation): boolean =>
    new Set(
      all
        .get(situation)
        ?.filter(({ rolls }) => rolls)
        .map(oddsText),
    ).size <= 1
  const isSettled = (situation: Situation): boolean =>
    indexes.has(situation) || isUnderWay(gameAt(situation))
  return {
    odds,
    stages: samples.map(stageAt),
    positions: byPosition(
      graph,
      situations.filter(isSettled).map((one) => [one, indexes.get(one) ?? -1]),
    ),
    ...paymentsIn(graph),
    isReviewable: odds.ok && situations.every(hasOneRoll),
  }
}
