import { totalOf } from '../../core/dice'
import { formatMoney, type Cents } from '../../core/money'
import { counted, mostText, refusalText } from '../../core/wording'
import type { CrapsGame, GameOutcome } from './rules'

/** A snapshot of the craps chart, or of any chart that has its context. */
interface Snapshot {
  context: CrapsGame
  hasTag(tag: 'game-over'): boolean
}

function howItEnded({ outcome, rolls }: CrapsGame): string {
  if (outcome?.result !== 'won') return 'That loses.'
  const how =
    rolls.length === 1 ? 'A Natural!' : `Point made in ${counted(rolls.length - 1, 'roll')}!`
  return `${how} You gain ${formatMoney(outcome.payout - outcome.stake)}.`
}

function nextStep(snapshot: Snapshot, most: Cents | null): string {
  if (snapshot.hasTag('game-over')) return 'Game over: New Game gives you a fresh account.'
  return most ? mostText(most) : 'Press New Game.'
}

/**
 * The standard craps game's message, in words.
 *
 * @example
 * crapsMessage(createActor(crapsChart).getSnapshot()) // 'Press Roll to play $10. A 7 or 11 wins at once.'
 */
export function messageText(snapshot: Snapshot): string {
  const game = snapshot.context
  const { message, dice, point, stake, rolls } = game
  const rolled = dice ? `You rolled ${totalOf(dice)}.` : ''
  switch (message.code) {
    case 'place-bet':
      return `${message.bet.ok ? `Press Roll to play ${formatMoney(message.bet.value)}` : 'Set your bet and press Roll'}. A 7 or 11 wins at once.`
    case 'staked': {
      const { bet } = message
      const forfeit = message.forfeited ? `You forfeited ${formatMoney(message.forfeited)}. ` : ''
      if (!bet.ok) return `Roll needs a bet. ${refusalText(bet.problem)}`
      if (bet.value !== stake)
        return `Roll will play ${formatMoney(bet.value)}, in place of the ${formatMoney(stake)} on the table.`
      return `${forfeit}${formatMoney(stake)} is staked. Press Roll.`
    }
    case 'point-set':
      return `${rolled} That is your Point: roll it again before a 7 or 11.`
    case 'roll-on':
      return `${rolled} That is ${counted(rolls.length - 1, 'roll')} without your ${point}. Roll again.`
    case 'ended':
      return `${rolled} ${howItEnded(game)} ${nextStep(snapshot, message.most)}`
    case 'start-new-game':
      return 'This game is finished. Start a new game.'
    case 'refused':
      return refusalText(message.refusal)
  }
}

/**
 * How a game of craps ended, such as `You lose $10`. It is empty while a game is open.
 *
 * @example
 * crapsOutcome({ result: 'lost', stake: 1000 }) // 'You lose $10'
 */
export function outcomeText(outcome: GameOutcome | null): string {
  if (!outcome) return ''
  if (outcome.result === 'lost') return `You lose ${formatMoney(outcome.stake)}`
  const amount = formatMoney(outcome.payout)
  return `${outcome.multiple > 1 ? `You win ${amount}` : `You get ${amount} back`} (${outcome.multiple}×)`
}
