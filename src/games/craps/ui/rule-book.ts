// A chart's rules in words, and its pay table.
import type { AnyMachineSnapshot, AnyStateMachine } from 'xstate'
import { TOTALS } from '../../../core/dice'
import { memoize } from '../../../core/memoize'
import { totalsText } from '../../../ui/wording'
import { multipleOf, PAY_TIERS, tierFor, type PayTier } from '../payout'
import type { CrapsGame } from '../rules'
import { effectAt, stagesOf, totalsAt, type Stage } from '../stages'

/** One row of a pay table. It has a `tier` if it goes by the count of rolls. */
export interface PayRow {
  name: string
  multiple: number
  isNatural: boolean
  tier?: PayTier
}

/** `Natural`, `1–4 rolls`, `9+ rolls`. */
function tierName(tier: PayTier): string {
  if (tier.from === 0) return 'Natural'
  const next = PAY_TIERS.find(({ from }) => from > tier.from)
  return next ? `${tier.from}–${next.from - 1} rolls` : `${tier.from}+ rolls`
}

/** Undefined if the chart cannot be worked through. */
export function stageOf(snapshot: AnyMachineSnapshot): Stage | undefined {
  const stages = stagesOf(snapshot.machine)
  return stages.ok ? stages.value.at(snapshot) : undefined
}

function partsOf(chart: AnyStateMachine): { first?: Stage; later: Stage[] } {
  const stages = stagesOf(chart)
  if (!stages.ok) return { later: [] }
  const { firsts, all } = stages.value
  return { first: firsts[0], later: all.filter((stage) => !firsts.includes(stage)) }
}

/** Every multiple that a chart can pay. */
export const payTableOf = memoize((chart: AnyStateMachine): PayRow[] => {
  const { first, later } = partsOf(chart)
  const { wins } = totalsAt(first)
  const naturalPays = (total: number): number => multipleOf(effectAt(first, total)?.pays ?? 0, 0)
  const naturals = [...new Set(wins.map(naturalPays))].map((multiple, _, all) => ({
    name:
      all.length > 1
        ? `Natural ${wins.filter((total) => naturalPays(total) === multiple).join(', ')}`
        : 'Natural',
    multiple,
    isNatural: true,
  }))
  const pays = later.flatMap(({ rolls, stops }) => [
    ...rolls.flat().map((effect) => effect.pays),
    ...stops,
  ])
  const rows = [...new Set(pays)].flatMap((multiple): PayRow[] => {
    if (multiple !== 'tiers')
      return multiple ? [{ name: 'Later win', multiple, isNatural: false }] : []
    return PAY_TIERS.slice(1).map((tier) => ({
      name: tierName(tier),
      multiple: tier.multiple,
      isNatural: false,
      tier,
    }))
  })
  return [...naturals, ...rows]
})

/** The row that was paid, or that the next roll would pay. A lost game has none. */
export function rowInPlay(snapshot: AnyMachineSnapshot): PayRow | undefined {
  const { outcome, rolls } = snapshot.context as CrapsGame
  if (outcome?.result === 'lost') return
  const count = rolls.length - Number(outcome !== null)
  const stage = stageOf(snapshot)
  const multiple =
    outcome?.multiple ?? multipleOf(effectAt(stage, totalsAt(stage).wins[0] ?? 0)?.pays ?? 0, count)
  return payTableOf(snapshot.machine).find(
    (row) =>
      row.multiple === multiple &&
      row.isNatural === (count === 0) &&
      (row.tier ?? tierFor(count)) === tierFor(count),
  )
}

/** What the first roll does and what later ones do, as sentences, with the totals that lose at each. */
export const rulesOf = memoize(
  (chart: AnyStateMachine): Record<'first' | 'later', { text: string; losses: number[] }> => {
    const { first, later } = partsOf(chart)
    const { wins, losses } = totalsAt(first)
    const opening = [
      wins.length && `A first roll of ${totalsText(wins, '')} is a Natural, and wins.`,
      losses.length && `A first roll of ${totalsText(losses, '')} loses.`,
      later.some(({ point }) => point) &&
        `Any ${wins.length + losses.length ? 'other ' : ''}total is your Point.`,
    ]

    const resultAt = (stage: Stage, total: number | null): string => {
      const pays = effectAt(stage, total ?? 0)?.pays
      return pays === undefined ? 'on' : pays ? 'wins' : 'loses'
    }
    const agreed = (results: string[]): string | undefined =>
      new Set(results).size > 1 ? 'mixed' : results[0]
    const byTotal = TOTALS.map((total) =>
      agreed(later.filter(({ point }) => point !== total).map((stage) => resultAt(stage, total))),
    )
    const byPoint = agreed(later.map((stage) => resultAt(stage, stage.point)))
    const [winning = [], losing = []] = ['wins', 'loses'].map((result) =>
      TOTALS.filter((_, index) => byTotal[index] === result),
    )
    const clauses = [
      (byPoint === 'wins' || byPoint === 'loses') && `your Point ${byPoint}`,
      winning.length && `${totalsText(winning)} wins`,
      losing.length && `${totalsText(losing)} loses`,
    ]
      .filter(Boolean)
      .join('; ')
    const rest =
      !first || [byPoint, ...byTotal].includes('mixed')
        ? 'The chart has the rest of the rules.'
        : ''
    return {
      first: { text: opening.filter(Boolean).join(' '), losses },
      later: {
        text: [
          later.length && 'Keep rolling.',
          clauses && `${clauses.charAt(0).toUpperCase()}${clauses.slice(1)}.`,
          rest,
        ]
          .filter(Boolean)
          .join(' '),
        losses: losing,
      },
    }
  },
)
