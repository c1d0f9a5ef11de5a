import { crapsChart } from '../../../machines/craps'
import { at } from '../../core/result'
import { diceLuck, IS_TOTAL } from '../dice-luck'
import type { Editing } from '../editing'
import { controls } from './controls'
import { exercises } from './exercises'
import { parseLink } from './link'
import { PAY_TIERS } from './payout'
import { typedBet, type CrapsGame } from './rules'
import { oddsOf } from './solver'

const LONG_GAME = at(PAY_TIERS, 2).from

function whyNoRoll({ stake, rolls }: CrapsGame): string | false {
  if (stake === 0) return 'nothing is staked'
  return rolls.length === 0 && 'the dice have not been rolled'
}

/** An all-in bet is among the texts, so that the search goes broke. */
export const editing: Editing<typeof crapsChart> = {
  chart: crapsChart,
  controls,
  parseLink,
  eventReaders: ['editBet'],
  parameters: {
    isTotal: IS_TOTAL,
    payWin: {
      pays: {
        wants: 'a number from 0.01 to 1000, with two decimals at most',
        accepts: (value) =>
          typeof value === 'number' &&
          value > 0 &&
          value <= 1000 &&
          Number(value.toFixed(2)) === value,
      },
    },
  },
  oddsOf,
  obstacles: {
    stakeBet: (game) => !typedBet(game).ok && 'the bet is not valid',
    roll: ({ stake }) => stake === 0 && 'nothing is staked',
    setPoint: whyNoRoll,
    payWin: whyNoRoll,
    takeStake: whyNoRoll,
    reportRound: ({ rolls }) => rolls.length === 0 && 'no game has been played',
  },
  search: {
    start: 'money=500',
    texts: ['10', '500', 'x'],
    summary: ({ betText, money, stake, point, rolls, outcome }) => [
      betText,
      [0, 499_00].filter((amount) => money > amount).length,
      stake,
      outcome ? outcome.result : point,
      // One Point is rolled on until a win would pay otherwise than at first.
      !outcome && point === 4 && betText === '10' && Math.min(rolls.length, LONG_GAME),
    ],
  },
  luck: diceLuck(),
  exercises,
}
