import type { SnapshotFrom } from 'xstate'
import type { cardsChart } from '../../../../machines/cards'
import { playerHand, POSITIONS, type Deal } from '../deal'
import { planFrom, type CardSnapshot, type Plan } from '../plan'
import { cardsLeft } from '../rules'
import { scoreHand, type Verdict } from '../score'
import { formatMoney, type Cents } from '../../../core/money'
import { mostText, refusalText } from '../../../ui/wording'
import { nameOf } from './names'

/** How many replacements a plan allows: "one", "up to two", or "two" if none may be passed over. */
export function howMany(plan: Plan): string {
  const most = plan.length - 1
  const isChoice = most > 1 && plan.findIndex(Boolean) < most
  return `${isChoice ? 'up to ' : ''}${['no', 'one', 'two', 'three'][most]}`
}

/** What becomes of a tie. */
export const TIES = {
  dealer: 'a tie goes to the dealer',
  player: 'a tie goes to you',
  push: 'a tie is a push',
}

function reason(deal: Deal, { winner, rule }: Verdict): string {
  const player = scoreHand(playerHand(deal))
  const dealer = scoreHand(deal.dealer)
  const [high, low] = winner === 'player' ? [player, dealer] : [dealer, player]
  if (rule === 1) return `more special cards, ${high.specials} to ${low.specials}`
  if (rule === 2) return `higher remainder, ${high.remainder} to ${low.remainder}`
  return TIES[winner]
}

function nextStep(snapshot: CardSnapshot, most: Cents | null): string {
  const afresh = snapshot.can({ type: 'game.new' }) ? 'Press New Game.' : ''
  if (most === 0 || snapshot.hasTag('game-over')) return `Game over. ${afresh}`
  if (most) return mostText(most)
  return snapshot.can({ type: 'round.start' }) ? 'Bet, and Start again.' : ''
}

function nextMove(snapshot: CardSnapshot, isFirst: boolean): string {
  const canReplace = POSITIONS.some((position) => snapshot.can({ type: 'card.replace', position }))
  const canStand = snapshot.can({ type: 'round.result' })
  const plan = canReplace && planFrom(snapshot)
  const left = plan && plan.ok ? plan.value.length - 1 : 0
  if (!plan || (plan.ok && !left)) return canStand ? 'Now press Result.' : ''
  const noun = isFirst ? (left > 1 ? 'cards' : 'card') : 'more'
  const cards = plan.ok ? `${howMany(plan.value)} ${noun}` : isFirst ? 'a card' : 'another'
  return `Replace ${cards}${canStand ? ', or press Result' : ''}.`
}

/** The card table's message, in words. What it says to do next is the chart's answer. */
export function messageText(snapshot: SnapshotFrom<typeof cardsChart>): string {
  const game = snapshot.context
  const { message, deal, verdict, stake } = game
  if (message.code === 'refused') return refusalText(message.refusal)
  if (message.code === 'dealt') {
    const shuffled = message.reshuffled ? 'The deck ran low, so all 52 were shuffled. ' : ''
    return shuffled + nextMove(snapshot, true)
  }
  if (message.code === 'settled' && deal && verdict) {
    const who = { player: 'You win', dealer: 'Dealer wins', push: 'You keep your' }[verdict.winner]
    return `${who} ${formatMoney(stake)} by rule ${verdict.rule}: ${reason(deal, verdict)}. ${nextStep(snapshot, message.most)}`.trim()
  }
  if (cardsLeft(game) > game.deck.length)
    return 'A fresh deck has all 52 cards, the link’s “seen” ones too. Bet, then press Start.'
  const move = deal?.moves.at(-1)
  if (!deal || !move) return 'Pick a chip or type a bet, then press Start.'
  return `Card ${move.position} is now the ${nameOf(move.card)}. ${nextMove(snapshot, false)}`
}
