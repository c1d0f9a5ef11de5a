// What a user might write: a round at each table. It is compiled and run outside the checkout.
import { cardsChart, casinoCrapsChart, crapsChart } from 'statehouse/machines'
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
cards.send({ type: 'round.result' })
check('$10 is won or lost', [90_00, 110_00].includes(cards.getSnapshot().context.money))

const craps = createActor(crapsChart, { input: { money: 100_00, listed: [[3, 4]] } }).start()
craps.send({ type: 'game.new' })
craps.send({ type: 'dice.roll' })
check('a first 7 wins', craps.getSnapshot().context.money > 100_00)

const casino = createActor(casinoCrapsChart, { input: { money: 100_00, listed: [[3, 4]] } }).start()
casino.send({ type: 'chip.place', spot: 'pass', chip: 5_00 })
casino.send({ type: 'dice.roll' })
check('a first 7 pays the pass line', casino.getSnapshot().context.money > 95_00)
