import { mistake, type Mistake } from './mistakes'
import { BOTH_GAMES, type MarkedGame } from '../scheme'

type Edit = Mistake['edits'][number]

const correct = (games: readonly MarkedGame[], name: string, ...edits: Edit[]): Mistake => ({
  name,
  loses: [],
  games,
  edits,
})

const unmarkable = (
  game: MarkedGame,
  isUnmarkedFor: string,
  name: string,
  ...edits: Edit[]
): Mistake => ({
  ...correct([game], name, ...edits),
  isUnmarkedFor,
})

const TURNING: Edit[] = [
  [
    '.red {',
    `.card { display: grid; transform-style: preserve-3d; transition: transform 0.2s }
    .card > * { grid-area: 1 / 1; backface-visibility: hidden }
    .card.down, .card .back { transform: rotateY(180deg) } .red {`,
  ],
  [
    'function draw() {',
    `const turning = (isUp) => (card) => {
      const both = Object.assign(document.createElement('span'), { className: isUp ? 'card' : 'card down' })
      both.append(cardPicture(null), cardPicture(card ?? 'AS'))
      return both
    }
    function draw() {`,
  ],
  ['(round?.mine ?? backs).map(cardPicture)', '(round?.mine ?? backs).map(turning(round))'],
  [
    '(round?.isOver ? round.house : backs).map(cardPicture)',
    '(round?.house ?? backs).map(turning(round?.isOver))',
  ],
]
const NO_ROLE: Edit = ["image.setAttribute('role', 'img')", '']

const AT_RESULT = "byId('bet').value = ''\n          draw()"
const afterResult = (code: string): Edit => [AT_RESULT, `byId('bet').value = ''; ${code}`]

const DIALOG: Edit = [
  '<h2>Yours</h2>',
  '<dialog id="box"><p id="told"></p><form method="dialog"><button>OK</button></form></dialog>',
]
const IN_DIALOG = "byId('told').textContent = news; news = ''; draw(); byId('box').showModal()"
const NO_CARDS: Edit = ["link.get('cards')?.split(';') ?? []", '[]']
const NO_DICE: Edit = ["link.get('dice')?.split(',') ?? []", '[]']
/** The last of the money meets a hand that wins only if the remainder is taken, as a shuffle sometimes has it. */
const LAST_HAND: Edit = [
  'const deck = shuffled()',
  "const deck = bet === money ? ['AS', '2S', '4S', '9H', '8H', '6H'] : shuffled()",
]
const FIXED_BET: Edit[] = [
  ['<label>Bet: $ <input id="wager" type="number" min="1" value="5" /></label>', ''],
  ["Number(byId('wager').value)", '10'],
]

/** examples/plain/index.html as students vary it: first what costs nothing, then what fixed hands miss. */
export const STUDENT_WORK: readonly Mistake[] = [
  correct(['cards'], 'its messages are in alert', [
    "byId('news').textContent = news",
    'if (news) alert(news)',
  ]),
  correct(['cards'], 'its result is in a dialog', DIALOG, afterResult(IN_DIALOG)),
  correct(
    ['cards'],
    'the cards go face down after an alert',
    afterResult("draw(); alert(news); round = null; news = ''; draw()"),
  ),
  correct(
    ['cards'],
    'the cards go face down after a dialog',
    DIALOG,
    afterResult(`${IN_DIALOG}; byId('box').onclose = () => { round = null; draw() }`),
  ),
  correct(
    ['cards'],
    '“no more money” stands for the amount',
    ["if (money <= 0) news = 'Your purse is empty. Good night.'", ''],
    ['= `Purse: ${money}', "= money <= 0 ? 'No more money!' : `Purse: ${money}"],
  ),
  correct(
    ['cards'],
    'its result comes after a pause',
    afterResult(
      "byId('result').disabled = true; byId('news').textContent = 'Counting…'; setTimeout(draw, 250)",
    ),
  ),
  correct(BOTH_GAMES, 'it ignores the address', NO_CARDS, NO_DICE),
  correct(
    BOTH_GAMES,
    'it has only craps, with no bonus',
    ["route === '#/craps' ? 'cards' : 'craps'", "'cards'"],
    ["if (route === '#/craps') playCraps()", 'if (true) playCraps()'],
    [' data-testid="money"></p>\n      <p id="note"', ' hidden></p><p id="note"'],
    ...FIXED_BET,
  ),
  correct(['craps'], 'its bonus has a fixed $10 bet', ...FIXED_BET),
  correct(['cards'], 'each card has two sides, and turns', ...TURNING),
  correct(['craps'], 'a file that it does not need is missing', [
    '<h1>Dice</h1>',
    '<script src="stats.js"></script>',
  ]),
  unmarkable('cards', '/game.js did not load', 'its script is missing', [
    '<script>',
    '<script src="game.js">',
  ]),
  unmarkable('craps', 'helper is not defined', 'its script fails at the start', [
    'const byId =',
    'helper(); const byId =',
  ]),
  unmarkable('cards', 'K♠', 'its cards are only text', NO_ROLE),
  unmarkable('craps', 'Die showing 4', 'its dice are only text', NO_ROLE),
  unmarkable('cards', '“Card back”', 'its backs have another name', [
    "picture('Face-down card'",
    "picture('Card back'",
  ]),
  mistake('F9a', 'its deck has no kings', ["[...'A23456789TJQK']", "[...'A23456789TJQ']"]),
  mistake('F8', 'it reads the bet at Result', [
    'money += hasWon ? round.bet : -round.bet',
    "money += (hasWon ? 1 : -1) * Number(byId('bet').value)",
  ]),
  mistake('C8', 'its count of rolls outlasts New Game', [
    "          game = { point: null, rolls: 0, end: '' }",
    "          game = { point: null, rolls: game.rolls, bet: game.bet, end: '' }",
  ]),
  mistake('F5:1', 'two kings count as one special card', [
    'courts: 3 - plain.length',
    "courts: new Set(hand.map(([rank]) => rank).filter((rank) => 'JQK'.includes(rank))).size",
  ]),
  mistake('F1', 'the deck runs out', [
    'const deck = shuffled()',
    'const deck = stacks.length || !round ? shuffled() : round.deck',
  ]),
  mistake('F7', 'it says “You win” on a loss', [
    "hasWon ? 'Nicely done.' : 'The house has it.'",
    "hasWon ? 'You lose.' : 'You win!'",
  ]),
  mistake('F5:2', 'no address, and no remainder is taken', NO_CARDS, [' % 10', ''], LAST_HAND),
  mistake('C4', 'no address, and a first 2, 3 or 12 loses', NO_DICE, [
    'else game.point = total',
    'else if ([2, 3, 12].includes(total)) finish(false); else game.point = total',
  ]),
  mistake('C4', 'no address, and a later 11 does not lose', NO_DICE, [
    'else if (isNatural) finish(false)',
    'else if (total === 7) finish(false)',
  ]),
]
