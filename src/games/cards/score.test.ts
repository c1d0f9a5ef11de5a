import { expect, test } from 'vitest'
import { FULL_DECK, without } from './card'
import { judge, scoreHand } from './score'

const score = (ranks) => scoreHand([...ranks].map((rank) => `${rank}S`))

test.each([
  ['KQ2', 'J45', 'player', 1],
  ['TT9', 'JA9', 'dealer', 1],
  ['983', 'A24', 'dealer', 2],
  ['K23', 'J24', 'dealer', 2],
  ['AA7', '233', 'player', 2],
  ['K23', 'QA4', 'dealer', 3],
  ['KQJ', 'JQK', 'dealer', 3],
])('%s against %s goes to the %s by rule %i', (player, dealer, winner, rule) => {
  expect(judge(score(player), score(dealer))).toEqual({ winner, rule })
})

function* hands(deck) {
  for (let a = 0; a < deck.length; a++)
    for (let b = 0; b < a; b++) for (let c = 0; c < b; c++) yield [deck[a], deck[b], deck[c]]
}

test('never replacing wins 1224364/2544815 of all deals, and ties 96087/2544815', () => {
  // Suits play no part, so one hand stands for all those with its ranks.
  const kinds = new Map()
  for (const hand of hands(FULL_DECK)) {
    const ranks = hand
      .map((card) => card[0])
      .sort()
      .join('')
    kinds.set(ranks, { hand, count: (kinds.get(ranks)?.count ?? 0) + 1 })
  }
  let [deals, wins, ties] = [0, 0, 0]
  for (const { hand, count } of kinds.values()) {
    const mine = scoreHand(hand)
    for (const dealer of hands(without(FULL_DECK, hand))) {
      const { winner, rule } = judge(mine, scoreHand(dealer))
      deals += count
      if (winner === 'player') wins += count
      if (rule === 3) ties += count
    }
  }
  expect(deals).toBe(22100 * 18424)
  expect(wins * 2544815).toBe(deals * 1224364)
  expect(ties * 2544815).toBe(deals * 96087)
})
