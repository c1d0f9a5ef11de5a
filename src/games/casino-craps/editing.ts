import { casinoCrapsChart } from '../../../machines/casino-craps'
import { diceLuck } from '../dice-luck'
import type { Editing } from '../editing'
import { controls } from './controls'
import { isRemovable } from './layout'
import { parseLink } from './link'
import { chipRefusal, isOpenTo, repeatCost } from './rules'

/** The search has two chips, and keeps to one line bet, its odds and one other bet. */
export const editing: Editing<typeof casinoCrapsChart> = {
  chart: casinoCrapsChart,
  controls,
  parseLink,
  obstacles: {
    placeChip: (game, event) =>
      event.type === 'chip.place' &&
      (!isOpenTo(game, event.spot, event.chip) ||
        chipRefusal(game, event.spot, event.chip) !== null) &&
      'the spot is closed, or the chip is too much',
    takeDown: (game, event) =>
      event.type === 'bet.remove' && !isRemovable(game, event.spot) && 'that bet must stay',
    repeatBets: (game) => repeatCost(game) > game.money && 'the money does not cover it',
    reportRound: ({ last }) => !last && 'the dice have not been rolled',
  },
  search: {
    start: 'money=10',
    isWorthTrying: (event) =>
      !('spot' in event) || ['pass', 'pass-odds', 'field'].includes(event.spot),
    summary: ({ money, point, bets, placed, earlier }) => [
      money >= 5_00,
      point,
      bets.map(({ spot }) => spot).sort(),
      placed.length > 0,
      earlier.length > 0,
    ],
  },
  luck: diceLuck('11', '22', '23', '34'),
  exercises: [],
}
