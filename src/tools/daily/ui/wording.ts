import { at } from '../../../core/result'
import { playerHand, verdictOf, type CardsRound } from '../../../games/cards/deal'
import { advise } from '../../../games/cards/odds'
import { reviewCardsRound } from '../../../games/cards/review'
import { SPECIAL, scoreWorths, worthOf } from '../../../games/cards/score'
import { reasonFor } from '../../../games/cards/ui/advice-wording'
import { nameOf } from '../../../games/cards/ui/names'
import type { RecordFault } from '../../../table/store/record-format'
import { percent } from '../../../ui/figures'
import { scoreOf, type Played } from '../record'

/** `97.3%`. It rounds down, so that only best play shows 100%. */
export function keptText(share: number | null): string {
  return share === null ? '–' : `${Math.floor(1000 * share + 1e-9) / 10}%`
}

/** A finished hand in one sign, told by its shape: best play, a slip, or a real loss. */
export function markOf({ kept }: Played): { sign: string; name: string } {
  if (kept === 1) return { sign: '★', name: 'best play' }
  return (kept ?? 0) >= 0.95 ? { sign: '◐', name: 'a slip' } : { sign: '○', name: 'a mistake' }
}

/** `97.3% of the winning chance kept, 7 of 10 hands played best`. */
export function resultLine(hands: readonly Played[]): string {
  const best = hands.filter(({ kept }) => kept === 1).length
  return `${keptText(scoreOf(hands))} of the winning chance kept, ${best} of ${hands.length} hands played best`
}

/** A finished day, to share. It names no card and no move. */
export function shareText(date: string, hands: readonly Played[], link: string): string {
  const signs = hands.map((hand) => markOf(hand).sign).join('')
  return [`Statehouse daily ten, ${date}`, signs, resultLine(hands), link].join('\n')
}

/** The best move and why: at the first decision that missed it, or else at the first of all. */
export function lessonOf(round: CardsRound): string {
  const { steps } = reviewCardsRound(round)
  const missed = steps.findIndex(({ made }) => !made.isBest)
  const index = Math.max(missed, 0)
  const { made, best } = at(steps, index)
  const knowledge = { seen: round.seen, opening: round.opening, moves: round.moves.slice(0, index) }
  const why = reasonFor(knowledge, advise(knowledge), best)
  const luck =
    verdictOf(round).winner === 'player' ? '' : ' The loss was bad luck, and costs nothing.'
  if (missed < 0) return `Best play. ${why}${luck}`

  const leftBy = (position: number): number => {
    const [a = 0, b = 0, c = 0] = playerHand(knowledge)
      .map(worthOf)
      .with(position - 1, SPECIAL)
    return scoreWorths(a, b, c).remainder
  }
  const kept =
    made.choice !== 'stand' && best.choice !== 'stand' && leftBy(best.choice) > leftBy(made.choice)
      ? ` A special card there leaves a remainder of ${leftBy(best.choice)}, not ${leftBy(made.choice)}.`
      : ''
  const move =
    made.choice === 'stand'
      ? 'Standing'
      : `Replacing the ${nameOf(at(playerHand(knowledge), made.choice - 1))}`
  return `${move}${index ? ' next' : ''} wins ${percent(made.chance)}. The best move: ${why}${kept}`
}

/** What the strip says when storage is not as it should be. */
export const TROUBLES: Record<RecordFault, string> = {
  blocked: 'Storage is blocked or full. Your decisions are not being saved.',
  newer: 'Your record is from a newer version, and is left as it is. Nothing is being saved.',
  damaged: 'Your record was damaged, and has been set aside. Saves has it for download.',
}
