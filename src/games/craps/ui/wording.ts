import type { AnyMachineSnapshot } from 'xstate'
import type { CrapsGame, Outcome } from '../rules'
import { totalsAt } from '../stages'
import { totalOf } from '../../../core/dice'
import { formatMoney, type Cents } from '../../../core/money'
import { counted, mostText, refusalText, totalsText } from '../../../ui/wording'
import { stageOf } from './rule-book'

function endText({ outcome, rolls, point, dice }: CrapsGame, most: Cents | null): string {
  const isMade = dice && totalOf(dice) === point
  const made =
    rolls.length === 1
      ? 'A Natural!'
      : isMade
        ? `Point made in ${counted(rolls.length - 1, 'roll')}!`
        : 'That wins!'
  const how =
    outcome?.result === 'won'
      ? `${made} ${outcome.payout > outcome.stake ? `You gain ${formatMoney(outcome.payout - outcome.stake)}` : `You get ${formatMoney(outcome.payout)} back`}.`
      : 'That loses.'
  if (most === 0) return `${how} Game over: New Game gives you a fresh account.`
  return `${how} ${most === null ? 'Press New Game.' : mostText(most)}`
}

/** The craps table's message, in words. */
export function messageText(snapshot: AnyMachineSnapshot): string {
  const game = snapshot.context as CrapsGame
  const { wins, losses } = totalsAt(stageOf(snapshot))
  const { message, dice, point, stake, rolls } = game
  const rolled = dice ? `You rolled ${totalOf(dice)}.` : ''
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
      if (!point || !wins.includes(point)) return `${rolled} Roll again.`
      return `${rolled} That is your Point: roll it again${losses.length ? ` before ${totalsText(losses)}` : ''}.`
    case 'roll-on':
      if (!point || (dice && totalOf(dice) === point)) return `${rolled} Roll again.`
      return `${rolled} That is ${counted(rolls.length - 1, 'roll')} without your ${point}. Roll again.`
    case 'ended':
      return `${rolled} ${endText(game, message.most)}`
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
  return `You win ${formatMoney(outcome.payout)} (${outcome.multiple}×)`
}
