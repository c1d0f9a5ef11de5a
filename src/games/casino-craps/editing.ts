import type { casinoCrapsChart } from '../../../machines/casino-craps'
import { fail } from '../../core/result'
import type { Solution } from '../../explorer/analysis'
import { fellIn, type Graph } from '../../explorer/graph'
import { IS_TOTAL } from '../dice-chance'
import { oneOf, type Editing } from '../editing'
import { exploring } from './exploring'
import { OPENINGS } from './layout'
import { callIn, type CasinoRound } from './rules'
import { CALLS } from './calls'
import { sight } from './sight'

/** A casino chart, solved. It has no one figure for its odds. */
export interface CasinoSolution extends Solution {
  /** Whether every come-out 12 is called craps, and so pushes on Don't Pass. */
  barsTwelve: boolean
}

function solve({ situations }: Graph): CasinoSolution {
  const calls = situations
    .filter(({ facts }) => facts.Point === 'none')
    .flatMap(({ edges }) => edges.flatMap(({ outcomes }) => outcomes))
    .filter((outcome) => fellIn(outcome)?.Total === 12)
    .flatMap(({ events }) =>
      events.flatMap((event) => ('round' in event ? callIn(event.round as CasinoRound) : [])),
    )
  return {
    odds: fail('Each bet has a price of its own.'),
    barsTwelve: String([...new Set(calls)]) === 'craps',
  }
}

/** What the chart editor needs of the casino. */
export const editing: Editing<typeof casinoCrapsChart, CasinoSolution> = {
  ...exploring,
  solve,
  proseChecksum: '3307 -1848303278',
  eventReaders: [
    'isChipAccepted',
    'isSpotOpen',
    'isSpotClosed',
    'isBetRemovable',
    'isBetReducible',
    'isBetTurnable',
    'isRaiseCovered',
    'hasBetToRaise',
    'mayChangeRules',
    'placeChip',
    'refuseChip',
    'explainSpot',
    'takeDown',
    'reduceBet',
    'turnBet',
    'raiseBets',
    'refuseRaise',
    'setRules',
  ],
  parameters: {
    isTotal: IS_TOTAL,
    settle: { call: oneOf(...CALLS) },
    openBets: {
      bets: {
        wants: "a list of 'line', 'come', both or neither",
        accepts: (value) => Array.isArray(value) && value.every(oneOf(...OPENINGS).accepts),
        isRequired: true,
      },
    },
  },
  readable: {
    'context.thrown[0]':
      'The first die, from the roll until it is settled. At other times context.thrown is null.',
    'context.thrown[1]': 'The second die, from the roll until it is settled.',
    'context.last.dice[0]':
      'A die of the last roll that was settled. Before any, context.last is null.',
    'context.point': 'The point, or null.',
    'context.shooter.hand.rolls': 'How many rolls this shooter has had.',
    'context.shooter.hand.points': 'How many points this shooter has made.',
    'context.bets.length': 'How many bets are on the table.',
    'context.money': 'The money that is not on the table, in cents.',
  },
  hidden: { 'context.cup': 'the dice to come' },
  sight,
}
