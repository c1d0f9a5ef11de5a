import Fraction from 'fraction.js'
import { FULL_DECK, without, type Card } from './card'
import { canReplace, MOST_REPLACEMENTS, playerHand, POSITIONS, ROUND_CARDS } from './deal'
import { scoreHand, SPECIAL, worthOf } from './score'
import type { CardsPlay } from './listing'
import { at } from '../../core/result'
import { advise, orderings, unseenCards, winsOnStanding } from './odds'
import { WORTHS } from './dealer-hands'
import type { Choice, Knowledge } from './odds'

/** A way of playing. It is asked only while a replacement is left. */
export type Policy = (knowledge: Knowledge) => Choice

function bestChoice(knowledge: Knowledge): Choice {
  return advise(knowledge).find(({ isBest }) => isBest)?.choice ?? 'stand'
}

/** Best moves from a fresh deck, worked out as they are met. There are under 50,000. */
const freshChoices = new Map<number, Choice>()

function bestPlay(knowledge: Knowledge): Choice {
  if (knowledge.seen.length) return bestChoice(knowledge)
  let key = 1
  for (const card of knowledge.opening) key = key * WORTHS + worthOf(card)
  for (const { position, card } of knowledge.moves)
    key = (key * 4 + position) * WORTHS + worthOf(card)
  let choice = freshChoices.get(key)
  if (choice === undefined) freshChoices.set(key, (choice = bestChoice(knowledge)))
  return choice
}

/** The lab's wording of `POLICIES.thumb`. */
export const RULE_OF_THUMB =
  'Stand on two special cards, or on one with a remainder of 7 or more. Otherwise replace your lowest plain card that may be replaced.'

function ruleOfThumb(knowledge: Knowledge): Choice {
  const hand = playerHand(knowledge)
  const { specials, remainder } = scoreHand(hand)
  if (specials >= 2 || (specials === 1 && remainder >= 7)) return 'stand'
  const worthAt = (position: number): number => worthOf(at(hand, position - 1))
  const plain = POSITIONS.filter(
    (position) => worthAt(position) !== SPECIAL && canReplace(knowledge.moves, position),
  )
  return plain.sort((a, b) => worthAt(a) - worthAt(b))[0] ?? 'stand'
}

/** The lab's ways of playing the card game. */
export const POLICIES: Record<CardsPlay, Policy> = {
  never: () => 'stand',
  thumb: ruleOfThumb,
  best: bestPlay,
}

/** Sums over the next card, with one card standing for all those of its worth. */
function overDraws(cards: readonly Card[], wins: (card: Card) => number): number {
  let total = 0
  for (let worth = 0; worth < WORTHS; worth++) {
    const alike = cards.filter((card) => worthOf(card) === worth)
    if (alike[0]) total += alike.length * wins(alike[0])
  }
  return total
}

function winsFollowing(policy: Policy, knowledge: Knowledge): number {
  const position = knowledge.moves.length < MOST_REPLACEMENTS ? policy(knowledge) : 'stand'
  if (position === 'stand') return winsOnStanding(knowledge)
  return overDraws(unseenCards(knowledge), (card) =>
    winsFollowing(policy, { ...knowledge, moves: [...knowledge.moves, { position, card }] }),
  )
}

/** The exact chance of winning from a fresh deck, for a policy that ignores the cards' order. */
export function winChance(policy: Policy): Fraction {
  const byHand = new Map<string, number>()
  const wins = overDraws(FULL_DECK, (a) =>
    overDraws(without(FULL_DECK, [a]), (b) =>
      overDraws(without(FULL_DECK, [a, b]), (c) => {
        const key = [a, b, c].map(worthOf).sort().join()
        const found =
          byHand.get(key) ?? winsFollowing(policy, { seen: [], opening: [a, b, c], moves: [] })
        byHand.set(key, found)
        return found
      }),
    ),
  )
  return new Fraction(wins, orderings(FULL_DECK.length, ROUND_CARDS) / 6)
}
