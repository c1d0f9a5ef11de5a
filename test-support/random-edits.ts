// Random edits of every kind, each with a name to show when a test fails on it.
import fc from 'fast-check'
import { all, EDITS, LOSING, paying, setting, SETTLE, when, withField } from './edits'

/** How many edits a property test tries. `EDITS=200` tries more. */
export const EDIT_COUNT = Number(process.env.EDITS ?? 8)

const pick = (...values) => fc.constantFrom(...values)
const both = (type, ...guards) => ({
  type,
  params: type === 'not' ? { guard: guards[0] } : { guards },
})

/** Up to three edits, of different kinds. Each kind is a function and the arbitraries of its arguments. */
function editsOf(kinds) {
  const one = Object.entries(kinds).map(([name, [make, ...parts]]) =>
    fc.tuple(...parts).map((given) => ({ name, given, change: make(...given) })),
  )
  return fc
    .uniqueArray(fc.oneof(...one), { minLength: 1, maxLength: 3, selector: ({ name }) => name })
    .map((edits) =>
      Object.assign(all(...edits.map(({ change }) => change)), {
        [fc.toStringMethod]: () =>
          edits.map(({ name, given }) => `${name} ${JSON.stringify(given)}`).join('; '),
      }),
    )
}

const totals = fc.subarray([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], { minLength: 1, maxLength: 3 })
const plainGuard = fc.oneof(
  totals.map((list) => ({ type: 'isTotal', params: { totals: list } })),
  pick('isSeven', 'isEleven', 'isPointMade'),
  pick(
    'context.dice[0] === context.dice[1]',
    'context.dice[0] > context.dice[1] + 2',
    'context.rolls.length === 3',
    'context.rolls.length > 4 && context.dice[1] === 6',
    '(context.point ?? 0) * 2 === context.dice[0] + context.dice[1]',
  ).map(when),
)
const guard = fc.oneof(
  plainGuard,
  fc.tuple(pick('and', 'or'), plainGuard, plainGuard).map(([type, a, b]) => both(type, a, b)),
  fc.tuple(plainGuard, plainGuard).map(([a, b]) => both('and', a, both('not', b))),
)
const ending = fc.oneof(
  pick(0.5, 1, 2, 4).map(paying),
  pick(LOSING, { target: '#craps.ended.won', actions: ['payWin'] }),
)

/** Random changes to the craps chart, none of which keeps a game from ending. */
export const CRAPS_EDITS = editsOf({
  branch: [
    (state, place, guard, end) => (states) =>
      states[state].always.splice(place, 0, { guard, ...end }),
    pick('first-roll', 'later-roll'),
    pick(0, 1, 2),
    guard,
    ending,
  ],
  newPoint: [
    (guard) => (states) =>
      states['later-roll'].always.splice(-1, 0, { guard, target: 'point', actions: ['setPoint'] }),
    plainGuard,
  ],
  rollAgain: [
    (totals) => (states) =>
      states['first-roll'].always.splice(-1, 0, {
        guard: { type: 'isTotal', params: { totals } },
        target: 'before-roll.come-out',
      }),
    totals,
  ],
  lostAfter: [EDITS.lostAfter, pick(2, 3, 5)],
  lives: [EDITS.lives, pick(1, 2)],
  misses: [
    (most, pays) => (states) => {
      withField('misses', 0, 'first-roll')(states)
      states.point.exit = [setting({ misses: 'context.misses + 1' })]
      states['later-roll'].always.unshift({
        guard: both('and', 'isPointMade', when(`context.misses > ${most}`)),
        ...paying(pays),
      })
    },
    pick(1, 2),
    pick(1, 3),
  ],
  cashOut: [
    EDITS.cashOut,
    pick(0.5, 0.7),
    pick(undefined, 'isBetValid', when('context.rolls.length > 2')),
  ],
  timer: [
    (end) =>
      ({ point }) =>
        (point.after = { 3000: [end] }),
    pick(LOSING, paying(0.6), { target: 'later-roll', actions: ['roll'] }),
  ],
  noForfeit: [
    () =>
      ({ point }) =>
        delete point.on['game.new'],
  ],
  noReports: [
    () => (states) => {
      for (const branch of states['later-roll'].always)
        branch.actions = branch.actions?.filter((one) => one !== 'reportRound')
    },
  ],
})

const inRound = pick('dealt', 'replaced-once', 'replaced-twice')
const settling = (tie) => ({ ...SETTLE, actions: [{ type: 'settle', params: { tie } }] })
const tie = pick('dealer', 'player', 'push')
const ifThere =
  (change) =>
  (name, ...given) =>
  (states) =>
    states[name] && change(states[name], ...given)

/** Random changes to the card chart. */
export const CARD_EDITS = editsOf({
  counter: [EDITS.counter, pick(1, 2, 3)],
  ties: [(who) => (states) => states['in-round'].on && EDITS.ties(who)(states), tie],
  ownResult: [
    ifThere((state, who) => (state.on = { ...state.on, 'round.result': [settling(who)] })),
    inRound,
    tie,
  ],
  noResult: [
    ifThere((state) => (state.on = { ...state.on, 'round.result': [{ actions: [] }] })),
    pick('dealt', 'replaced-once'),
  ],
  timer: [ifThere((state, who) => (state.after = { 2000: [settling(who)] })), inRound, tie],
  always: [ifThere((state) => (state.always = [SETTLE])), pick('replaced-once', 'replaced-twice')],
  fallback: [
    ifThere(
      (state, target) =>
        (state.on = {
          ...state.on,
          'card.replace': [...(state.on?.['card.replace'] ?? []), { target }],
        }),
    ),
    pick('replaced-once', 'replaced-twice'),
    inRound,
  ],
  condition: [
    ifThere((state, body) => {
      const [branch] = state.on?.['card.replace'] ?? []
      if (branch?.guard) branch.guard = both('and', branch.guard, when(body))
    }),
    pick('dealt', 'replaced-once'),
    pick(
      'event.position !== 1',
      'event.position > (context.deal.moves[0]?.position ?? 0)',
      'context.deal.moves.length < 1',
    ),
  ],
})
