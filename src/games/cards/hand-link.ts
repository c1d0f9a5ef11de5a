import type { Query } from '../../core/address'
import { attempt, quote } from '../../core/attempt'
import { refuse, valueOf } from '../../core/link-parameters'
import type { Result } from '../../core/result'
import { repeatedCard } from './card'
import { canReplace, type Replacement, type Position } from './deal'
import { parseCard, readCards, readSeen } from './link'
import type { Knowledge } from './odds'

/** The lab's parameters that belong to its hand explorer. */
export const HAND_PARAMETERS = ['hand', 'drawn', 'seen']

/** The address that opens a hand in the lab's explorer, with all that its player knew. */
export function handLink({ opening, moves, seen }: Knowledge): string {
  const drawn = moves.map(({ position, card }) => `${position}:${card}`)
  const lists = Object.entries({ hand: opening, drawn, seen }).filter(([, list]) => list.length)
  return `#/lab?${lists.map(([name, list]) => `${name}=${list.join()}`).join('&')}`
}

function readMoves(query: Query): Replacement[] {
  const moves: Replacement[] = []
  for (const text of valueOf(query, 'drawn')?.split(',', 3) ?? []) {
    const [place, code = ''] = text.split(':')
    const [position, card] = [Number(place) as Position, parseCard(code)]
    if (!card || !canReplace(moves, position))
      refuse(
        'drawn',
        `has ${quote(text)}. Write up to two different places, each with its card, as in 2:KS.`,
      )
    moves.push({ position, card })
  }
  return moves
}

/** Reads what `handLink` writes. */
export function parseHandLink(query: Query): Result<Knowledge> {
  return attempt(() => {
    const [a, b, c, more] = readCards('hand', valueOf(query, 'hand') ?? '')
    if (!a || !b || !c || more) refuse('hand', 'must be three cards, as in KS,4H,5D.')
    const [moves, seen] = [readMoves(query), readSeen(query, [])]
    const twice = repeatedCard([a, b, c, ...moves.map(({ card }) => card), ...seen])
    if (twice) refuse('hand', `has ${twice} twice, counting the cards drawn and seen.`)
    return { opening: [a, b, c], moves, seen }
  })
}
