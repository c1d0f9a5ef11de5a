import { crapsChart } from '../../../machines/craps'
import { TYPED_BETS, type TestModel } from '../test-model'
import { controls, questionFor } from './controls'
import { parseLink } from './link'

/** The short links go broke, which is the only way to reach that state's transitions. */
export const model: TestModel<typeof crapsChart> = {
  chart: crapsChart,
  controls,
  questionFor,
  parseLink,
  random: {
    dollars: [10, 10.5, 500],
    events: [
      [2, TYPED_BETS],
      [12, [{ type: 'dice.roll' }]],
      [4, [{ type: 'game.new' }]],
      [1, [{ type: 'account.reset' }]],
    ],
  },
  walks: {
    links: [
      'seed=a&dice=34,56,22,33,22,22,34,22,56,22,34',
      'seed=a&money=10&dice=22,34',
      'seed=b&money=10&dice=22,34',
    ],
    texts: ['5', 'x'],
    summary: ({ betText, cup, stake }) => [betText, cup.listed.length, stake],
    isSpent: ({ cup }) => cup.listed.length === 0,
  },
}
