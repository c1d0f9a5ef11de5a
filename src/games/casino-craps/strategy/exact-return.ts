import { ALL_ROLLS } from '../../../core/dice'
import { DOLLAR, type Cents } from '../../../core/money'
import { fail, ok, type Result } from '../../../core/result'
import { minimumOn, resized } from '../layout'
import { EXACT_STAKE } from '../odds'
import { settleAsUsual, sumUp, type Layout } from '../settle'
import type { TableRules } from '../table-rules'
import { betsIn, spotsNamed, type Strategy } from './chart'
import { PositionGraph, type Ready } from './graph'
import { stakeFor } from './turn'

/** The chain is run for the first many rolls, and then until it has settled or has had the second. */
const ROLLS = [300, 5000] as const

interface Link {
  from: number
  to: number
  stake: number
  net: number
}

/** Scales a layout's bets, in proportion, to sizes whose winnings are never rounded. */
function unrounded(table: Layout): Layout {
  const bets = table.bets.map(({ spot, stake }) =>
    resized(table, spot, (stake / DOLLAR) * EXACT_STAKE),
  )
  return { ...table, bets }
}

function chainOf(graph: PositionGraph): Result<Link[]> {
  const indexes = new Map<Ready | null, number>([[graph.follow(graph.start), 0]])
  const links: Link[] = []
  // The map grows as new positions are met, and the loop goes on over those too.
  for (const [ready, from] of indexes) {
    if (!ready) return fail('its bets can grow in too many ways to count')
    if (ready.standstill)
      return fail('it comes to a roll with no bet, which this table does not allow')
    if (ready.bounds.some(Number.isFinite))
      return fail('it depends on the profit, so its chart is not finite')
    const table = unrounded(ready.table)
    const dollars = graph.unit / DOLLAR
    for (const dice of ALL_ROLLS) {
      const step = graph.roll(ready, dice, 0)
      if (step.isLast) return fail('it stops, and so has no long run')
      const next = graph.follow(step)
      if (!indexes.has(next)) indexes.set(next, indexes.size)
      const { stake, net } = sumUp(settleAsUsual(table, dice).items)
      links.push({ from, to: indexes.get(next) ?? 0, stake: stake / dollars, net: net / dollars })
    }
  }
  return ok(links)
}

/**
 * What a strategy gets back for each dollar played out, in the long run; or why there is no such figure. Its stakes
 * are those that go down at this flat unit, and its winnings are not rounded. Its positions form a Markov chain,
 * which is run until it settles.
 */
export function exactReturn(strategy: Strategy, rules: TableRules, unit: Cents): Result<number> {
  const chain = chainOf(new PositionGraph(strategy, rules, unit))
  if (!chain.ok) return chain
  const links = chain.value
  let shares = Float64Array.from({ length: links.length / ALL_ROLLS.length }, (_, index) =>
    Number(index === 0),
  )
  let moved = 1
  for (let roll = 0; roll < ROLLS[0] || (moved > 1e-10 && roll < ROLLS[1]); roll++) {
    // Later, half of each share stays put, or a chart that goes round in step with the dice would never settle.
    const stays = roll < ROLLS[0] ? 0 : 0.5
    const next = shares.map((share) => share * stays)
    for (const { from, to } of links)
      next[to] = (next[to] ?? 0) + ((shares[from] ?? 0) * (1 - stays)) / ALL_ROLLS.length
    moved = next.reduce((total, share, index) => total + Math.abs(share - (shares[index] ?? 0)), 0)
    shares = next
  }
  if (moved > 1e-10) return fail('it takes too long to settle into a pattern')
  const mean = (figure: (link: Link) => number): number =>
    links.reduce((total, link) => total + (shares[link.from] ?? 0) * figure(link), 0)
  return mean(({ stake }) => Number(stake > 0)) > 1e-6
    ? ok(1 + mean(({ net }) => net) / mean(({ stake }) => stake))
    : fail('in the long run it bets nothing')
}

/**
 * The exact return of a strategy whose unit changes but is never under `least`. It is the return of
 * its bets in their own proportions.
 */
export function returnAtAnyUnit(
  strategy: Strategy,
  rules: TableRules,
  least: Cents,
): Result<number> {
  const unraised = exactReturn(strategy, { ...rules, minimum: 1 }, EXACT_STAKE)
  const isRaised = betsIn(strategy).some(({ bet, units }) =>
    spotsNamed(bet).some(
      (spot) =>
        units !== 'full' &&
        Math.max(stakeFor(units, least), DOLLAR) <
          minimumOn({ point: null, bets: [], rules }, spot),
    ),
  )
  if (!unraised.ok || !isRaised) return unraised
  const raised = exactReturn(strategy, rules, least)
  return raised.ok && Math.abs(raised.value - unraised.value) < 1e-9
    ? unraised
    : fail('the table’s minimum changes its mix of bets as the unit changes')
}
