// A chart's rules in words, and its pay table.
import type { AnyMachineSnapshot, AnyStateMachine } from 'xstate'
import { TOTALS } from '../../../core/dice'
import { memoize } from '../../../core/memoize'
import { at } from '../../../core/result'
import { totalsText } from '../../../ui/wording'
import { isWin, multipleOf, PAY_TIERS, tierFor, type Pays, type PayTier } from '../payout'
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

/** What to call a payment that is no more than the stake. */
export function refundName(multiple: number): string {
  return multiple === 1 ? 'Push' : 'Part back'
}

/** The tiers that some game lasts long enough to be paid by. */
function tiersReached(first: Stage | undefined, later: readonly Stage[]): PayTier[] {
  const reached = new Set<PayTier>()
  let stages = first ? [first] : []
  for (let count = 1; count <= at(PAY_TIERS, PAY_TIERS.length - 1).from + later.length; count++) {
    stages = [
      ...new Set(stages.flatMap(({ rolls }) => rolls.flat().flatMap(({ next }) => next ?? []))),
    ]
    if (stages.some((stage) => paymentsAt(stage).includes('tiers'))) reached.add(tierFor(count))
  }
  return [...reached]
}

function paymentsAt({ rolls, stops }: Stage): Pays[] {
  return [...rolls.flat().flatMap(({ pays }) => pays ?? []), ...stops].filter(Boolean)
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
  const laterWins = new Set(later.flatMap(paymentsAt).filter(isWin))
  const rows = [...laterWins].flatMap((multiple): PayRow[] => {
    if (multiple !== 'tiers') return [{ name: 'Later win', multiple, isNatural: false }]
    return tiersReached(first, later).map((tier) => ({
      name: tierName(tier),
      multiple: tier.multiple,
      isNatural: false,
      tier,
    }))
  })
  const payments = new Set([first ?? [], later].flat().flatMap(paymentsAt))
  const refunds = [...payments].flatMap((multiple) =>
    multiple === 'tiers' || isWin(multiple)
      ? []
      : { name: refundName(multiple), multiple, isNatural: false },
  )
  return [...naturals, ...rows, ...refunds]
})

/** Whether New Game gives up the stake at every Point, and whether any way to stop early pays something. */
export function stoppingOf(chart: AnyStateMachine): Record<'forfeits' | 'canPay', boolean> {
  const { later } = partsOf(chart)
  return {
    forfeits: later.length > 0 && later.every(({ canForfeit }) => canForfeit),
    canPay: later.some(({ stops }) => stops.some(Boolean)),
  }
}

/** Whether New Game would give up the stake now. If the chart cannot be worked through, a stake with a Point is taken to go. */
export function wouldForfeit(snapshot: AnyMachineSnapshot): boolean {
  const { point, stake } = snapshot.context as CrapsGame
  if (!point || !stake) return false
  const stage = stageOf(snapshot)
  return stage ? stage.canForfeit === true : snapshot.can({ type: 'game.new' })
}

/** What a total does at a stage, as the end of a sentence. It is `on` if the game goes on. */
function resultAt(stage: Stage | undefined, total: number | null): string {
  const pays = effectAt(stage, total ?? 0)?.pays
  if (pays === undefined) return 'on'
  if (isWin(pays)) return 'wins'
  return pays === 1 ? 'pushes' : pays ? 'gives part of the stake back' : 'loses'
}

const REFUNDS = ['pushes', 'gives part of the stake back']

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
      row.isNatural === (count === 0 && isWin(multiple)) &&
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
      ...REFUNDS.map((result) => {
        const totals = TOTALS.filter((total) => resultAt(first, total) === result)
        return totals.length && `A first roll of ${totalsText(totals, '')} ${result}.`
      }),
      later.some(({ point }) => point) &&
        `Any ${TOTALS.some((total) => resultAt(first, total) !== 'on') ? 'other ' : ''}total is your Point.`,
    ]

    const agreed = (results: string[]): string | undefined =>
      new Set(results).size > 1 ? 'mixed' : results[0]
    const byTotal = TOTALS.map((total) =>
      agreed(later.filter(({ point }) => point !== total).map((stage) => resultAt(stage, total))),
    )
    const byPoint = agreed(later.map((stage) => resultAt(stage, stage.point)))
    const totalsThat = (result: string): number[] =>
      TOTALS.filter((_, index) => byTotal[index] === result)
    const endings = ['wins', 'loses', ...REFUNDS]
    const isOneRoll = byPoint !== 'on' && !byTotal.includes('on') && !byTotal.includes('mixed')
    const doesPointMove = later.some(({ point, rolls }) =>
      rolls.flat().some(({ next }) => next && next.point !== point),
    )
    const clauses = [
      endings.includes(byPoint ?? '') && `your Point ${byPoint}`,
      ...endings.map((result) => {
        const totals = totalsThat(result)
        if (totals.length === TOTALS.length) return `any other total ${result}`
        return totals.length && `${totalsText(totals)} ${result}`
      }),
    ]
      .filter(Boolean)
      .join('; ')
    const rest =
      !first || doesPointMove || [byPoint, ...byTotal].includes('mixed')
        ? 'The chart has the rest of the rules.'
        : ''
    return {
      first: { text: opening.filter(Boolean).join(' '), losses },
      later: {
        text: [
          later.length && (isOneRoll ? 'Roll once more.' : 'Keep rolling.'),
          clauses && `${clauses.charAt(0).toUpperCase()}${clauses.slice(1)}.`,
          rest,
        ]
          .filter(Boolean)
          .join(' '),
        losses: totalsThat('loses'),
      },
    }
  },
)
