// What a user might write: a round at each table. It is compiled and run outside the checkout.
import { cardsChart, cardsMessage, casinoCrapsChart, crapsChart } from 'statehouse/machines'
import {
  crapsBet,
  crapsMessage,
  crapsOutcome,
  diceTotal,
  parseAddress,
  parseCrapsLink,
  type CrapsContext,
} from 'statehouse/machines'
import { createActor, StateMachine } from 'xstate'

function check(claim: string, isTrue: boolean): void {
  if (!isTrue) throw new Error(`It is not so that ${claim}.`)
}

for (const chart of [cardsChart, crapsChart, casinoCrapsChart])
  check(`${chart.id} runs on this project’s XState`, chart instanceof StateMachine)

const cards = createActor(cardsChart).start()
cards.send({ type: 'bet.edit', text: '10' })
cards.send({ type: 'round.start' })
check('Start deals', cards.getSnapshot().matches({ 'in-round': 'dealt' }))
cards.send({ type: 'card.replace', position: 2 })
check(
  'a card is replaced only once',
  !cards.getSnapshot().can({ type: 'card.replace', position: 2 }),
)
check('the message asks the chart what is next', /Result/.test(cardsMessage(cards.getSnapshot())))
cards.send({ type: 'round.result' })
check('the message names the winner', /wins? \$10/.test(cardsMessage(cards.getSnapshot())))
check('$10 is won or lost', [90_00, 110_00].includes(cards.getSnapshot().context.money))

const craps = createActor(crapsChart, { input: { money: 100_00, listed: [[3, 4]] } }).start()
craps.send({ type: 'game.new' })
craps.send({ type: 'dice.roll' })
check('a first 7 wins', craps.getSnapshot().context.money > 100_00)

const link = parseCrapsLink(parseAddress('#/craps?dice=3-4').query)
function isBetValid({ context }: { context: CrapsContext }): boolean {
  const bet = crapsBet(context)
  return bet.ok && bet.value >= 20_00
}
const house = createActor(crapsChart.provide({ guards: { isBetValid } }), {
  input: link.ok ? link.value : {},
}).start()
house.send({ type: 'dice.roll' })
check('a tighter guard refuses with a reason', /house rule/.test(crapsMessage(house.getSnapshot())))
house.send({ type: 'bet.edit', text: '20' })
house.send({ type: 'dice.roll' })
const { dice, outcome } = house.getSnapshot().context
check('the link’s dice are rolled', link.ok && dice !== null && diceTotal(dice) === 7)
check('the outcome is put in words', crapsOutcome(outcome) === 'You win $60 (3×)')

const casino = createActor(casinoCrapsChart, { input: { money: 100_00, listed: [[3, 4]] } }).start()
casino.send({ type: 'chip.place', spot: 'pass', chip: 5_00 })
casino.send({ type: 'dice.roll' })
check('a first 7 pays the pass line', casino.getSnapshot().context.money > 95_00)
