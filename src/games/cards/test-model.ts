import { cardsChart } from '../../../machines/cards'
import { TYPED_BETS, type TestModel } from '../test-model'
import { controls, questionFor } from './controls'
import type { Position } from './deal'
import { parseLink } from './link'

const WIN = 'KS,QS,2S,JH,4H,5H,3C,4C'
const LOSE = '2S,3S,4S,KH,QH,JH,3C,4C'

/** Random play includes positions that do not exist. */
export const model: TestModel<typeof cardsChart> = {
  chart: cardsChart,
  controls,
  questionFor,
  parseLink,
  random: {
    dollars: [10, 100, 5000],
    events: [
      [6, TYPED_BETS],
      [12, [{ type: 'round.start' }]],
      [16, [0, 1, 2, 3, 4].map((place) => ({ type: 'card.replace', position: place as Position }))],
      [8, [{ type: 'round.result' }]],
      [1, [{ type: 'game.new' }]],
      [1, [true, false].map((fresh) => ({ type: 'deck.option', fresh }))],
    ],
  },
  walks: {
    links: [
      `seed=a&cards=${Array(8).fill(WIN).join(';')}`,
      `seed=a&money=5&cards=${LOSE}`,
      `seed=a&money=8&cards=${LOSE}`,
    ],
    texts: ['5', 'x', ''],
    summary: ({ betText, stacks }) => [betText, stacks.length],
    isSpent: ({ stacks, verdict }) => stacks.length === 0 && verdict !== null,
  },
}
