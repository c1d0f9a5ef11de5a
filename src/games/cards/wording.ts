import type { CardsEvent } from '../../../machines/cards'
import { formatMoney, type Cents } from '../../core/money'
import { mostText, refusalText } from '../../core/wording'
import { playerHand, POSITIONS } from './deal'
import { nameOf } from './names'
import { cardsLeft, type CardGame } from './rules'
import { scoreHand } from './score'

/** A snapshot of the card chart, or of any chart that has its context and events. */
interface Snapshot {
  context: CardGame
  can(event: CardsEvent): boolean
  hasTag(tag: 'game-over'): boolean
}

/** What becomes of a tie, by who takes it. */
export const TIES = {
  dealer: 'a tie goes to the dealer',
  player: 'a tie goes to you',
  push: 'a tie is a push',
}

/** Said when Start had to shuffle. */
export const RESHUFFLED = 'The deck ran low, so all 52 were shuffled.'

/** Who won a settled round, how much and why. It is empty until then. */
export function verdictText({ deal, verdict, stake }: CardGame): string {
  if (!deal || !verdict) return ''
  const { winner, rule } = verdict
  const [player, dealer] = [scoreHand(playerHand(deal)), scoreHand(deal.dealer)]
  const [high, low] = winner === 'player' ? [player, dealer] : [dealer, player]
  const reason = {
    1: `more special cards, ${high.specials} to ${low.specials}`,
    2: `higher remainder, ${high.remainder} to ${low.remainder}`,
    3: TIES[winner],
  }[rule]
  const who = { player: 'You win', dealer: 'Dealer wins', push: 'You keep your' }[winner]
  return `${who} ${formatMoney(stake)} by rule ${rule}: ${reason}.`
}

/** What a round's latest replacement drew. It is empty if there has been none. */
export function replacedText({ deal }: CardGame): string {
  const move = deal?.moves.at(-1)
  return move ? `Card ${move.position} is now the ${nameOf(move.card)}.` : ''
}

function nextStep(snapshot: Snapshot, most: Cents | null): string {
  const afresh = snapshot.can({ type: 'game.new' }) ? 'Press New Game.' : ''
  if (snapshot.hasTag('game-over')) return `Game over. ${afresh}`
  if (most) return mostText(most)
  return snapshot.can({ type: 'round.start' }) ? 'Bet, and Start again.' : ''
}

function nextMove(snapshot: Snapshot, cards: string): string {
  const canReplace = POSITIONS.some((position) => snapshot.can({ type: 'card.replace', position }))
  const canStand = snapshot.can({ type: 'round.result' })
  if (!canReplace) return canStand ? 'Now press Result.' : ''
  return `Replace ${cards}${canStand ? ', or press Result' : ''}.`
}

/**
 * The standard card game's message, in words.
 *
 * @example
 * cardsMessage(createActor(cardsChart).getSnapshot()) // 'Pick a chip or type a bet, then press Start.'
 */
export function messageText(snapshot: Snapshot): string {
  const game = snapshot.context
  const { message } = game
  if (message.code === 'refused') return refusalText(message.refusal)
  if (message.code === 'dealt')
    return `${message.reshuffled ? `${RESHUFFLED} ` : ''}${nextMove(snapshot, 'up to two cards')}`
  if (message.code === 'settled')
    return `${verdictText(game)} ${nextStep(snapshot, message.most)}`.trim()
  if (cardsLeft(game) > game.deck.length)
    return 'A fresh deck has all 52 cards, the link’s “seen” ones too. Bet, then press Start.'
  const replaced = replacedText(game)
  return replaced
    ? `${replaced} ${nextMove(snapshot, 'one more')}`
    : 'Pick a chip or type a bet, then press Start.'
}
