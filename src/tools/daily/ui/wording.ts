import { at } from '../../../core/result'
import { playerHand, verdictOf, type CardsRound } from '../../../games/cards/deal'
import { advise, type Knowledge, type Option } from '../../../games/cards/odds'
import { reviewCardsRound, type Decision } from '../../../games/cards/review'
import { SPECIAL, scoreWorths, worthOf } from '../../../games/cards/score'
import { reasonFor } from '../../../games/cards/ui/advice-wording'
import { nameOf } from '../../../games/cards/names'
import type { RecordFault } from '../../../table/store/record-format'
import { percent } from '../../../ui/figures'
import { keptBy } from '../puzzles'
import { scoreOf, type PlayedHand } from '../record'

/** The share of the winning chance that was kept, such as `97.3%`. It rounds down, so that only best play shows 100%. */
export function keptText(share: number | null): string {
  return share === null ? '–' : `${Math.floor(1000 * share + 1e-9) / 10}%`
}

/** A finished hand in one sign, told by its shape: best play, a slip, or a real loss. */
export function markOf({ kept }: PlayedHand): { sign: string; name: string } {
  if (kept === 1) return { sign: '★', name: 'best play' }
  return (kept ?? 0) >= 0.95 ? { sign: '◐', name: 'a slip' } : { sign: '○', name: 'a mistake' }
}

/** A day's result, such as `97.3% of the winning chance kept, 7 of 10 hands played best`. */
export function resultLine(hands: readonly PlayedHand[]): string {
  const best = hands.filter(({ kept }) => kept === 1).length
  return `${keptText(scoreOf(hands))} of the winning chance kept, ${best} of ${hands.length} hands played best`
}

/** A finished day, to share. It names no card and no move. */
export function shareText(date: string, hands: readonly PlayedHand[], link: string): string {
  const signs = hands.map((hand) => markOf(hand).sign).join('')
  return [`Statehouse daily ten, ${date}`, signs, resultLine(hands), link].join('\n')
}

/** A decision, with what the player knew when they made it. */
type InformedDecision = Decision & { knowledge: Knowledge }

function moveText(knowledge: Knowledge, { choice }: Option): string {
  return choice === 'stand'
    ? 'standing'
    : `replacing the ${nameOf(at(playerHand(knowledge), choice - 1))}`
}

/** `Standing next wins 52.76%`. */
function madeText({ knowledge, made }: InformedDecision): string {
  const move = moveText(knowledge, made).replace(/^./, (letter) => letter.toUpperCase())
  return `${move}${knowledge.moves.length ? ' next' : ''} wins ${percent(made.chance)}`
}

function bestReason({ knowledge, best }: InformedDecision): string {
  return reasonFor(knowledge, advise(knowledge), best)
}

/** Why one card was better to replace than another, where their remainders tell. */
function remainderReason({ knowledge, made, best }: InformedDecision): string {
  if (made.choice === 'stand' || best.choice === 'stand') return ''
  const leftBy = (position: number): number => {
    const [a = 0, b = 0, c = 0] = playerHand(knowledge)
      .map(worthOf)
      .with(position - 1, SPECIAL)
    return scoreWorths(a, b, c).remainder
  }
  const [better, worse] = [leftBy(best.choice), leftBy(made.choice)]
  return better > worse
    ? ` A special card there leaves a remainder of ${better}, not ${worse}.`
    : ''
}

function inFull(step: InformedDecision): string {
  return `${madeText(step)}. The best move: ${bestReason(step)}${remainderReason(step)}`
}

function inBrief(step: InformedDecision): string {
  const { knowledge, made, best } = step
  const better = moveText(knowledge, best)
  const other = made.choice === 'stand' ? better : better.replace('replacing ', '')
  return `${madeText(step)}, against ${percent(best.chance)} for ${other}.`
}

/** Beside another misplay, a phone has room for only one reason. */
function withOneReason(step: InformedDecision): string {
  const reason = remainderReason(step)
  return reason ? inBrief(step) + reason : inFull(step)
}

/** Each misplay in turn, with the reason at the costliest; or else why the first move was best. */
export function lessonOf(round: CardsRound): string {
  const { seen, opening, moves } = round
  const steps = reviewCardsRound(round).steps.map((step, index) => ({
    ...step,
    knowledge: { seen, opening, moves: moves.slice(0, index) },
  }))
  const misplays = steps.filter(({ made }) => !made.isBest)
  if (!misplays.length) {
    const luck =
      verdictOf(round).winner === 'player' ? '' : ' The loss was bad luck, and costs nothing.'
    return `Best play. ${bestReason(at(steps, 0))}${luck}`
  }
  const costliest = misplays.reduce((one, next) => (keptBy(next) < keptBy(one) ? next : one))
  if (misplays.length === 1) return inFull(costliest)
  const told = misplays.map((step) => (step === costliest ? withOneReason(step) : inBrief(step)))
  return `Two misplays. ${told.join(' ')}`
}

/** What the strip says when storage is not as it should be. */
export const TROUBLES: Record<RecordFault, string> = {
  blocked: 'Storage is blocked or full. Your decisions are not being saved.',
  newer: 'Your record is from a newer version, and is left as it is. Nothing is being saved.',
  damaged: 'Your record was damaged, and has been set aside. Saves has it for download.',
}
