import { PERCENTILES, type Estimate, type SetupResult, type Report } from './report'
import { csvText, textCell } from '../../core/csv'
import { DOLLAR } from '../../core/money'
import { listingOf } from '../../games'
import { rulesQuery } from '../../games/casino-craps/table-rules'
import type { Experiment } from './experiment'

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
  shooters,
  drawdown,
  course,
  spread,
}: SetupResult): Cell[][] {
  return [
    ...figure('chance_of_ruin', ruin),
    ...figure('chance_of_goal', goal),
    ...figure('measured_return', measuredReturn),
    ['exact_return', undefined, exactReturn ?? undefined],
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
    ['drawdown_p50', undefined, drawdown.median / DOLLAR],
    ['drawdown_p95', undefined, drawdown.bad / DOLLAR],
    ...(shooters ? [['shooters_played', undefined, shooters]] : []),
  ]
}

/** What was run, beside its set-ups and seed, as a link would put it. */
function experimentText({ money, goal, rounds, casino }: Experiment, runs: number): string {
  const figures = {
    money: money / DOLLAR,
    goal: goal === null ? 'none' : goal / DOLLAR,
    rounds,
    runs,
  }
  const all = { ...figures, ...(casino && { count: casino.count, ...rulesQuery(casino.rules) }) }
  return Object.entries(all)
    .map((pair) => pair.join('='))
    .join('&')
}

/** One tidy table, a figure to a row, in dollars. */
export function toCsv({ experiment, findings }: Report): string {
  const { game, seed } = experiment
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
    const name = /^\p{L}[\p{L}\d _-]*$/u.test(play) ? play : textCell(play)
    const setup = [index + 1, game, name, listingOf(game)?.hasDeck && deck, staking, size]
    return measuresOf(finding).map((cells) => [
      ...heading.map((_, column) => [...setup, ...cells][column]),
      textCell(seed),
      experimentText(experiment, finding.runs),
    ])
  })
  return csvText([[...heading, 'seed', 'experiment'], ...rows])
}
