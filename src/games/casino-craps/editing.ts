import { casinoCrapsChart } from '../../../machines/casino-craps'
import { diceLuck } from '../dice-luck'
import type { Editing } from '../editing'
import { controls } from './controls'
import { costOf } from './layout'
import { parseLink } from './link'
import { chipRefusal, isOpenTo, mayReduce, mayRemove, mayTurn, planFor, repeatCost } from './moves'

/** The search has two chips, and keeps to one line bet, its odds and one other bet. */
export const editing: Editing<typeof casinoCrapsChart> = {
  chart: casinoCrapsChart,
  controls,
  parseLink,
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
  obstacles: {
    placeChip: (game, event) =>
      event.type === 'chip.place' &&
      (!isOpenTo(game, event.spot, event.chip) ||
        chipRefusal(game, event.spot, event.chip) !== null) &&
      'the spot is closed, or the chip is too much',
    takeDown: (game, event) =>
      event.type === 'bet.remove' && !mayRemove(game, event.spot) && 'that bet must stay',
    reduceBet: (game, event) =>
      event.type === 'bet.reduce' &&
      !mayReduce(game, event.spot, event.amount) &&
      'that much cannot come off the bet',
    turnBet: (game, event) =>
      event.type === 'bet.turn' &&
      !mayTurn(game, event.spot, event.isOn) &&
      'that bet cannot be turned',
    raiseBets: (game, event) =>
      (event.type === 'odds.full' ||
        event.type === 'winners.press' ||
        event.type === 'numbers.place') &&
      costOf(game, planFor(game, event)) > game.money &&
      'the money does not cover it',
    setRules: ({ bets }) => bets.length > 0 && 'a bet is on the table',
    repeatBets: (game) => repeatCost(game) > game.money && 'the money does not cover it',
    reportRound: ({ last }) => !last && 'the dice have not been rolled',
  },
  search: {
    start: 'money=10',
    isWorthTrying: (event) =>
      event.type === 'numbers.place'
        ? event.spread === 'inside' && event.unit === 5_00
        : !('spot' in event) || ['pass', 'pass-odds', 'field'].includes(event.spot ?? ''),
    summary: ({ money, point, bets, undo, earlier }) => [
      money >= 5_00,
      point,
      bets.map(({ spot }) => spot).sort(),
      undo.length > 0,
      earlier.length > 0,
    ],
  },
  luck: diceLuck('11', '22', '23', '34'),
  exercises: [],
}
