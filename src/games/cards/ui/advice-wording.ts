import { unseenCards, type Choice, type Knowledge, type Option } from '../odds'
import { playerHand } from '../deal'
import { scoreHand, SPECIAL, worthOf } from '../score'
import { at } from '../../../core/result'
import { percent } from '../../../ui/figures'
import { counted } from '../../../core/wording'
import { nameOf } from '../names'

/** A choice as the coach names it, such as `Stand` or `Replace 2`. */
export function choiceName(choice: Choice): string {
  return choice === 'stand' ? 'Stand' : `Replace ${choice}`
}

/** One plain sentence on why a best move is best. */
export function reasonFor(
  knowledge: Knowledge,
  options: readonly Option[],
  best = options.find(({ isBest }) => isBest),
): string {
  const [stand, ...draws] = options
  if (!stand || !best) return ''
  if (stand.choice !== 'stand')
    return `You cannot stand yet. ${choiceName(best.choice)} returns most.`
  if (!draws.length)
    return `No replacement is left, and this hand wins ${percent(stand.chance)} of the time.`

  const hand = playerHand(knowledge)
  const unseen = unseenCards(knowledge)
  const specials = unseen.filter((card) => worthOf(card) === SPECIAL).length
  if (best.choice === 'stand') {
    const score = scoreHand(hand)
    const held = `${counted(score.specials, 'special card')} and a remainder of ${score.remainder}`
    const risk = draws.some(({ isBest }) => isBest)
      ? 'no draw does better'
      : 'any draw costs more than it gains'
    return `Stand: with ${held} you win ${percent(stand.chance)} of the time, and ${risk}.`
  }
  if (best.chance <= stand.chance) return `${choiceName(best.choice)} returns most, counting ties.`
  const hope = specials
    ? `${specials} of the ${unseen.length} unseen cards ${specials === 1 ? 'is' : 'are'} special`
    : 'no special card is left, but your remainder can improve'
  return `Replace the ${nameOf(at(hand, best.choice - 1))}: ${hope}, and drawing lifts your chance from ${percent(stand.chance)} to ${percent(best.chance)}.`
}
