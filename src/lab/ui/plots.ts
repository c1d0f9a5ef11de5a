import uPlot from 'uplot'
import { PERCENTILES, type Finding } from '../report'
import { DOLLAR } from '../../core/money'

/** The theme's colours, as six-digit hex. A canvas cannot read CSS variables itself. */
interface Palette {
  accent: string
  text: string
  grid: string
}

/** All that uPlot needs but a width. */
export interface Plot {
  data: uPlot.AlignedData
  options(palette: Palette): Omit<uPlot.Options, 'width'>
}

type Span = [low: number, high: number]

const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 7 })
const dollars = (value: number): string => `$${compact.format(value)}`

function axis(
  { text, grid }: Palette,
  label: string,
  size: number,
  show: (value: number) => string,
): uPlot.Axis {
  const lines = { stroke: grid, width: 1 }
  return {
    label,
    size,
    labelSize: 18,
    stroke: text,
    grid: lines,
    ticks: { ...lines, size: 4 },
    values: (_, ticks) => ticks.map(show),
  }
}

/** One axis for all set-ups, so that they can be compared, unless it would flatten this one. */
function sharedSpan(
  finding: Finding,
  all: readonly Finding[],
  valuesOf: (one: Finding) => number[],
): Span {
  const spanOf = (values: number[]): Span => [Math.min(...values), Math.max(...values)]
  const [own, shared] = [spanOf(valuesOf(finding)), spanOf(all.flatMap(valuesOf))]
  const [low, high] = shared[1] - shared[0] > 25 * (own[1] - own[0]) ? own : shared
  return [low < high / 2 ? 0 : low, Math.max(high, low + 1)]
}

function padded([low, high]: Span): Span {
  const margin = (high - low) * 0.04
  return [Math.max(0, low - margin), high + margin]
}

/** How many checkpoints it takes for the percentiles to stop moving, since runs can end early. */
function lengthOf({ course }: Finding): number {
  const last = course.findLastIndex(({ money }) => String(money) !== String(course.at(-1)?.money))
  return last < 0 ? course.length : last + 3
}

/** The median and two bands. `all` is every set-up in the report. */
export function coursePlot(finding: Finding, all: readonly Finding[]): Plot {
  const shown = finding.course.slice(0, Math.max(...all.map(lengthOf)))
  const lines = PERCENTILES.map((_, index) =>
    shown.map(({ money }) => (money[index] ?? 0) / DOLLAR),
  )
  const range = padded(
    sharedSpan(finding, all, ({ course }) =>
      course.flatMap(({ money }) => money.map((cents) => cents / DOLLAR)),
    ),
  )
  return {
    data: [shown.map(({ round }) => round), ...lines],
    options: (palette) => ({
      height: 220,
      scales: { x: { time: false }, y: { range } },
      axes: [
        axis(palette, 'Round', 26, (round) =>
          Number.isInteger(round) ? compact.format(round) : '',
        ),
        axis(palette, 'Money', range[0] > 10_000 ? 78 : 52, dollars),
      ],
      series: [
        {},
        ...PERCENTILES.map((percentile) => ({
          stroke: percentile === 50 ? palette.accent : 'transparent',
          width: 2.5,
          points: { show: false },
        })),
      ],
      bands: [
        { series: [5, 1], fill: `${palette.accent}26` },
        { series: [4, 2], fill: `${palette.accent}40` },
      ],
    }),
  }
}

function edgesOf({ spread: { from, width, shares } }: Finding): number[] {
  return [from, from + width * (shares.findLastIndex(Boolean) + 1)].map((cents) => cents / DOLLAR)
}

/** Bars for the share of runs that ended in each bin. */
export function spreadPlot(finding: Finding, all: readonly Finding[]): Plot {
  const { from, width, shares } = finding.spread
  const range = sharedSpan(finding, all, edgesOf)
  const tallest = Math.max(...all.flatMap(({ spread }) => spread.shares))
  return {
    data: [
      shares.map((_, index) => (from + (index + 0.5) * width) / DOLLAR),
      shares.map((share) => 100 * share),
    ],
    options: (palette) => ({
      height: 170,
      scales: { x: { time: false, range }, y: { range: padded([0, 100 * tallest]) } },
      axes: [
        { ...axis(palette, 'Final money', 26, dollars), space: range[0] > 10_000 ? 90 : 50 },
        axis(palette, 'Share of runs', 52, (share) => `${share}%`),
      ],
      series: [
        {},
        {
          fill: palette.accent,
          width: 0,
          points: { show: false },
          paths: uPlot.paths.bars?.({ size: [0.9, Infinity] }),
        },
      ],
    }),
  }
}
