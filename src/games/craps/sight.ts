import { totalOf } from '../../core/dice'
import { formatMoney } from '../../core/money'
import { refusalText } from '../../core/wording'
import type { Sight } from '../editing'
import type { CrapsGame } from './rules'

function messageIn({ message }: CrapsGame): string {
  if (message.code === 'refused') return `“${refusalText(message.refusal)}”`
  return message.code === 'start-new-game' ? '“Start a new game.”' : 'as usual'
}

/** All that a player can see on the craps table, beside which controls are on. */
export function sight(game: CrapsGame, hasTag: (tag: string) => boolean): Sight {
  const { outcome, stake, rolls, point, betText } = game
  return {
    'the game': outcome?.result ?? (stake ? 'undecided' : 'yet to begin'),
    'the list of rolls': rolls.map(totalOf).join(', ') || 'empty',
    'the Point': point ? String(point) : 'none',
    'the account': formatMoney(game.money),
    'the stake': formatMoney(stake),
    'the typed bet': betText ? `“${betText}”` : 'empty',
    'the message': messageIn(game),
    'the puck': hasTag('point-on') ? 'ON' : 'OFF',
    'the gold button': hasTag('ended') ? 'New Game' : 'Roll',
    'the “Game over” summary': hasTag('game-over') ? 'shown' : 'hidden',
  }
}
