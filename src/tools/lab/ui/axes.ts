import type uPlot from 'uplot'
import { DOLLAR, formatMoney } from '../../../core/money'

/** The two ends of an axis. */
export type AxisRange = [low: number, high: number]

/** An axis's words. No label has more than six characters, which is what `axisOf` leaves room for. */
export interface Scale {
  title: string
  label(tick: number): string
}

/** The theme's colours, as six-digit hex. A canvas cannot read CSS variables itself. */
export interface Palette {
  accent: string
  text: string
  grid: string
}

/** The room for a label and the gap beside it, in pixels. */
const LABEL_WIDTH = 54
const LABEL_HEIGHT = 28

/** Leaves room on the right for half of the last label. */
export const PADDING: uPlot.Padding = [null, LABEL_WIDTH / 2 + 1, null, null]

/** More ticks than this would need a fourth figure to tell them apart. */
const MOST_STEPS = 8

/** Whole numbers, each at most twice the last, so that even a phone's axis gets two ticks. */
const STEPS = Array.from({ length: 16 }, (_, power) =>
  [1, 2, 3, 5].map((step) => step * 10 ** power),
).flat()

/** Writes a number in short, for an axis, such as `1.25K`. */
export const { format: compact } = new Intl.NumberFormat('en-US', {
  notation: 'compact',
  maximumSignificantDigits: 3,
})

/** The number with the most trailing zeros in a span. */
function roundestIn([low, high]: AxisRange): number {
  let unit = 10 ** Math.floor(Math.log10(high))
  while (high - (high % unit) < low) unit /= 10
  return high - (high % unit)
}

/**
 * Labels a span of dollars. Large amounts that differ only in their last figures are labelled by
 * their distance from a `base`: the starting money if it is near, or else a round amount. The title
 * names it, and the plot takes it off its data.
 */
export function moneyScale(
  title: string,
  [low, high]: AxisRange,
  start: number,
): Scale & { base: number } {
  if (high < 10_000) return { title, base: 0, label: (tick) => formatMoney(tick * DOLLAR) }
  if (high <= 10 * (high - low)) return { title, base: 0, label: (tick) => `$${compact(tick)}` }
  const isStartNear = Math.max(low - start, start - high) <= high - low
  const base = isStartNear ? start : roundestIn([low, high])
  return {
    title: `${title} vs ${formatMoney(base * DOLLAR)}`,
    base,
    label: (tick) => `${tick < 0 ? '−' : tick > 0 ? '+' : ''}$${compact(Math.abs(tick))}`,
  }
}

/** A scale as uPlot takes it, with ticks far enough apart for their labels. */
export function axisOf(side: 'x' | 'y', scale: Scale, { text, grid }: Palette): uPlot.Axis {
  const lines = { stroke: grid, width: 1 }
  const room = side === 'x' ? LABEL_WIDTH : LABEL_HEIGHT
  return {
    label: scale.title,
    labelSize: 18,
    size: side === 'x' ? 26 : LABEL_WIDTH + 4,
    stroke: text,
    grid: lines,
    ticks: { ...lines, size: 4 },
    incrs: STEPS,
    space: (_plot, _axis, _low, _high, length) => Math.max(room, length / MOST_STEPS),
    values: (_, ticks) => ticks.map(scale.label),
  }
}
