import { casinoCrapsChart } from '../../../machines/casino-craps'
import { totalOf } from '../../core/dice'
import { statesIn } from '../../core/nesting'
import { diceLuck, IS_TOTAL } from '../dice-luck'
import { oneOf, type Editing } from '../editing'
import { controls } from './controls'
import { costOf, OPENINGS } from './layout'
import { parseLink } from './link'
import { chipRefusal, isOpenTo, mayReduce, mayRemove, mayTurn, planFor, repeatCost } from './moves'
import { isBroke, isPointCalled, puckOn, type CasinoGame } from './rules'
import { CALLS } from './settle'
import { isBox } from './terms'

function whyNoCall({ thrown, point }: CasinoGame, call: unknown): string | false {
  if (!thrown) return 'no dice are waiting for a call'
  if (point && (call === 'natural' || call === 'craps' || call === 'point-set'))
    return `“${call}” is a call for the come-out, and a point is on`
  if (!point && (call === 'point-made' || call === 'seven-out'))
    return `“${call}” needs a point, and none is on`
  return (
    call === 'point-set' &&
    !isBox(totalOf(thrown)) &&
    `the table has no box for a point of ${totalOf(thrown)}`
  )
}

const whyNoRoll = ({ thrown }: CasinoGame): string | false =>
  thrown !== null && 'the last roll has not been settled'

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
  faultAtRest(snapshot) {
    const game = snapshot.context
    const isOn = game.point !== null
    if (game.thrown) return 'the dice have been rolled, and “settle” has not made the call'
    // With no money left, the point need not be played out.
    if (isPointCalled(game) && isBroke(game)) return false
    if (isOn !== isPointCalled(game))
      return isOn
        ? 'the puck is still on, though the call took it off. The state needs “puckOff”, or the branch another target'
        : 'the puck is off, though the call left a point on. The state needs “puckOn”, or the branch another target'
    const called = game.last && (game.last.point ?? totalOf(game.last.dice))
    if (isOn && game.point !== called)
      return `the puck has moved to ${game.point}, though the call left the point at ${called}`
    const hasTag = statesIn(snapshot.machine.root).some(({ tags }) => tags.includes('point-on'))
    return (
      hasTag &&
      isOn !== snapshot.hasTag('point-on') &&
      `the puck is ${isOn ? 'on, in a state without' : 'off, in a state with'} the tag “point-on”`
    )
  },
  obstacles: {
    roll: whyNoRoll,
    rollAndSettle: whyNoRoll,
    settle: (game, _, { call }) => whyNoCall(game, call),
    puckOn: (game) => puckOn(game).point === null && 'the dice show no number that has a box',
    puckOff: whyNoRoll,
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
    reportRound: (game) => whyNoRoll(game) || (!game.last && 'the dice have not been rolled'),
  },
  search: {
    start: 'money=10',
    isWorthTrying: (event) =>
      event.type === 'numbers.place'
        ? event.spread === 'inside' && event.unit === 5_00
        : !('spot' in event) || ['pass', 'pass-odds', 'field'].includes(event.spot ?? ''),
    summary: ({ money, point, bets, undo, earlier }) => [
      money >= 5_00,
      // Each point is tried with a Pass bet alone.
      bets.length === 1 && bets[0]?.spot === 'pass' ? point : point !== null,
      bets.map(({ spot }) => spot).sort(),
      undo.length > 0,
      earlier.length > 0,
    ],
  },
  luck: diceLuck(),
  exercises: [],
}
