import { formatMoney } from '../../core/money'
import type { Sight } from '../editing'
import type { CasinoGame } from './rules'
import { spotOf } from './spots'
import { rulesText } from './table-rules'
import { moveText } from './wording'

/** All that a player can see on the casino's table, beside which controls are on. */
export function sight(game: CasinoGame, hasTag: (tag: string) => boolean): Sight {
  const bets = game.bets.map(({ spot, stake, isTurned }) => [
    `your bet on ${spotOf(spot).name}`,
    `${formatMoney(stake)}${isTurned ? ', turned' : ''}`,
  ])
  return {
    'the puck': game.point ? `on ${game.point}` : 'off',
    'your money': formatMoney(game.money),
    ...Object.fromEntries(bets),
    'the Pass Line': game.open.includes('line') ? 'open' : 'shut',
    'the Come box': game.open.includes('come') ? 'open' : 'shut',
    'the table': `one of ${rulesText(game.rules)}`,
    'the message': `“${moveText(game)}”`,
    'the “Game over” summary': hasTag('game-over') ? 'shown' : 'hidden',
  }
}
