import { formatMoney } from '../../core/money'
import { betOn, limitOn } from './layout'
import { isOff, type Bet, type Layout } from './settle'
import { spotOf, termsOf, type SpotId } from './spots'
import { properUnit, winnings } from './terms'

/** What a spot pays, such as `7:6`. Line odds have no price until there is a point. */
export function priceText(layout: Layout, id: SpotId): string {
  const { backs, opens } = spotOf(id)
  return backs && opens === 'point' && layout.point === null
    ? 'by the point'
    : termsOf(id, layout).pays.join(':')
}

/** How far a bet that gathers numbers has got, such as `2 of 5`. It is empty for any other bet. */
export function progressText(layout: Layout, { spot, hits = [] }: Bet): string {
  const { gathers } = termsOf(spot, layout)
  return gathers ? `${hits.length} of ${gathers.of.length}` : ''
}

/** A spot's accessible name: `Place 6, pays 7 to 6, $12 staked, off`. */
export function spotLabel(layout: Layout, id: SpotId, barsTwelve = true): string {
  const { bonus = {}, gathers, pushes } = termsOf(id, layout)
  const bet = betOn(layout.bets, id)
  const parts = [
    spotOf(id).name,
    `pays ${priceText(layout, id)}`,
    ...Object.entries(bonus).map(([total, ratio]) => `${ratio.join(':')} on ${total}`),
    pushes && (barsTwelve || id !== 'dont-pass') && `${pushes.join()} pushes`,
    bet.stake && `${formatMoney(bet.stake)} staked`,
    bet.stake && isOff(bet, layout.point) && 'off',
    bet.stake && gathers && [progressText(layout, bet), ...(bet.hits ?? [])].join(', '),
  ]
  return parts.filter(Boolean).join(', ').replaceAll(':', ' to ')
}

/** A hint such as `$6 pays $7`, for a stake whose win is not whole dollars. It is empty for any other stake. */
export function unitHint(layout: Layout, { spot, stake }: Bet): string {
  const terms = termsOf(spot, layout)
  const unit = properUnit(terms)
  const above = Math.ceil(stake / unit) * unit
  const proper = above > limitOn(layout, spot) ? above - unit : above
  if (proper === stake || proper === 0) return ''
  return `${formatMoney(proper)} pays ${formatMoney(winnings(terms, proper, terms.wins?.[0] ?? 0))}`
}
