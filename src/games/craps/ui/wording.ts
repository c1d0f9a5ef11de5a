import type { AnyMachineSnapshot } from 'xstate'
import { isWin } from '../payout'
import { STARTING_MONEY, type CrapsGame, type Outcome } from '../rules'
import { totalsAt } from '../stages'
import { stepFrom } from '../../what-if'
import { totalOf, TOTALS } from '../../../core/dice'
import { formatMoney, type Cents } from '../../../core/money'
import { counted, mostText, refusalText, totalsText } from '../../../ui/wording'
import { stageOf } from './rule-book'

function howItEnded({ outcome, rolls, point, dice }: CrapsGame): string {
  if (outcome?.result !== 'won') return 'That loses.'
  const { payout, stake, multiple } = outcome
  if (!isWin(multiple)) return `You get ${formatMoney(payout)} back.`
  const gain = `You gain ${formatMoney(payout - stake)}.`
  if (rolls.length === 1) return `${point ? 'That wins!' : 'A Natural!'} ${gain}`
  const isMade = dice && totalOf(dice) === point
  return `${isMade ? `Point made in ${counted(rolls.length - 1, 'roll')}!` : 'That wins!'} ${gain}`
}

function nextStep(snapshot: AnyMachineSnapshot, most: Cents | null): string {
  const newGame = { type: 'game.new' }
  if (most === 0 || snapshot.hasTag('game-over')) {
    const game = snapshot.context as CrapsGame
    const after = stepFrom(snapshot, game, newGame)?.context as CrapsGame | undefined
    const isFresh = after?.money === STARTING_MONEY && !after.outcome
    return isFresh ? 'Game over: New Game gives you a fresh account.' : 'Game over.'
  }
  if (most) return mostText(most)
  return snapshot.can(newGame) ? 'Press New Game.' : ''
}

/** The craps table's message, in words. */
export function messageText(snapshot: AnyMachineSnapshot): string {
  const game = snapshot.context as CrapsGame
  const { wins, losses } = totalsAt(stageOf(snapshot))
  const { message, dice, point, stake, rolls } = game
  const rolled = dice ? `You rolled ${totalOf(dice)}.` : ''
  const again = snapshot.can({ type: 'dice.roll' }) ? ' Roll again.' : ''
  switch (message.code) {
    case 'place-bet':
      return `${message.bet.ok ? `Press Roll to play ${formatMoney(message.bet.value)}` : 'Set your bet and press Roll'}.${wins.length ? ` A${totalsText(wins).slice(1)} wins at once.` : ''}`
    case 'staked': {
      const { bet } = message
      const forfeit = message.forfeited ? `You forfeited ${formatMoney(message.forfeited)}. ` : ''
      if (!bet.ok) return `Roll needs a bet. ${refusalText(bet.problem)}`
      if (bet.value !== stake)
        return `Roll will play ${formatMoney(bet.value)}, in place of the ${formatMoney(stake)} on the table.`
      return `${forfeit}${formatMoney(stake)} is staked. Press Roll.`
    }
    case 'point-set':
      if (!point || !wins.includes(point)) return rolled + again
      if (wins.length + losses.length === TOTALS.length)
        return `${rolled} That is your Point, and the next roll decides the game.`
      return `${rolled} That is your Point: roll it again${losses.length ? ` before ${totalsText(losses)}` : ''}.`
    case 'roll-on':
      if (!point || (dice && totalOf(dice) === point)) return rolled + again
      return `${rolled} That is ${counted(rolls.length - 1, 'roll')} without your ${point}.${again}`
    case 'ended':
      return `${rolled} ${howItEnded(game)} ${nextStep(snapshot, message.most)}`.trim()
    case 'start-new-game':
      return 'This game is finished. Start a new game.'
    case 'refused':
      return refusalText(message.refusal)
  }
}

/** The outcome label, which is empty while a game is open. */
export function outcomeText(outcome: Outcome | null): string {
  if (!outcome) return ''
  if (outcome.result === 'lost') return `You lose ${formatMoney(outcome.stake)}`
  const amount = formatMoney(outcome.payout)
  return `${isWin(outcome.multiple) ? `You win ${amount}` : `You get ${amount} back`} (${outcome.multiple}×)`
}
