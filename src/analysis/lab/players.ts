import { FULL_DECK, type Card } from '../../rules/cards/card'
import { dealFrom, MOST_REPLACEMENTS, netOf, ROUND_CARDS, verdictOf } from '../../rules/cards/deal'
import type { Deal } from '../../rules/cards/deal'
import { settle, sumUp, type Layout } from '../../rules/casino-craps/settle'
import { spotOf } from '../../rules/casino-craps/spots'
import { judgeRoll, payoutFor } from '../../rules/craps/payout'
import { rollDice, totalOf } from '../../rules/dice'
import type { CardsPlay, CasinoPlay, LabGame, Setup } from '../../rules/lab/experiment'
import type { Cents } from '../../rules/money'
import { shuffleTop, type Random } from '../../rules/random'
import { at } from '../../rules/result'
import { POLICIES, type Policy } from '../cards/policies'
import { placeBets } from '../casino-craps/strategies'

/** What one round staked and gained, and how many times it rolled the dice. */
export interface Played {
  stake: Cents
  net: Cents
  rolls: number
}

/** One run at one game. */
export interface Player {
  /** Plays the next round. `money` is all that the player has. */
  play(stake: Cents, money: Cents): Played
  /** Where bets outlast a round: plays them out, and makes no new one. */
  leave?(): Played
}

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

function crapsPlayer(random: Random): Player['play'] {
  return (stake) => {
    let point: number | null = null
    for (let count = 0; ; count++) {
      const total = totalOf(rollDice(random))
      const effect = judgeRoll(point, total)
      if (effect !== 'roll-on') {
        return {
          stake,
          net: (effect === 'win' ? payoutFor(stake, count) : 0) - stake,
          rolls: count + 1,
        }
      }
      point ??= total
    }
  }
}

/** A round is one roll, and the stake is the unit for each new bet. */
function casinoPlayer(play: CasinoPlay, random: Random): Player {
  let layout: Layout = { point: null, bets: [] }
  function roll(before: Layout): Played {
    const after = settle(before, rollDice(random))
    const { stake, net } = sumUp(after.items)
    layout = after
    return { stake, net, rolls: 1 }
  }
  return {
    play: (unit, money) => roll(placeBets(play, layout, unit, money)),
    // A line bet on its point is not worth its face value, so counting it as money would bias the result.
    leave() {
      const total = { stake: 0, net: 0, rolls: 0 }
      layout = {
        point: layout.point,
        bets: layout.bets.filter(({ spot }) => !spotOf(spot).staysUp),
      }
      for (; layout.bets.length; total.rolls++) {
        const { stake, net } = roll(layout)
        total.stake += stake
        total.net += net
      }
      return total
    },
  }
}

/** A player at the start of a run, calling the same rules as the tables. */
export function seatPlayer(game: LabGame, { play, deck }: Setup, random: Random): Player {
  if (game === 'craps') return { play: crapsPlayer(random) }
  if (game === 'casino-craps') return casinoPlayer(play as CasinoPlay, random)
  return {
    play: (deck === 'fresh' ? freshDeckPlayer : dealtDownPlayer)(
      POLICIES[play as CardsPlay],
      random,
    ),
  }
}
