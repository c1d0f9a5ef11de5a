import type { CardsEvent } from '../../../machines/cards'
import { stakeOf } from '../../core/bet'
import { at } from '../../core/result'
import { FULL_DECK, without } from '../../games/cards/card'
import { canReplace, type CardsRound, type Position } from '../../games/cards/deal'
import { reviewCardsRound } from '../../games/cards/review'
import { dealRound, drawCard, openGame, roundOf, showDown } from '../../games/cards/rules'
import type { CardGame, CardsSetup } from '../../games/cards/rules'
import type { RecordFault } from '../../table/store/record-format'
import { deckOf, mistakesIn, puzzlesOn, shareKept, type Puzzle } from './puzzles'
import { EMPTY_RECORD, isFinished, type DailyRecord, type PlayedHand } from './record'

/** The daily chart's context: plain JSON. */
export interface Daily {
  record: DailyRecord
  /** The day that is open; null while practising mistakes, or away. */
  date: string | null
  /** The hand on the table, and those still to come after it. */
  puzzles: readonly Puzzle[]
  /** The hand on the table, as far as it has been played. */
  hand: PlayedHand
  trouble: RecordFault | null
}

const UNPLAYED: PlayedHand = { moves: '', kept: null }

/** The card game needs a bet. Nothing here looks at its money. */
const TOKEN_BET = '1'

/** Orders the rest of each deck, so that a hand draws the same cards whenever it is played. */
const GENERATOR = [608135816, -2052912941, 320440878, 57701188]

/** The daily ten's data while no day is being played. */
export const AWAY: Daily = {
  record: EMPTY_RECORD,
  date: null,
  puzzles: [],
  hand: UNPLAYED,
  trouble: null,
}

/** The hands of the open day that have been begun. */
export function handsPlayed({
  record,
  date,
}: Pick<Daily, 'record' | 'date'>): readonly PlayedHand[] {
  return (date && record.days[date]) || []
}

/** Opens a day at the last hand that was begun. If all ten are finished, none is left. */
export function openDay(daily: Daily, date: string): Daily {
  const [all, played] = [puzzlesOn(date), handsPlayed({ ...daily, date })]
  const puzzles = isFinished(played) ? [] : all.slice(Math.max(played.length - 1, 0))
  return { ...daily, date, puzzles, hand: played.at(-1) ?? UNPLAYED }
}

/** Puts a hand of the open day back on the table, as it was played. The first is 0. */
export function revisitHand(daily: Daily, index: number): Daily {
  const puzzles = daily.date ? puzzlesOn(daily.date).slice(index) : []
  return { ...daily, puzzles, hand: at(handsPlayed(daily), index) }
}

/** Lines up the record's mistakes, and the card table's. */
export function openMistakes(daily: Daily, misplays: readonly Puzzle[]): Daily {
  return { ...daily, date: null, puzzles: mistakesIn(daily.record, misplays), hand: UNPLAYED }
}

/** The card machine's input for the hand on the table. */
export function cardsSetup({ puzzles }: Daily): CardsSetup {
  const { cards, seen } = deckOf(at(puzzles, 0))
  return { stacks: [cards], deck: without(FULL_DECK, seen), generator: GENERATOR }
}

function positionsIn(moves: string): Position[] {
  return [...moves.replace('s', '')].map((digit) => Number(digit) as Position)
}

/** What a new card game must be sent to stand where the hand does. */
export function eventsSoFar({ hand }: Daily): CardsEvent[] {
  return [
    { type: 'bet.edit', text: TOKEN_BET },
    { type: 'round.start' },
    ...positionsIn(hand.moves).map((position) => ({ type: 'card.replace', position }) as const),
    ...(hand.kept === null ? [] : [{ type: 'round.result' } as const]),
  ]
}

function gameSoFar(daily: Daily): CardGame {
  const open = openGame(cardsSetup(daily))
  return positionsIn(daily.hand.moves).reduce<CardGame>(
    (game, position) => ({ ...game, ...drawCard(game, position) }),
    { ...open, ...dealRound(open), ...stakeOf(TOKEN_BET) },
  )
}

/** Whether a replacement is left, and this position has not had one. */
export function mayReplace(daily: Daily, position: Position): boolean {
  return canReplace(gameSoFar(daily).deal?.moves ?? [], position)
}

/** The hand on the table as a finished round, were the player to stand now. */
export function roundSoFar(daily: Daily): CardsRound {
  const game = gameSoFar(daily)
  return roundOf({ ...game, ...showDown(game) })
}

/** A day records every decision at once. Practice records only that a mistake is mended. */
function withHand(daily: Daily, hand: PlayedHand): Daily {
  const { record, date } = daily
  const puzzle = at(daily.puzzles, 0)
  if (date && 'index' in puzzle) {
    const days = { ...record.days, [date]: [...handsPlayed(daily).slice(0, puzzle.index), hand] }
    return { ...daily, hand, record: { ...record, days } }
  }
  const mended = hand.kept === 1 ? [...record.mended, puzzle.key] : record.mended
  return { ...daily, hand, record: { ...record, mended } }
}

/** Writes a replacement down. */
export function noteReplacement(daily: Daily, position: Position): Daily {
  return withHand(daily, { moves: daily.hand.moves + position, kept: null })
}

/** Writes down that the player stood, and scores the hand's decisions. */
export function scoreHand(daily: Daily): Daily {
  const kept = shareKept(reviewCardsRound(roundSoFar(daily)))
  return withHand(daily, { moves: `${daily.hand.moves}s`, kept })
}

/** What follows the hand on the table. A mistake that is made again goes to the back. */
export function puzzlesToCome({ date, puzzles, hand }: Daily): Puzzle[] {
  return [...puzzles.slice(1), ...(date || hand.kept === 1 ? [] : puzzles.slice(0, 1))]
}

/** Begins the next hand. */
export function nextHand(daily: Daily): Daily {
  return withHand({ ...daily, puzzles: puzzlesToCome(daily) }, UNPLAYED)
}
