import { expect, test } from 'vitest'
import { all, EDITS, reviewAfter, SETTLE } from '../../../test-support/edits'
import { editing as cards } from '../../games/cards/editing'
import { editing as craps } from '../../games/craps/editing'

const DEAL = { guard: 'isBetValid', target: '#cards.in-round', actions: ['deal'] }
const WALK = { target: '#cards.between-rounds', actions: ['newGame', 'reportReset'] }
const always = (branch) => (states) =>
  (states['replaced-twice'].always = [{ ...SETTLE, ...branch }])
const after = (name, delay, branch) => (states) =>
  (states[name].after = { [delay]: [{ ...DEAL, ...branch }] })
const walking =
  (...names) =>
  (states) =>
    names.forEach((name) => (states[name].on = { ...states[name].on, 'game.new': [WALK] }))
const losses = all(EDITS.onlySeven, EDITS.crapsLoses)

function marks(editing, change) {
  const { value, problem } = reviewAfter(editing, change)
  return Object.fromEntries(
    editing.exercises.map(({ number }, index) => [number, problem ?? value.exercises[index]]),
  )
}

test.each([
  [1, cards, EDITS.oneReplacement],
  [1, cards, ({ dealt }) => (dealt.on['card.replace'][0].target = 'replaced-twice')],
  [2, craps, EDITS.onlySeven],
  [3, cards, always()],
  [4, cards, after('evaluated', 2000)],
  [5, cards, walking('in-round')],
  [6, craps, all(losses, EDITS.pays(2, 'first-roll', 'later-roll'))],
])('a right answer solves exercise %i, and no other', (number, editing, change) => {
  const solved = Object.entries(marks(editing, change)).filter(([, mark]) => mark === null)
  expect(solved).toEqual([[String(number), null]])
})

test.each([
  [
    1,
    cards,
    all(EDITS.oneReplacement, ({ dealt }) => delete dealt.on['card.replace'][0].actions),
    'Replace Card 1. ',
  ],
  [
    2,
    craps,
    all(EDITS.onlySeven, EDITS.pays(1.5, 'later-roll')),
    '$505, and the answer in “won” with $510',
  ],
  [3, cards, always({ actions: ['settle'] }), 'reports nothing, and the answer round.settled'],
  [3, cards, always({ target: '#cards.between-rounds.game-over' }), 'off in your game'],
  [
    3,
    cards,
    (states) =>
      (states['replaced-once'].on['card.replace'] = [
        { ...SETTLE, guard: 'isCardUnreplaced', actions: ['replaceCard', ...SETTLE.actions] },
      ]),
    'with an always',
  ],
  [4, cards, after('evaluated', 2), 'moves on after 0.002 s, and the answer moves on after 2 s'],
  [4, cards, after('evaluated', 20_000), 'moves on after 20 s'],
  [4, cards, after('evaluated', 2000, { guard: undefined }), '“deal” cannot run'],
  [4, cards, after('open', 2000), 'after: Type 10. Your game then moves on after 2 s'],
  [5, cards, walking('dealt', 'replaced-once', 'replaced-twice'), 'Move it to a parent'],
  [5, cards, walking('dealt'), 'New Game is then off'],
  [6, craps, all(losses, EDITS.pays(2, 'first-roll')), 'Roll (4 comes), Roll (4 comes)'],
])(
  'a wrong answer to exercise %i is told where it goes wrong (%#)',
  (number, editing, change, words) => {
    expect(marks(editing, change)[number]).toContain(words)
  },
)
