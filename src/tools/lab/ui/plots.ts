import { PERCENTILES, type SetupResult } from '../report'
import { DOLLAR } from '../../../core/money'
import { axisOf, compact, moneyScale, type Palette, type AxisRange } from './axes'
import uPlot from './uplot'

/** All that uPlot needs but a width. */
export interface Plot {
  data: uPlot.AlignedData
  options(palette: Palette): Omit<uPlot.Options, 'width'>
}

/** One axis for all set-ups, so that they can be compared, unless it would flatten this one. */
function sharedSpan(
  finding: SetupResult,
  all: readonly SetupResult[],
  valuesOf: (one: SetupResult) => number[],
): AxisRange {
  const spanOf = (values: number[]): AxisRange => [Math.min(...values), Math.max(...values)]
  const [own, shared] = [spanOf(valuesOf(finding)), spanOf(all.flatMap(valuesOf))]
  const [low, high] = shared[1] - shared[0] > 25 * (own[1] - own[0]) ? own : shared
  return [low < high / 2 ? 0 : low, Math.max(high, low + 2)]
}

function startOf({ course }: SetupResult): number {
  return (course[0]?.money[0] ?? 0) / DOLLAR
}

function padded([low, high]: AxisRange): AxisRange {
  const margin = (high - low) * 0.04
  return [Math.max(0, low - margin), high + margin]
}

/** How many checkpoints it takes for the percentiles to stop moving, since runs can end early. */
function lengthOf({ course }: SetupResult): number {
  const last = course.findLastIndex(({ money }) => String(money) !== String(course.at(-1)?.money))
  return last < 0 ? course.length : last + 3
}

/** The median and two bands. `all` is every set-up in the report. */
export function coursePlot(finding: SetupResult, all: readonly SetupResult[]): Plot {
  const shown = finding.course.slice(0, Math.max(...all.map(lengthOf)))
  const [low, high] = padded(
    sharedSpan(finding, all, ({ course }) =>
      course.flatMap(({ money }) => money.map((cents) => cents / DOLLAR)),
    ),
  )
  const scale = moneyScale('Money', [low, high], startOf(finding))
  const lines = PERCENTILES.map((_, index) =>
    shown.map(({ money }) => (money[index] ?? 0) / DOLLAR - scale.base),
  )
  return {
    data: [shown.map(({ round }) => round), ...lines],
    options: (palette) => ({
      height: 220,
      scales: { x: { time: false }, y: { range: [low - scale.base, high - scale.base] } },
      axes: [axisOf('x', { title: 'Round', label: compact }, palette), axisOf('y', scale, palette)],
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

function edgesOf({ spread: { from, width, shares } }: SetupResult): number[] {
  return [from, from + width * (shares.findLastIndex(Boolean) + 1)].map((cents) => cents / DOLLAR)
}

/** Bars for the share of runs that ended in each bin. */
export function spreadPlot(finding: SetupResult, all: readonly SetupResult[]): Plot {
  const { from, width, shares } = finding.spread
  const [low, high] = sharedSpan(finding, all, edgesOf)
  const scale = moneyScale('Final money', [low, high], startOf(finding))
  const tallest = Math.max(...all.flatMap(({ spread }) => spread.shares))
  return {
    data: [
      shares.map((_, index) => (from + (index + 0.5) * width) / DOLLAR - scale.base),
      shares.map((share) => 100 * share),
    ],
    options: (palette) => ({
      height: 170,
      scales: {
        x: { time: false, range: [low - scale.base, high - scale.base] },
        y: { range: padded([0, 100 * tallest]) },
      },
      axes: [
        axisOf('x', scale, palette),
        axisOf('y', { title: 'Share of runs', label: (share) => `${share}%` }, palette),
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
