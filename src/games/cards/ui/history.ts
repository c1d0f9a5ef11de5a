import { stakeParameters } from '../../../core/link-parameters'
import { at } from '../../../core/result'
import { cardsUsed, playerHand, verdictOf, type CardsRound } from '../deal'
import { judge, scoreHand, type Hand } from '../score'
import { shortNameOf } from './short-name'

const handText = (hand: Hand): string => hand.map(shortNameOf).join(' ')

/** A round's line in the history, such as `Dealt K♠ 4♥ 2♦, replaced 4♥ with Q♥: K♠ Q♥ 2♦ against J♣ 4♠ 5♥, by rule 1`. */
export function describeRound(round: CardsRound): string {
  const { opening, moves, dealer } = round
  const swaps = moves.map(
    ({ position, card }) => `${shortNameOf(at(opening, position - 1))} with ${shortNameOf(card)}`,
  )
  const played = swaps.length
    ? `, replaced ${swaps.join(' and ')}: ${handText(playerHand(round))}`
    : ' and stood,'
  return `Dealt ${handText(opening)}${played} against ${handText(dealer)}, by rule ${verdictOf(round).rule}`
}

/** The highest hand that the player held at a Result. */
export function highlight(rounds: readonly CardsRound[]): [label: string, text: string] {
  const best = rounds
    .map(playerHand)
    .reduce((one, next) =>
      judge(scoreHand(next), scoreHand(one)).winner === 'player' ? next : one,
    )
  return ['Best hand', handText(best)]
}

/** The parameters that deal a finished round again. They hold only cards that were shown. */
export function replayQuery(round: CardsRound): string {
  const seen = round.seen.length ? `&seen=${round.seen.join()}` : ''
  return `cards=${cardsUsed(round).join()}${seen}&${stakeParameters(round)}`
}
