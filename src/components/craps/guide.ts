import { crapsReplayQuery } from '../../links/craps'
import { parseDiceLink } from '../../links/dice'
import { STARTING_MONEY, type CrapsGame, type CrapsRound } from '../../rules/craps/game'
import { followRolls } from '../../rules/craps/payout'
import { totalOf } from '../../rules/dice'
import type { Guide } from '../../tables/table'
import CrapsHelp from './CrapsHelp.vue'

/** The craps table's links, help, history lines and secrets. */
export const crapsGuide: Guide<CrapsGame, CrapsRound> = {
  help: CrapsHelp,
  shortcuts: [
    ['B', 'Go to the bet field, where Enter rolls or starts the next game'],
    ['R', 'Roll'],
    ['N', 'New Game, once a game has ended'],
  ],
  controls: () => [
    { label: 'Bet field', event: { type: 'bet.edit', text: '1' } },
    { label: 'Roll', event: { type: 'dice.roll' } },
    { label: 'New Game', event: { type: 'game.new' } },
    { label: 'Reset account', event: { type: 'account.reset' } },
  ],
  startingMoney: STARTING_MONEY,
  parseLink: parseDiceLink,
  replayQuery: crapsReplayQuery,
  conceal: (game) => ({ ...game, cup: 'hidden' }),
  describeRound: ({ rolls }) => {
    const { point, end } = followRolls(rolls)
    const ends = {
      win: point === null ? 'Natural' : 'Point made',
      lose: 'Lost',
      'roll-on': 'Forfeited',
    }
    return `${ends[end]}: ${rolls.map(totalOf).join(', ')}`
  },
}
