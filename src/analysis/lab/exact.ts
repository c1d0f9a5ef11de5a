import Fraction from 'fraction.js'
import { netOf } from '../../rules/cards/deal'
import { ALL_SPOTS } from '../../rules/casino-craps/spots'
import {
  PLAYS,
  type CardsPlay,
  type CasinoPlay,
  type LabGame,
  type Setup,
} from '../../rules/lab/experiment'
import { POLICIES, winChance } from '../cards/policies'
import { payoutsOf } from '../casino-craps/edges'
import { strategyReturn } from '../casino-craps/strategies'
import { crapsPayouts, meanRolls } from '../craps/odds'
import { chanceOfWinning, kellyFraction, meanReturn, withLoss, type Payout } from '../payouts'

/** One bet's exact figures, as plain data that can leave a worker. */
interface Figures {
  name: string
  win: number
  /** The chance of winning in lowest terms, such as `244/495`. */
  winFraction: string
  payouts: { returns: number; chance: number }[]
  meanReturn: number
  kelly: number
}

/** Every game's figures: the card game by way of playing, and the casino by bet. */
export type AllFigures = Record<LabGame, Figures[]> & { crapsRolls: number }

const cardsPayouts = new Map<CardsPlay, Payout[]>()

function payoutsPlaying(play: CardsPlay): Payout[] {
  const returns = new Fraction(1 + netOf({ winner: 'player', rule: 1 }, 1))
  const payouts =
    cardsPayouts.get(play) ?? withLoss([{ returns, chance: winChance(POLICIES[play]) }])
  cardsPayouts.set(play, payouts)
  return payouts
}

function figuresOf(name: string, payouts: Payout[]): Figures {
  return {
    name,
    win: chanceOfWinning(payouts).valueOf(),
    winFraction: chanceOfWinning(payouts).toFraction(),
    payouts: payouts.map(({ returns, chance }) => ({
      returns: returns.valueOf(),
      chance: chance.valueOf(),
    })),
    meanReturn: meanReturn(payouts).valueOf(),
    kelly: kellyFraction(payouts),
  }
}

/** Works everything out from the rules. A bet that travels is counted from where it is placed. */
export function allFigures(): AllFigures {
  const spots = ALL_SPOTS.filter(({ opens, backs }) => opens !== 'travelled' && !backs)
  const odds = ALL_SPOTS.filter(({ id }) => id.includes('come-odds'))
  return {
    cards: PLAYS.cards.map((play) => figuresOf(play, payoutsPlaying(play))),
    craps: [figuresOf('roll', crapsPayouts())],
    'casino-craps': [...spots, ...odds].map(({ id, name }) => figuresOf(name, payoutsOf(id))),
    crapsRolls: meanRolls().valueOf(),
  }
}

/** A set-up's return on each dollar, and its Kelly fraction. For cards, both are from a fresh deck. */
export function theoryOf(game: LabGame, { play }: Setup): { meanReturn: number; kelly: number } {
  // No casino bet gains on average, so no mix of them does, and Kelly would bet nothing.
  if (game === 'casino-craps') return { meanReturn: strategyReturn(play as CasinoPlay), kelly: 0 }
  return figuresOf(play, game === 'craps' ? crapsPayouts() : payoutsPlaying(play as CardsPlay))
}
