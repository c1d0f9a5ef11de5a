import type { Ledger } from '../../core/ledger'
import { at } from '../../core/result'
import type { Card } from '../../games/cards/card'
import { cardsUsed, type CardsRound } from '../../games/cards/deal'
import { reviewCardsRound, type CardsReview, type Decision } from '../../games/cards/review'
import { handsOn } from './hands'
import { HANDS_A_DAY, type DailyRecord } from './record'

/** The top of a deck, and the cards that had already left it. */
export interface Deck {
  cards: readonly Card[]
  seen: readonly Card[]
}

/** A hand to play. A day's is only named, since finding it takes the solver a moment. */
export type Puzzle = { key: string } & (Deck | { date: string; index: number })

/** A day's hands, in order. */
export function puzzlesOn(date: string): Puzzle[] {
  return Array.from({ length: HANDS_A_DAY }, (_, index) => ({
    key: `${date} ${index + 1}`,
    date,
    index,
  }))
}

/** The cards that a puzzle deals. */
export function deckOf(puzzle: Puzzle): Deck {
  return 'date' in puzzle ? { cards: at(handsOn(puzzle.date), puzzle.index), seen: [] } : puzzle
}

/** The share of the best move's winning chance that one decision kept. */
export function keptBy({ made, best }: Decision): number {
  return made.isBest ? 1 : made.chance / best.chance
}

/** The share of the winning chance that a round's decisions kept. No card that was drawn moves it. */
export function shareKept({ steps }: CardsReview): number {
  return steps.reduce((share, step) => share * keptBy(step), 1)
}

/** The card table's kept rounds that were not played best, newest first. */
export function misplaysIn({ totals, history }: Ledger<CardsRound>): Puzzle[] {
  const first = totals.rounds - history.length + 1
  return history
    .flatMap((round, index) =>
      reviewCardsRound(round).cost > 0
        ? {
            key: `round ${first + index} ${round.opening.join('')}`,
            cards: cardsUsed(round),
            seen: round.seen,
          }
        : [],
    )
    .reverse()
}

/** Every misplayed hand that has not since been played right: the days' first, newest first. */
export function mistakesIn({ days, mended }: DailyRecord, misplays: readonly Puzzle[]): Puzzle[] {
  const own = Object.keys(days)
    .sort()
    .reverse()
    .flatMap((date) => puzzlesOn(date).filter((_, index) => (days[date]?.[index]?.kept ?? 1) < 1))
  const done = new Set(mended)
  return [...own, ...misplays].filter(({ key }) => !done.has(key))
}
