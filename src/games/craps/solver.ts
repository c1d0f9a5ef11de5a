import type { AnyStateMachine } from 'xstate'
import { ALL_ROLLS, totalOf } from '../../core/dice'
import { memoize } from '../../core/memoize'
import { at, fail, ok, type Result } from '../../core/result'
import type { Review } from '../../core/review'
import type { Odds } from '../what-if'
import { multipleOf, PAY_TIERS } from './payout'
import type { CrapsRound } from './rules'
import { stageAfter, stagesOf, type Stage, type Stages } from './stages'

/** `ends` is the chance that the game is ever decided. */
type Worth = Odds & { ends: number }

/** Past this many rolls, a win pays the same however many more there are. */
const LAST = at(PAY_TIERS, PAY_TIERS.length - 1).from + 1
const NOTHING: Worth = { chance: 0, returns: 0, ends: 0 }
const paying = (multiple: number): Worth => ({
  chance: Number(multiple > 1),
  returns: multiple,
  ends: 1,
})

/** Improves every stage's worth from the others', until the last digit of none changes. */
const worthsIn = memoize(({ all }: Stages): Map<Stage, Worth[]> => {
  const worths = new Map(all.map((stage) => [stage, Array<Worth>(LAST + 1).fill(NOTHING)]))
  function bestAt({ rolls, stops }: Stage, made: number): Worth {
    const rolling = rolls.map((effects) => {
      const sum = { ...NOTHING }
      for (const dice of ALL_ROLLS) {
        const { pays, next } = at(effects, totalOf(dice) - 2)
        const worth = next
          ? (worths.get(next)?.[Math.min(made + 1, LAST)] ?? NOTHING)
          : paying(multipleOf(pays, made))
        for (const part of ['chance', 'returns', 'ends'] as const)
          sum[part] += worth[part] / ALL_ROLLS.length
      }
      return sum
    })
    const ways = [...rolling, ...stops.map((pays) => paying(multipleOf(pays, made - 1)))]
    return ways.sort((a, b) => b.returns - a.returns || b.ends - a.ends)[0] ?? NOTHING
  }
  for (let made = LAST; made >= 0; made--) {
    for (let change = 1; change > 1e-15;) {
      change = 0
      for (const [stage, row] of worths) {
        const [before, now] = [at(row, made), bestAt(stage, made)]
        change = Math.max(
          change,
          (now.returns - before.returns) / (1 + now.returns),
          now.ends - before.ends,
        )
        row[made] = now
      }
    }
  }
  return worths
})

/** The odds at a stage, after so many rolls, or why there are none. */
export function oddsAt(stages: Stages, stage: Stage | undefined, made: number): Result<Odds> {
  const { chance, returns, ends } =
    (stage && worthsIn(stages).get(stage)?.[Math.min(made, LAST)]) ?? NOTHING
  return ends > 1 - 1e-9
    ? ok({ chance, returns })
    : fail('A game can go on without ever being decided.')
}

/** The odds that every game of a chart has, or why there are none. */
export function oddsOf(chart: AnyStateMachine): Result<Odds> {
  const stages = stagesOf(chart)
  if (!stages.ok) return stages
  const all = stages.value.firsts
    .filter(({ rolls }) => rolls.length)
    .map((stage) => oddsAt(stages.value, stage, 0))
  const distinct = new Set(
    all.map(
      (odds) =>
        odds.ok && [odds.value.chance, odds.value.returns].map((one) => one.toFixed(9)).join(),
    ),
  )
  return distinct.size > 1 ? fail('Its games are not all alike.') : at(all, 0)
}

/** Whether a finished game was given up while it could have gone on. */
export function wasForfeited(chart: AnyStateMachine, { stake, net, rolls }: CrapsRound): boolean {
  const stages = stagesOf(chart)
  return net === -stake && stages.ok && stageAfter(stages.value, rolls) !== undefined
}

/** The way to misplay craps is to stop early, which gives up what the stake was still worth. */
export function reviewCrapsRound(
  chart: AnyStateMachine,
  { stake, net, rolls }: CrapsRound,
): Review {
  const stages = stagesOf(chart)
  const stage = stages.ok ? stageAfter(stages.value, rolls) : undefined
  const odds = stages.ok && stage ? oddsAt(stages.value, stage, rolls.length) : oddsOf(chart)
  const worth = stake * (odds.ok ? odds.value.returns : 1)
  const played = { decisions: 0, bestMoves: 0 }
  return stage
    ? { ...played, expected: net, cost: worth - stake - net }
    : { ...played, expected: worth - stake, cost: 0 }
}
