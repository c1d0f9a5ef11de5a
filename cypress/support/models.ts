import { cardsMachine } from '../../machines/cards'
import { casinoCrapsMachine } from '../../machines/casino-craps'
import { crapsMachine } from '../../machines/craps'
import { parseCardsLink } from '../../src/links/cards'
import { parseDiceLink } from '../../src/links/dice'
import { ALL_SPOTS, spotOf } from '../../src/rules/casino-craps/spots'
import { DEMO_GENERATOR } from '../../src/rules/random'
import { press, spot, typeBet } from './page'

const inputBy = (parse) => (link) =>
  parse(Object.fromEntries(new URLSearchParams(link)), DEMO_GENERATOR).value

// Each bet is one character, so that typing it is one event on the page as it is in the model.
const edit = (text) => ({ type: 'bet.edit', text })
const chip = (id) => ({ type: 'chip.place', spot: id, chip: 500 })
const eventsOf = (buttons) => Object.values(buttons)

function pressFor(buttons, event) {
  if (event.type === 'bet.edit') typeBet(event.text)
  else press(Object.keys(buttons).find((name) => buttons[name] === event))
}

const WIN = 'KS,QS,2S,JH,4H,5H,3C,4C'
const LOSE = '2S,3S,4S,KH,QH,JH,3C,4C'
const CARD_BUTTONS = {
  Start: { type: 'round.start' },
  Result: { type: 'round.result' },
  'Replace Card 1': { type: 'card.replace', position: 1 },
  'Replace Card 2': { type: 'card.replace', position: 2 },
  'Replace Card 3': { type: 'card.replace', position: 3 },
  'New Game': { type: 'game.new' },
}
const CRAPS_BUTTONS = {
  Roll: { type: 'dice.roll' },
  'New Game': { type: 'game.new' },
  'Reset account': { type: 'account.reset' },
}
const CASINO_BUTTONS = {
  Roll: { type: 'dice.roll' },
  Undo: { type: 'chip.undo' },
  Clear: { type: 'bets.clear' },
  Repeat: { type: 'bets.repeat' },
  'Reset account': { type: 'account.reset' },
}

/**
 * For each table: the practice links to walk, the events to try, what makes two states alike,
 * when a link's script has run out, how to send an event through the page, and each control's event.
 */
export const MODELS = [
  {
    machine: cardsMachine,
    inputFor: inputBy(parseCardsLink),
    links: [
      `seed=a&cards=${Array(8).fill(WIN).join(';')}`,
      `seed=a&money=5&cards=${LOSE}`,
      `seed=a&money=8&cards=${LOSE}`,
    ],
    events: ({ context }) => [
      ...['5', 'x', ''].filter((text) => text !== context.betText).map(edit),
      { type: 'deck.option', fresh: !context.fresh },
      ...eventsOf(CARD_BUTTONS),
    ],
    summary: ({ betText, stacks }) => [betText, stacks.length],
    isSpent: ({ stacks, verdict }) => stacks.length === 0 && verdict !== null,
    perform(event, { value, context }) {
      if (event.type === 'deck.option')
        cy.findByRole('checkbox', { name: 'Fresh deck each round' }).click()
      else pressFor(CARD_BUTTONS, event)
      if (event.type === 'game.new' && context.verdict && value !== 'game-over')
        press('Reset to $100')
    },
    controls: () => ({
      ...CARD_BUTTONS,
      'Bet: $': edit('5'),
      'Fresh deck each round': { type: 'deck.option', fresh: true },
    }),
  },
  {
    machine: crapsMachine,
    inputFor: inputBy(parseDiceLink),
    links: [
      'seed=a&dice=34,34,22,33,22,22,34,22,56,22,34',
      'seed=a&money=10&dice=22,34',
      'seed=b&money=10&dice=22,34',
    ],
    events: ({ context }) => [
      ...['5', 'x'].filter((text) => text !== context.betText).map(edit),
      ...eventsOf(CRAPS_BUTTONS),
    ],
    summary: ({ betText, cup, stake }) => [betText, cup.listed.length, stake],
    isSpent: ({ cup }) => cup.listed.length === 0,
    perform(event) {
      pressFor(CRAPS_BUTTONS, event)
      if (event.type === 'account.reset') press('Reset to $500')
    },
    controls: () => ({ ...CRAPS_BUTTONS, 'Bet: $': edit('5') }),
  },
  {
    machine: casinoCrapsMachine,
    inputFor: inputBy(parseDiceLink),
    links: [
      'seed=a&money=7&dice=34,33,33,34',
      'seed=a&money=6&dice=33,34',
      'seed=a&money=6&dice=34',
      'seed=a&money=5&dice=34',
      'seed=a&money=20&dice=33',
    ],
    events: ({ context }) => [
      ...(context.bets.some(({ stake }) => stake > 500) ? [] : [chip('field')]),
      { type: 'spot.explain', spot: context.point ? 'pass' : 'come' },
      { type: 'bet.remove', spot: 'field' },
      ...eventsOf(CASINO_BUTTONS),
    ],
    summary: ({ bets, cup, earlier, money }) => [
      bets,
      cup.listed.length,
      earlier.length,
      money < 500,
    ],
    isSpent: ({ cup }) => cup.listed.length === 0,
    perform(event, { value }) {
      if (event.type === 'bet.remove') press(new RegExp(`^Take down ${spotOf(event.spot).name},`))
      else if (event.spot) spot(spotOf(event.spot).name).click()
      else pressFor(CASINO_BUTTONS, event)
      if (event.type === 'account.reset' && value !== 'broke') press('Reset to $1,000')
    },
    controls: ({ bets }) => ({
      ...CASINO_BUTTONS,
      ...Object.fromEntries([
        ...ALL_SPOTS.filter(({ opens }) => opens !== 'travelled').map(({ id, name }) => [
          name,
          chip(id),
        ]),
        ...bets.map((bet) => [
          `Take down ${spotOf(bet.spot).name}`,
          { type: 'bet.remove', spot: bet.spot },
        ]),
      ]),
    }),
  },
]
