import { PERCENTILES, type Estimate, type Finding, type Report } from './report'
import { DOLLAR } from '../core/money'
import { listingOf } from '../games'

type Cell = string | number | undefined

function figure(name: string, estimate: Estimate | null): Cell[][] {
  return estimate ? [[name, undefined, estimate.value, estimate.low, estimate.high]] : []
}

function measuresOf({
  ruin,
  goal,
  measuredReturn,
  exactReturn,
  rounds,
  course,
  spread,
}: Finding): Cell[][] {
  return [
    ...figure('chance_of_ruin', ruin),
    ...figure('chance_of_goal', goal),
    ...figure('measured_return', measuredReturn),
    ['exact_return', undefined, exactReturn],
    ['rounds_played', undefined, rounds],
    ...PERCENTILES.flatMap((percentile, index) =>
      course.map(({ round, money }) => [
        `money_p${percentile}_after_round`,
        round,
        (money[index] ?? 0) / DOLLAR,
      ]),
    ),
    ...spread.shares.map((share, index) => [
      'share_ending_from_dollars',
      (spread.from + index * spread.width) / DOLLAR,
      share,
    ]),
  ]
}

/** One tidy table, a figure to a row, in dollars. No cell is a user's text, so none needs escaping. */
export function toCsv({ experiment: { game }, findings }: Report): string {
  const heading = [
    'setup',
    'game',
    'play',
    'deck',
    'staking',
    'amount',
    'measure',
    'at',
    'value',
    'low_95',
    'high_95',
  ]
  const rows = findings.flatMap((finding, index) => {
    const { play, deck, staking, amount } = finding.setup
    const size = {
      flat: amount / DOLLAR,
      martingale: amount / DOLLAR,
      fraction: amount,
      kelly: undefined,
    }[staking]
    const setup = [index + 1, game, play, listingOf(game)?.hasDeck && deck, staking, size]
    return measuresOf(finding).map((cells) =>
      heading.map((_, column) => [...setup, ...cells][column]),
    )
  })
  return [heading, ...rows].map((cells) => `${cells.join()}\r\n`).join('')
}
