import { casinoCrapsChart } from '../../../machines/casino-craps'
import { totalOf } from '../../core/dice'
import { diceWords } from '../../core/field-words'
import { DOLLAR } from '../../core/money'
import { statesIn } from '../../core/nesting'
import type { Explorable, Reading } from '../../explorer/explorable'
import { diceChance, FACES, LAST_DICE } from '../dice-chance'
import { controls } from './controls'
import { effects } from './effects'
import { costOf } from './layout'
import { parseLink } from './link'
import { chipRefusal, isOpenTo, mayReduce, mayRemove, mayTurn, planFor, repeatCost } from './moves'
import { callIn, isBroke, isPointCalled, pointFor, type CasinoGame } from './rules'
import { casinoFormat } from './save'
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

/** The guards that read the latest roll, whether or not it has been settled. */
const READ_DICE = ['isTotal', 'isNatural', 'isCraps', 'isPointSet', 'isPointMade', 'isSevenOut']

function detailFor({
  path: [field, part, key],
  context,
  before,
  isTrusted,
}: Reading<CasinoGame>): string | undefined {
  const isOld = context.last === before.last && !context.thrown
  if (field === 'point' || field === 'thrown') return !isTrusted && part ? FACES : undefined
  if (isTrusted) return undefined
  if (field === 'last' && part === undefined) return undefined
  if (field === 'last' && part !== 'items') return isOld ? LAST_DICE : FACES
  if (field === 'shooter' && key === undefined) return undefined
  if (field === 'shooter' && part === 'hand')
    return key === 'rolls' ? 'Shooter’s rolls' : 'Points made'
  return field === 'money' ? 'an amount of money' : `“${field}”`
}

/** The casino, as the explorer plays it: with two chips, on one line bet, its odds and one other bet. */
export const exploring: Explorable<typeof casinoCrapsChart> = {
  chart: casinoCrapsChart,
  controls,
  parseLink,
  fields: casinoFormat.fields,
  worth: casinoFormat.worth,
  start: 'money=10',
  moves: {
    isWorthTrying: (event) =>
      event.type === 'numbers.place'
        ? event.spread === 'inside' && event.unit === 5_00
        : !('spot' in event) || ['pass', 'pass-odds', 'field'].includes(event.spot ?? ''),
    isListed: ({ type }) => type === 'dice.roll',
  },
  chance: diceChance(({ name, after }) =>
    name === 'roll' ? after.thrown : name === 'rollAndSettle' ? after.last?.dice : null,
  ),
  facts: ({ point }) => ({ Point: point ?? 'none' }),
  purse: ({ bets, rules }) => ({
    'A bet is down, or none is needed': bets.length > 0 || rules.watch === 'yes',
  }),
  variety: ({ bets, money, undo, earlier }) => [
    bets.map(({ spot }) => spot).sort(),
    money >= 5 * DOLLAR,
    undo.length > 0,
    earlier.length > 0,
  ],
  // Its guards read all kinds of things about the bets, so its rules rest on the trial games too.
  isTrusted: (name, field) => !(READ_DICE.includes(name) && field === 'last'),
  detailFor,
  details: {
    [FACES]: { of: () => undefined },
    [LAST_DICE]: {
      of: ({ last }) => (last ? `${diceWords(last.dice)}, ${callIn(last)}` : 'none'),
    },
    'Shooter’s rolls': {
      of: ({ shooter }) => shooter.hand.rolls,
      counts: { path: 'shooter.hand.rolls', atLeast: 0 },
    },
    'Points made': {
      of: ({ shooter }) => shooter.hand.points,
      counts: { path: 'shooter.hand.points', atLeast: 0 },
    },
  },
  effects,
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
  preconditions: {
    roll: whyNoRoll,
    rollAndSettle: whyNoRoll,
    settle: (game, _, { call }) => whyNoCall(game, call),
    puckOn: (game) => pointFor(game) === null && 'the dice show no number that has a box',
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
}
