// Each lesson's own answer and starting chart, and then other answers that a learner might give.
import { describe, expect, test } from 'vitest'
import { judge } from '../editor/judge'
import { editingOf } from '../editor/ui/editable-games'
import { lessons } from './ui/course.build'

const lessonOf = (key) => lessons.find((lesson) => lesson.key === key)
const verdictOn = ({ game, goal }, text) => judge(editingOf(game), text, goal)

/** The lesson's answer, with each pair's first text replaced by its second. */
const changed =
  (...pairs) =>
  ({ answer }) =>
    pairs.reduce((text, [from, to]) => {
      const next = text.replace(from, to)
      if (next === text) throw new Error(`The answer has no ${from}`)
      return next
    }, answer.text)
const answerTo = (key) => () => lessonOf(key).answer.text
const fromStart =
  (...pairs) =>
  ({ start }) =>
    changed(...pairs)({ answer: { text: start } })

const DEAL = "{ guard: 'isBetValid', target: '#cards.in-round', actions: 'deal' }"
const TIMER = /after: \{\s*2000: \{.*?\},\s*\},/s
const SETTLE = "{ target: '#cards.settling', actions: 'settle' }"

/** By lesson: answers that are right, and wrong ones with how Check's run and words must end. */
const OTHERS = {
  transitions: [
    [changed(["{ target: 'dealt' }", "'dealt'"], [/dealt/g, 'playing']), answerTo('parents')],
    [
      [
        changed(["target: 'dealt'", "target: 'betting'"]),
        'Start. Start is on, but it should be off.',
      ],
    ],
  ],
  actions: [
    [changed(["{ actions: 'editBet' }", "{ target: 'betting', actions: ['editBet'] }"])],
    [
      [
        changed(["{ actions: 'editBet' }", "'betting'"]),
        'Type 10. The typed bet is empty, but it should be “10”.',
      ],
      [
        fromStart(['initial:', "on: { 'bet.edit': { actions: 'editBet' } }, initial:"]),
        'Start. The bet field is on, but it should be off.',
      ],
    ],
  ],
  guards: [
    [
      changed([
        /\[\n.*?\],/s,
        "[{ guard: not('isBetValid'), actions: 'refuseBet' }, { target: 'dealt', actions: 'deal' }],",
      ]),
    ],
    [
      [changed(["{ actions: 'refuseBet' },", '']), 'Start is off, but it should be on.'],
      [
        changed(["guard: 'isBetValid', ", '']),
        '“deal” cannot run, because the bet is not valid. It happens after: Start.',
      ],
    ],
  ],
  counting: [
    [changed([/replaced-once/g, 'one'], [/replaced-twice/g, 'two'])],
    [
      [
        changed(["target: 'replaced-twice'", "target: 'replaced-once'"]),
        'Replace Card 2. Replace Card 3 is on, but it should be off.',
      ],
    ],
  ],
  parents: [
    [
      fromStart(
        [
          /on: \{\n\s*'card.replace'/g,
          "on: { 'round.result': { target: 'betting', actions: 'settle' }, 'card.replace'",
        ],
        [
          "'replaced-twice': {}",
          "'replaced-twice': { on: { 'round.result': { target: 'betting', actions: 'settle' } } }",
        ],
      ),
    ],
    [[changed([", actions: 'settle'", '']), 'Result. The round is in play, but it should be won.']],
  ],
  always: [
    [
      changed(
        [/settling: \{.*?\n {4}\},/s, ''],
        ["target: 'settling'", "target: 'betting'"],
        ['betting: {', "betting: { always: { guard: 'isOutOfMoney', target: 'broke' },"],
      ),
    ],
    [
      [
        fromStart(
          [
            "{ target: 'betting', actions: 'settle' }",
            "[{ guard: 'isOutOfMoney', target: 'broke', actions: 'settle' }, { target: 'betting', actions: 'settle' }]",
          ],
          ['betting: {', 'broke: {}, betting: {'],
        ),
        'Type 100, Start (a losing hand), Result. The bet field is on, but it should be off.',
      ],
    ],
  ],
  targets: [
    [changed(["'.betting'", "'#cards.between-rounds.betting'"])],
    [
      [
        changed(["target: '.betting', ", '']),
        'Result, New Game. The “Game over” summary is shown, but it should be hidden.',
      ],
    ],
  ],
  dice: [
    [
      changed([/\{ guard: 'isSeven'.*\n.*'isEleven'/, "{ guard: or(['isSeven', 'isEleven'])"]),
      answerTo('tags'),
    ],
    [
      [
        changed([/.*'isEleven'.*/, '']),
        'Roll (11 comes). The game is undecided, but it should be won.',
      ],
    ],
  ],
  order: [
    [changed([/(.*'isPointMade'.*\n)(.*\n.*\n)/, '$2$1'])],
    [
      [
        changed([/(.*'isPointMade'.*\n.*\n.*\n)(.*\n)/, '$2$1']),
        'Roll (4 comes), Roll (4 comes). The game is undecided, but it should be won.',
      ],
    ],
  ],
  tags: [
    [
      changed(
        ["tags: ['ended'],", ''],
        ['won: {}', "won: { tags: 'ended' }"],
        ['lost: {', "lost: { tags: 'ended',"],
        ["['game-over']", "['game-over', 'ended']"],
      ),
    ],
    [
      [
        changed(["tags: ['ended'],", '']),
        'Roll (7 comes). The gold button is Roll, but it should be New Game.',
      ],
    ],
  ],
  parameters: [
    [changed(["{ type: 'isTotal', params: { totals: [7, 11] } }", "or(['isSeven', 'isEleven'])"])],
    [
      [
        changed(['[2, 3, 12]', '[2, 3]']),
        'Roll (12 comes). The game is undecided, but it should be lost.',
      ],
    ],
  ],
  timers: [
    [
      changed([
        TIMER,
        `initial: 'first', states: { first: { after: { 1000: 'second' } }, second: { after: { 1000: ${DEAL} } } },`,
      ]),
      changed([TIMER, `after: { 2000: [${DEAL}, { target: 'betting', reenter: true }] },`]),
      changed([TIMER, `after: { 2000: [${DEAL}, {}] },`]),
    ],
    [
      [
        changed(['reenter: true,', '']),
        'Wait 2 s, Type 10, Wait 2 s (a winning hand). The round is yet to be dealt, but it should be in play.',
      ],
      [
        changed(['2000', '2']),
        'Type 10, Wait 0.002 s (a winning hand). The round is in play, but it should be yet to be dealt.',
      ],
      [
        changed(['2000', '20000']),
        'Type 10, Wait 2 s (a winning hand). The round is yet to be dealt, but it should be in play.',
      ],
    ],
  ],
  entry: [
    [
      changed(["entry: 'settle',", ''], ["initial: 'dealt',", "initial: 'dealt', exit: 'settle',"]),
      fromStart([
        "'replaced-twice': {}",
        "'replaced-twice': { entry: ['settle', 'reportRound'], always: '#cards.settling' }",
      ]),
      fromStart(["'replaced-twice': {}", `'replaced-twice': { after: { 0: ${SETTLE} } }`]),
    ],
    [
      [
        fromStart(["'replaced-twice': {}", "'replaced-twice': { always: '#cards.settling' }"]),
        'Replace Card 2. The round is in play, but it should be won.',
      ],
    ],
  ],
  'own-guards': [
    [changed(['context.dice[0] === context.dice[1]', 'context.dice[0] * 2 === context.point'])],
    [[changed(["'isPointMade',\n", '']), 'The game is won, but it should be undecided.']],
  ],
  context: [
    [
      changed(
        [/lives: 2/g, 'used: 0'],
        ['context.lives > 0', 'context.used < 2'],
        ['lives: ({ context }) => context.lives - 1', 'used: ({ context }) => context.used + 1'],
      ),
    ],
    [
      [
        changed([', assign({ lives: 2 })', '']),
        'Roll (7 comes). The game is lost, but it should be undecided.',
      ],
    ],
  ],
  parallel: [
    [changed(["stateIn('#quick')", "not(stateIn('#cards.in-round.clock.slow'))"])],
    [
      [
        fromStart([
          "'replaced-twice': {}",
          "'replaced-twice': { on: { 'card.replace': { guard: 'isCardUnreplaced', actions: 'replaceCard' } }, after: { 5000: 'late' } }, late: {}",
        ]),
        'Replace Card 3 is on, but it should be off.',
      ],
    ],
  ],
  history: [
    [changed(["type: 'history'", "type: 'history', history: 'deep'"])],
    [
      [
        changed(["'in-round.resume'", "'in-round'"]),
        'New Game, Wait 3 s. Replace Card 3 is on, but it should be off.',
      ],
    ],
  ],
  final: [
    [changed([/\{ target: '\.?finished' \}/g, SETTLE])],
    [
      [
        fromStart(["initial: 'dealt',", `initial: 'dealt', after: { 5000: ${SETTLE} },`]),
        'Wait 2.5 s, Replace Card 1, Wait 2.5 s. The round is won, but it should be in play.',
      ],
    ],
  ],
  'tame-the-cards': [
    [
      fromStart(
        [
          /guard: 'isCardUnreplaced'/g,
          "guard: and(['isCardUnreplaced', ({ event }) => event.position === 1])",
        ],
        ["actions: 'settle'", "actions: { type: 'settle', params: { tie: 'player' } }"],
      ),
    ],
    [
      [
        changed([/dealt: \{\n.*?\n {8}\},/s, 'dealt: {},']),
        'The chance of winning is 48.11%, but it should be from 55.00% to 60.00%.',
      ],
    ],
  ],
  'a-fair-game': [
    [changed(['2.6', '2.58'])],
    [
      [
        changed(['2.6', '2.65']),
        'The return on $1 is $1.0076, but it should be from $0.9900 to $1.0000.',
      ],
    ],
  ],
}

describe.each(lessons.map((lesson) => [lesson.number, lesson.key, lesson]))(
  'lesson %i, %s',
  { timeout: 60_000 },
  (_, key, lesson) => {
    const [right, wrong] = OTHERS[key]

    test.each([({ answer }) => answer.text, ...right])('right answer %# is solved', (write) => {
      expect(verdictOn(lesson, write(lesson))).toEqual({ result: 'Solved', words: '' })
    })

    test('its starting chart can be played, and is not yet right', () => {
      const { result, words } = verdictOn(lesson, lesson.start)
      expect([result, words]).toEqual(['Not yet', expect.stringContaining('but it should be')])
    })

    test.each(wrong)('wrong answer %# is shown where it goes wrong', (write, ending) => {
      const { result, run, words } = verdictOn(lesson, write(lesson))
      const said = `${run?.presses.map(({ label }) => label).join(', ')}. ${words}`
      expect([result, said]).toEqual(['Not yet', expect.stringContaining(ending)])
    })
  },
)

test('Check says that it cannot tell, where a rule reads what cannot all be tried', () => {
  const lesson = lessonOf('always')
  const text = changed([
    "'isOutOfMoney'",
    '({ context }) => context.money < 5000_00 && context.money < 100',
  ])(lesson)
  expect(verdictOn(lesson, text)).toMatchObject({
    result: 'Cannot tell',
    words: expect.stringContaining('an amount of money'),
  })
})
