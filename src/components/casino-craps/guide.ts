import { parseDiceLink } from '../../links/dice'
import { STARTING_MONEY, type CasinoGame, type CasinoRound } from '../../rules/casino-craps/game'
import { ALL_SPOTS, spotOf } from '../../rules/casino-craps/spots'
import { totalOf } from '../../rules/dice'
import { DOLLAR } from '../../rules/money'
import type { Guide } from '../../tables/table'
import CasinoHelp from './CasinoHelp.vue'
import { callText, itemText } from './wording'

/** The casino table's links, help, history lines and secrets. A roll has no Replay. */
export const casinoGuide: Guide<CasinoGame, CasinoRound> = {
  help: CasinoHelp,
  shortcuts: [
    ['1, 2, 3, 4', 'Choose the $1, $5, $25 or $100 chip'],
    ['P, D, O', 'A chip on the Pass Line, Don’t Pass or Pass odds'],
    ['C, F', 'A chip on Come or the Field'],
    ['R', 'Roll'],
    ['U, X, A', 'Undo, Clear or Repeat'],
  ],
  controls: ({ bets }) => [
    { label: 'Roll', event: { type: 'dice.roll' } },
    { label: 'Undo', event: { type: 'chip.undo' } },
    { label: 'Clear', event: { type: 'bets.clear' } },
    { label: 'Repeat', event: { type: 'bets.repeat' } },
    { label: 'Reset account', event: { type: 'account.reset' } },
    ...bets.map(({ spot }) => ({
      label: `Take down ${spotOf(spot).name}`,
      event: { type: 'bet.remove', spot },
    })),
    { label: 'Ask why Come is closed', event: { type: 'spot.explain', spot: 'come' } },
    { label: 'Ask why the Pass Line is closed', event: { type: 'spot.explain', spot: 'pass' } },
    ...ALL_SPOTS.filter(
      ({ id, opens }) => opens !== 'travelled' || bets.some(({ spot }) => spot === id),
    ).map(({ id, name }) => ({
      label: name,
      event: { type: 'chip.place', spot: id, chip: DOLLAR },
    })),
  ],
  startingMoney: STARTING_MONEY,
  parseLink: parseDiceLink,
  conceal: (game) => ({ ...game, cup: 'hidden' }),
  describeRound: (round) =>
    [
      `Rolled ${callText(round)}`,
      ...round.items.map((item) => `${itemText(item, totalOf(round.dice))}.`),
    ].join(' '),
}
