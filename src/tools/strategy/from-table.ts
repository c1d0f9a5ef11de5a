import type { Cents } from '../../core/money'
import { at } from '../../core/result'
import { limitOn } from '../../games/casino-craps/layout'
import { worksOnComeOut, type Bet, type Layout } from '../../games/casino-craps/settle'
import { spotOf } from '../../games/casino-craps/spots'
import {
  isOdds,
  spotsNamed,
  type BetName,
  type KeptBet,
  type Strategy,
} from '../../games/casino-craps/strategy/chart'
import { stakeFor } from '../../games/casino-craps/strategy/turn'

/** The fewest decimals that give this stake again. They are rounded up, since a stake is rounded down. */
function unitsOf(stake: Cents, unit: Cents): number {
  for (let scale = 1000; ; scale *= 10) {
    const units = Math.ceil((scale * stake) / unit) / scale
    if (stakeFor(units, unit) === stake || scale > unit) return units
  }
}

function termsOf(table: Layout, bet: Bet, unit: Cents): Omit<KeptBet, 'bet'> {
  const isFull = spotOf(bet.spot).backs && bet.stake === limitOn(table, bet.spot)
  return {
    units: isFull ? 'full' : unitsOf(bet.stake, unit),
    ...(bet.isTurned && { comeOut: worksOnComeOut(bet) ? 'on' : 'off' }),
  }
}

/** What keeps up the bets that go by one name. Odds that are not all alike are kept number by number. */
function keep(table: Layout, name: BetName, bets: Bet[], unit: Cents): KeptBet[] {
  const terms = (bet = at(bets, 0)): Omit<KeptBet, 'bet'> => termsOf(table, bet, unit)
  if (name === 'come' || name === 'dont-come')
    return [{ bet: name, ...terms(), upTo: Math.min(bets.length, 6) as KeptBet['upTo'] }]
  if (!isOdds(name) || new Set(bets.map((bet) => JSON.stringify(terms(bet)))).size === 1)
    return [{ bet: name, ...terms() }]
  return spotsNamed(name).map((spot) => ({
    bet: spot,
    ...terms(bets.find((bet) => bet.spot === spot)),
  }))
}

/** One stage that keeps a table's bets up. Come bets that have travelled count as that many Come bets. */
export function fromTable(table: Layout, unit: Cents): Strategy {
  const nameOf = ({ spot }: Bet): BetName => spot.replace(/(come(-odds)?)-\d+$/, '$1') as BetName
  const bets = [...new Set(table.bets.map(nameOf))].flatMap((name) =>
    keep(
      table,
      name,
      table.bets.filter((bet) => nameOf(bet) === name),
      unit,
    ),
  )
  return { id: 'My layout', initial: 'betting', states: [{ name: 'betting', meta: { bets } }] }
}
