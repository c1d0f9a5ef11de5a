import Fraction from 'fraction.js'
import { theoryOf, withLoss, type Payout } from '../../core/payouts'
import { shuffleTop, type Random } from '../../core/random'
import { at } from '../../core/result'
import type { LabGame, Player } from '../listing'
import { FULL_DECK, type Card } from './card'
import { dealFrom, MOST_REPLACEMENTS, netOf, ROUND_CARDS, verdictOf, type Deal } from './deal'
import { cards, type CardsPlay } from './listing'
import { POLICIES, RULE_OF_THUMB, winChance, type Policy } from './policies'

const NONE: readonly Card[] = []

function playOut(policy: Policy, deck: readonly Card[], top: number, seen: readonly Card[]): Deal {
  const { opening, dealer } = dealFrom(deck, top)
  let moves: Deal['moves'] = []
  while (moves.length < MOST_REPLACEMENTS) {
    const position = policy({ seen, opening, moves })
    if (position === 'stand') break
    moves = [...moves, { position, card: at(deck, top + 6 + moves.length) }]
  }
  return { opening, dealer, moves }
}

/** Always shuffles eight cards, used or not, so that every way of playing meets the same ones. */
function freshDeckPlayer(policy: Policy, random: Random): Player['play'] {
  const deck = [...FULL_DECK]
  return (stake) => {
    const deal = playOut(policy, shuffleTop(deck, random, ROUND_CARDS), 0, NONE)
    return { stake, net: netOf(verdictOf(deal), stake), rolls: 0 }
  }
}

function dealtDownPlayer(policy: Policy, random: Random): Player['play'] {
  const deck = [...FULL_DECK]
  let top = deck.length
  return (stake) => {
    if (deck.length - top < ROUND_CARDS) {
      shuffleTop(deck, random)
      top = 0
    }
    const deal = playOut(policy, deck, top, deck.slice(0, top))
    top += 6 + deal.moves.length
    return { stake, net: netOf(verdictOf(deal), stake), rolls: 0 }
  }
}

const payouts: Partial<Record<CardsPlay, Payout[]>> = {}

function payoutsPlaying(play: CardsPlay): Payout[] {
  const returns = new Fraction(1 + netOf({ winner: 'player', rule: 1 }, 1))
  return (payouts[play] ??= withLoss([{ returns, chance: winChance(POLICIES[play]) }]))
}

/** The card game in the lab. Its exact figures are all from a fresh deck. */
export const lab: LabGame<CardsPlay> = {
  playNames: { never: 'Never replace', thumb: 'Rule of thumb', best: 'Best play' },
  example: {
    money: '100',
    goal: '200',
    rounds: '2000',
    runs: '5000',
    setups: [{ play: 'never' }, { play: 'best' }],
  },
  note: `A fresh deck is shuffled each round; one dealt down shows what counting is worth, and is slower. Rule of thumb: ${RULE_OF_THUMB}`,
  players:
    (play, { isDealtDown }) =>
    (random) => ({
      play: (isDealtDown ? dealtDownPlayer : freshDeckPlayer)(POLICIES[play], random),
    }),
  theory: (play) => theoryOf(payoutsPlaying(play)),
  figures: () => ({
    heading: 'Play',
    note: 'From a fresh deck. Counting a dealt-down deck does better still.',
    rows: cards.plays.map((play) => ({ name: lab.playNames[play], payouts: payoutsPlaying(play) })),
  }),
}
