import { attempt, quote } from '../../core/attempt'
import { FULL_DECK, repeatedCard, without, type Card } from './card'
import { ROUND_CARDS } from './deal'
import { STARTING_MONEY, type CardsSetup } from './rules'
import { formatCount } from '../../core/money'
import type { Result } from '../../core/result'
import { readSeed } from '../../core/seed'
import type { Query } from '../../core/address'
import {
  LIST_LIMIT,
  readTyped,
  type Typed,
  readMoney,
  refuse,
  valueOf,
} from '../../core/link-parameters'

const MOST_SEEN = FULL_DECK.length - ROUND_CARDS

/** Reads one card as links write it: any case, any spaces, `10` or `T`, a suit's letter or symbol. */
export function parseCard(text: string): Card | undefined {
  const code = text
    .replace(/\s|\p{Variation_Selector}/gu, '')
    .replace(/[♠♥♦♣♤♡♢♧]/, (symbol) => 'SHDC'.charAt('♠♥♦♣♤♡♢♧'.indexOf(symbol) % 4))
    .toUpperCase()
    .replace(/^10/, 'T')
  return FULL_DECK.find((card) => card === code)
}

/** A parameter's list of cards, with none twice. */
export function readCards(parameter: string, list: string): Card[] {
  if (list.trim() === '') refuse(parameter, 'has an empty list.')
  // A 53rd card has to be a repeat or unknown, so there is no need to read further.
  const cards = list.split(',', FULL_DECK.length + 1).map((text) => {
    const hint = 'Write a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C), as in KS.'
    return parseCard(text) ?? refuse(parameter, `has an unknown card, ${quote(text)}. ${hint}`)
  })
  const twice = repeatedCard(cards)
  if (twice) refuse(parameter, `has ${twice} twice in one deck.`)
  return cards
}

function readStacks(query: Query): Card[][] {
  const lists = valueOf(query, 'cards')?.split(';', LIST_LIMIT + 1) ?? []
  if (lists.length > LIST_LIMIT) refuse('cards', `lists over ${formatCount(LIST_LIMIT)} rounds.`)
  return lists.map((list) => readCards('cards', list))
}

/** The link's `seen`, which may share no card with the top of its deck. */
export function readSeen(query: Query, firstStack: readonly Card[]): Card[] {
  const list = valueOf(query, 'seen')
  const seen = list === undefined ? [] : readCards('seen', list)
  if (seen.length > MOST_SEEN) refuse('seen', `has ${seen.length} cards; the most is ${MOST_SEEN}.`)
  const twice = repeatedCard([...seen, ...firstStack])
  if (twice) refuse('seen', `has ${twice}, and so does “cards”: one card twice in a deck.`)
  return seen
}

function readFresh(query: Query): boolean {
  const deck = valueOf(query, 'deck')
  if (deck === undefined) return false
  if (deck.trim().toLowerCase() !== 'fresh') refuse('deck', `is ${quote(deck)}, not “fresh”.`)
  return true
}

/**
 * The card machine's input for a practice link.
 *
 * @example
 * const link = parseCardsLink(parseAddress('#/cards?money=50').query)
 * link.ok && createActor(cardsChart, { input: link.value }).getSnapshot().context.money // 5000
 */
export function parseLink(query: Query): Result<Typed<CardsSetup>> {
  return attempt(() => {
    const stacks = readStacks(query)
    const money = readMoney(query, false)
    return {
      stacks,
      deck: without(FULL_DECK, readSeen(query, stacks[0] ?? [])),
      fresh: readFresh(query),
      money,
      generator: readSeed(query),
      ...readTyped(query, money ?? STARTING_MONEY),
    }
  })
}
