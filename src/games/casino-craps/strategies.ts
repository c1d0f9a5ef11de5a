import { limitOn, resized, withBets, stakeOn, totalStaked, whyClosed } from './layout'
import { settle, sumUp, type Layout } from './settle'
import { spotOf, type SpotId } from './spots'
import { USUAL_RULES } from './table-rules'
import { BOXES } from './terms'
import { ALL_ROLLS } from '../../core/dice'
import type { CasinoPlay } from './listing'
import { wholeDollars, type Cents } from '../../core/money'
import { EXACT_STAKE } from './odds'

const COME_POINTS = BOXES.map((box): SpotId => `come-${box}`)

function hasTwoComeBets({ bets }: Layout): boolean {
  return COME_POINTS.filter((spot) => stakeOn(bets, spot)).length >= 2
}

/** The spots that each strategy wants covered now, in the order that it spends its money. */
const STRATEGIES: Record<CasinoPlay, (layout: Layout) => readonly SpotId[]> = {
  pass: () => ['pass'],
  'pass-odds': () => ['pass', 'pass-odds'],
  'dont-pass-odds': () => ['dont-pass', 'dont-pass-odds'],
  'pass-come': (layout) => (hasTwoComeBets(layout) ? ['pass'] : ['pass', 'come']),
  'place-6-8': () => ['place-6', 'place-8'],
  'iron-cross': ({ point }) =>
    point ? ['field', 'place-5', 'place-6', 'place-8'] : ['place-5', 'place-6', 'place-8'],
}

function withChips(layout: Layout, spot: SpotId, chips: Cents): Layout {
  return {
    ...layout,
    bets: withBets(layout.bets, [resized(layout, spot, stakeOn(layout.bets, spot) + chips)]),
  }
}

/**
 * Covers each wanted spot that is open and empty: with `unit`, or with full odds, as `worth` allows.
 * With `resizes`, a bet that stays up is brought to `unit` too, or it would never follow the staking.
 */
export function placeBets(
  play: CasinoPlay,
  start: Layout,
  unit: Cents,
  worth: Cents,
  resizes = true,
): Layout {
  let layout = start
  for (const { spot, stake } of start.bets)
    if (resizes && stake > unit && spotOf(spot).staysUp)
      layout = withChips(layout, spot, unit - stake)
  for (const spot of STRATEGIES[play](start)) {
    const held = stakeOn(layout.bets, spot)
    if (
      held
        ? !resizes || held === unit || !spotOf(spot).staysUp
        : whyClosed({ ...layout, fresh: null }, spot)
    )
      continue
    const wanted = spotOf(spot).backs ? limitOn(layout, spot) : unit
    const chips = Math.min(wanted - held, wholeDollars(worth - totalStaked(layout.bets)))
    if (chips > 0) layout = withChips(layout, spot, chips)
  }
  return layout
}

/**
 * What a strategy gets back for each dollar played out, in the long run, at a flat stake that is
 * never rounded. Its layouts form a small Markov chain, which is run until it has settled.
 */
export function strategyReturn(play: CasinoPlay): number {
  const layouts: Layout[] = []
  const indexes = new Map<string, number>()
  function indexOf(after: Layout): number {
    const layout = placeBets(play, after, EXACT_STAKE, Infinity)
    const key = `${layout.point} ${layout.bets
      .map(({ spot }) => spot)
      .sort()
      .join()}`
    if (!indexes.has(key)) indexes.set(key, layouts.push(layout) - 1)
    return indexes.get(key) ?? 0
  }

  indexOf({ point: null, bets: [], rules: USUAL_RULES })
  const steps: { from: number; to: number; stake: Cents; net: Cents }[] = []
  // The list grows as new layouts are met, and the loop goes on over those too.
  for (const [from, layout] of layouts.entries()) {
    for (const dice of ALL_ROLLS) {
      const after = settle(layout, dice)
      steps.push({ from, to: indexOf(after), ...sumUp(after.items) })
    }
  }

  let shares = Float64Array.from(layouts, (_, index) => Number(index === 0))
  for (let roll = 0; roll < 300; roll++) {
    const next = new Float64Array(layouts.length)
    for (const { from, to } of steps)
      next[to] = (next[to] ?? 0) + (shares[from] ?? 0) / ALL_ROLLS.length
    shares = next
  }
  const mean = (key: 'stake' | 'net'): number =>
    steps.reduce((total, step) => total + (shares[step.from] ?? 0) * step[key], 0)
  return 1 + mean('net') / mean('stake')
}
