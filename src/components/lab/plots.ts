import uPlot from 'uplot'
import { PERCENTILES, type Finding } from '../../rules/lab/report'
import { DOLLAR } from '../../rules/money'

/** The theme's colours, as six-digit hex. A canvas cannot read CSS variables itself. */
export interface Palette {
  accent: string
  text: string
  grid: string
}

/** All that uPlot needs but a width. */
export interface Plot {
  data: uPlot.AlignedData
  options(palette: Palette): Omit<uPlot.Options, 'width'>
}

const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 })
const dollars = (value: number): string => `$${compact.format(value)}`
const FROM_ZERO: uPlot.Scale = { range: (_, _least, most) => [0, most * 1.05 || 1] }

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

/** The median and two bands. It ends where they stop moving, since runs can end early. */
export function coursePlot({ course }: Finding): Plot {
  const last = course.findLastIndex(({ money }) => String(money) !== String(course.at(-1)?.money))
  const shown = last < 0 ? course : course.slice(0, last + 3)
  const lines = PERCENTILES.map((_, index) =>
    shown.map(({ money }) => (money[index] ?? 0) / DOLLAR),
  )
  return {
    data: [shown.map(({ round }) => round), ...lines],
    options: (palette) => ({
      height: 220,
      scales: { x: { time: false }, y: FROM_ZERO },
      axes: [
        axis(palette, 'Round', 26, (round) =>
          Number.isInteger(round) ? compact.format(round) : '',
        ),
        axis(palette, 'Money', 52, dollars),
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

/** Bars for the share of runs that ended in each bin. */
export function spreadPlot({ spread }: Finding): Plot {
  const width = spread.width / DOLLAR
  const shares = spread.shares.slice(0, Math.max(2, spread.shares.findLastIndex(Boolean) + 1))
  return {
    data: [shares.map((_, index) => (index + 0.5) * width), shares.map((share) => 100 * share)],
    options: (palette) => ({
      height: 170,
      scales: { x: { time: false, range: [0, shares.length * width] }, y: FROM_ZERO },
      axes: [
        axis(palette, 'Final money', 26, dollars),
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
