// Judges rounds by what the page showed. Each function gives its row's first fault, or nothing.
import { rankOf, scoreOf, verdictOn } from './card-rules'
import { sayList, saysOpposite, sayText } from './words'

/** One deck lasts at least this many rounds, so a game that stops sooner has some other row's fault. */
const ROUNDS_IN_A_DECK = 6

const moved = ({ before, after }) => (after > before ? 'win' : after < before ? 'loss' : 'neither')

/** The rounds in which the money went the way that the cards say, so that no fault of F5's is in them. */
export const rightlyJudged = (rounds, outcome) =>
  rounds.filter((round) => moved(round) === outcome && verdictOn(round)?.outcome === outcome)

function sayRound({ number, bet, dealt, drawn, player, dealer, before, after, message, stuckAt }) {
  if (stuckAt)
    return `Round ${number}: ${stuckAt} could not be pressed. Message: ${sayText(message)}`
  const from = drawn.length ? ` (dealt ${sayList(dealt)})` : ''
  const money = Number.isNaN(after) ? 'no amount' : `$${after}`
  return `Round ${number}: ${sayList(player)}${from} against ${sayList(dealer)}. A bet of $${bet} took $${before} to ${money}. Message: ${sayText(message)}`
}

const fault = (expected, round) => round && { expected, seen: sayRound(round) }

/** F1: a Start that dealt no hand, or a game that played well until its first deck was used up, and then did not. */
export function dealingFault(rounds) {
  const first = rounds.find((round) => round.stuckAt || !verdictOn(round))
  const isUndealt = first && !first.stuckAt && first.dealt.length < 3
  if (isUndealt || first?.number >= ROUNDS_IN_A_DECK)
    return fault('Three cards each in every round, however many are played', first)
}

/** Whether a mistake in one of the `lostRules` could be why this round was misjudged. */
function isInDoubt({ player, dealer }, lostRules) {
  const ranks = [...player, ...dealer].map(rankOf)
  if (lostRules.length && ranks.some((rank) => rank >= 10)) return true
  return lostRules.includes(2) && (ranks.includes(1) || scoreOf(player).sum !== scoreOf(dealer).sum)
}

/** F5, for one rule. `lostRules` are the earlier rules that have already cost their marks. */
export function winnerFault(rounds, rule, lostRules) {
  const wrong = rounds.find((round) => {
    const verdict = verdictOn(round)
    return (
      verdict?.rule === rule && verdict.outcome !== moved(round) && !isInDoubt(round, lostRules)
    )
  })
  return wrong && fault(`A ${verdictOn(wrong).outcome} for the player, by rule ${rule}`, wrong)
}

/** F7: a message that is missing, is the other outcome's too, or plainly says the opposite. */
export function messageFault(rounds) {
  for (const [outcome, other] of [
    ['win', 'loss'],
    ['loss', 'win'],
  ]) {
    const others = new Set(rightlyJudged(rounds, other).map(({ message }) => message))
    const wrong = rightlyJudged(rounds, outcome).find(
      ({ message }) => !message || others.has(message) || saysOpposite(outcome, message),
    )
    if (wrong) return fault(`A message for a ${outcome}, and not one for a ${other}`, wrong)
  }
}

/** F8. Money that stays put at a tie is F5's loss. */
export function moneyFault(rounds) {
  const isWrong = (round) =>
    moved(round) === 'neither'
      ? verdictOn(round)?.rule < 3
      : Math.abs(round.after - round.before) !== round.bet
  return fault('The money to rise or fall by the bet', rounds.filter(verdictOn).find(isWrong))
}

/** F9a: a card that is dealt or drawn twice in one round. */
export function repeatFault(rounds) {
  const hasRepeat = ({ dealt, drawn, dealer }) =>
    new Set([...dealt, ...drawn, ...dealer]).size < dealt.length + drawn.length + dealer.length
  return fault('No card twice in a round', rounds.find(hasRepeat))
}

/** A whole deck leaves so many cards unseen less often than this. */
const TOO_UNLIKELY = 1e-7

/** F9a: more cards that never came than chance can explain, in the number that were shown. */
export function shortDeckFault(rounds) {
  const shown = rounds.flatMap(({ dealt, drawn, dealer }) => [...dealt, ...drawn, ...dealer])
  const seen = new Set(shown).size
  // The ways to choose the cards that came, each with the chance that no other comes.
  let chance = (seen / 52) ** shown.length
  for (let unseen = 1; unseen <= 52 - seen; unseen++) chance *= (seen + unseen) / unseen
  if (chance < TOO_UNLIKELY)
    return {
      expected: 'A deck of all 52 cards',
      seen: `Only ${seen} different cards among ${shown.length}`,
    }
}
