import { MOST_REPLACEMENTS, playerHand, type Deal } from '../deal'
import { cardsLeft, type CardGame } from '../rules'
import { scoreHand, type Verdict } from '../score'
import { formatMoney, type Cents } from '../../../core/money'
import { mostText, refusalText } from '../../../ui/wording'
import { nameOf } from './names'

/** How many cards may be replaced, in words. */
export const REPLACEABLE = { 1: 'one card', 2: 'up to two cards' }

function reason(deal: Deal, { winner, rule }: Verdict): string {
  const player = scoreHand(playerHand(deal))
  const dealer = scoreHand(deal.dealer)
  const [high, low] = winner === 'player' ? [player, dealer] : [dealer, player]
  if (rule === 1) return `more special cards, ${high.specials} to ${low.specials}`
  if (rule === 2) return `higher remainder, ${high.remainder} to ${low.remainder}`
  return 'a tie goes to the dealer'
}

function nextStep(most: Cents | null): string {
  if (most === null) return 'Bet, and Start again.'
  return most ? mostText(most) : 'Game over. Press New Game.'
}

/** The card table's message, in words. `canReplace` is the chart's answer, since it may be an edited one. */
export function messageText(game: CardGame, canReplace: boolean): string {
  const { message, deal, verdict, stake } = game
  if (message.code === 'refused') return refusalText(message.refusal)
  if (message.code === 'dealt') {
    const shuffled = message.reshuffled ? 'The deck ran low, so all 52 were shuffled. ' : ''
    return (
      shuffled +
      (canReplace
        ? `Replace ${REPLACEABLE[MOST_REPLACEMENTS]}, or press Result.`
        : 'Now press Result.')
    )
  }
  if (message.code === 'settled' && deal && verdict) {
    const who = verdict.winner === 'player' ? 'You win' : 'Dealer wins'
    return `${who} ${formatMoney(stake)} by rule ${verdict.rule}: ${reason(deal, verdict)}. ${nextStep(message.most)}`
  }
  if (cardsLeft(game) > game.deck.length)
    return 'A fresh deck has all 52 cards, the link’s “seen” ones too. Bet, then press Start.'
  const move = deal?.moves.at(-1)
  if (!deal || !move) return 'Pick a chip or type a bet, then press Start.'
  const next = canReplace ? 'Replace one more, or press Result.' : 'Now press Result.'
  return `Card ${move.position} is now the ${nameOf(move.card)}. ${next}`
}
