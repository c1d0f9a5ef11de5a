import { crapsChart } from '../../../machines/craps'
import { totalOf } from '../../core/dice'
import { diceWords } from '../../core/field-words'
import { DOLLAR } from '../../core/money'
import { at } from '../../core/result'
import type { Explorable, Facts, Reading } from '../../explorer/explorable'
import { diceChance, FACES, LAST_DICE } from '../dice-chance'
import { textsToTry } from '../typed-bets'
import { controls } from './controls'
import { effects } from './effects'
import { parseLink } from './link'
import { PAY_TIERS } from './payout'
import { typedBet, type CrapsGame } from './rules'
import { crapsFormat } from './save'

/** After this many rolls, a win pays the same however many more there are. One more is for a game that is cashed out. */
const LONG_GAME = at(PAY_TIERS, PAY_TIERS.length - 1).from + 1

/** The fact that counts a game's rolls. */
export const ROLLS = 'Rolls so far'

/** What each of the game's guards reads. */
const READS: Record<string, readonly string[]> = {
  isBetValid: ['betText', 'money', 'stake', 'point'],
  isNothingStaked: ['stake'],
  isSeven: ['dice'],
  isEleven: ['dice'],
  isTotal: ['dice'],
  isPointMade: ['dice', 'point'],
  isOutOfMoney: ['money'],
}

/** Whether a game has had a roll, and has not ended. */
export function isUnderWay({ rolls, outcome }: CrapsGame): boolean {
  return rolls.length > 0 && !outcome
}

function facts(game: CrapsGame): Facts {
  const { rolls, point, outcome, stake } = game
  const count = rolls.length < LONG_GAME ? rolls.length : `${LONG_GAME} or more`
  return {
    Staked: stake > 0,
    'Last game': outcome?.result ?? 'none',
    Point: (!outcome && point) || 'none',
    [ROLLS]: outcome ? 'none' : count,
  }
}

function purse(game: CrapsGame): Facts {
  const bet = typedBet(game)
  const isAll = bet.ok && !isUnderWay(game) && game.money + game.stake - bet.value < DOLLAR
  return {
    'Money left': game.money < DOLLAR ? 'under $1' : '$1 or more',
    'Typed bet': bet.ok ? 'good' : 'bad',
    'It is all the money': isAll,
  }
}

function detailFor({
  path: [field, part],
  context,
  before,
  isTrusted,
}: Reading<CrapsGame>): string | undefined {
  switch (field) {
    case 'dice':
      if (context.dice === before.dice) return isTrusted || !part ? 'Last total' : LAST_DICE
      return isTrusted || !part ? undefined : FACES
    case 'rolls':
      return part && (part === 'length' ? ROLLS : 'a game’s earlier rolls')
    case 'point':
      // What the game's own guards make of an ended game's Point is covered by the purse and the last total.
      return context.outcome && before.outcome && !isTrusted ? 'Last Point' : undefined
    case 'outcome':
      if (!part || part === 'result') return undefined
      return part === 'multiple' ? 'Last multiple' : 'an amount of money'
    case 'money':
    case 'stake':
      return isTrusted ? undefined : 'an amount of money'
    default:
      return isTrusted ? undefined : `“${field}”`
  }
}

function whyNoRoll({ stake, rolls }: CrapsGame): string | false {
  if (stake === 0) return 'nothing is staked'
  return rolls.length === 0 && 'the dice have not been rolled'
}

/** Craps, as the explorer plays it. */
export const exploring: Explorable<typeof crapsChart> = {
  chart: crapsChart,
  controls,
  parseLink,
  fields: crapsFormat.fields,
  worth: crapsFormat.worth,
  start: 'money=500',
  moves: {
    texts(game) {
      const { small, all, bad } = textsToTry(game.money + (game.point ? 0 : game.stake))
      return isUnderWay(game) ? [small, bad] : [small, all, bad]
    },
  },
  chance: diceChance(({ name, after }) => (name === 'roll' ? after.dice : null)),
  facts,
  purse,
  isTrusted: (name, field) => READS[name]?.includes(field) ?? false,
  detailFor,
  details: {
    [FACES]: { of: () => undefined },
    [ROLLS]: {
      of: ({ rolls }) => rolls.length,
      counts: { path: 'rolls.length', atLeast: LONG_GAME },
    },
    'Last total': {
      of: ({ dice, point }) =>
        dice ? `${totalOf(dice)}${totalOf(dice) === point ? ', the Point' : ''}` : 'none',
    },
    [LAST_DICE]: { of: ({ dice }) => (dice ? diceWords(dice) : 'none') },
    'Last Point': { of: ({ point, outcome }) => (outcome && point) ?? 'none' },
    'Last multiple': { of: ({ outcome }) => (outcome?.result === 'won' ? outcome.multiple : 0) },
  },
  effects,
  preconditions: {
    stakeBet: (game) => !typedBet(game).ok && 'the bet is not valid',
    roll: ({ stake }) => stake === 0 && 'nothing is staked',
    setPoint: whyNoRoll,
    payWin: whyNoRoll,
    takeStake: whyNoRoll,
    reportRound: ({ rolls }) => rolls.length === 0 && 'no game has been played',
  },
}
