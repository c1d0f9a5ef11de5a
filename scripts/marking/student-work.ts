import { mistake, type Mistake } from './mistakes'
import { BOTH_GAMES, type MarkedGame } from './scheme'

type Edit = Mistake['edits'][number]

const correct = (games: readonly MarkedGame[], name: string, ...edits: Edit[]): Mistake => ({
  name,
  loses: [],
  games,
  edits,
})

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
