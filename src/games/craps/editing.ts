import { crapsChart } from '../../../machines/craps'
import { diceLuck } from '../dice-luck'
import type { Editing } from '../editing'
import { controls } from './controls'
import { parseLink } from './link'
import { typedBet, type CrapsGame } from './rules'

const ROLL = { type: 'dice.roll' } as const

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
    summary: ({ betText, money, stake, point, outcome }) => [
      betText,
      [0, 499_00].filter((amount) => money > amount).length,
      stake,
      point,
      outcome?.result,
    ],
  },
  luck: diceLuck('22', '23', '34', '56'),
  exercises: [
    {
      number: 2,
      idea: 'A guard',
      title: '11 no longer loses',
      task: 'Branches are tried in order, and the first whose guard passes is taken. Once a Point is on, let only a 7 lose.',
      hint: 'Delete the isEleven branch of later-roll, and leave the one in first-roll alone.',
      check(play) {
        const resultOf = (dice: string): string | undefined =>
          play(`dice=${dice}`, ...dice.split(',').map(() => ROLL)).context.outcome?.result
        if (resultOf('22,56')) return 'An 11 after the Point still ends the game.'
        if (resultOf('22,56,22') !== 'won') return 'The Point must still win after an 11.'
        if (resultOf('22,34') !== 'lost') return 'A 7 after the Point must still lose.'
        if (resultOf('56') !== 'won') return 'An 11 on the first roll must still win.'
      },
    },
  ],
}
