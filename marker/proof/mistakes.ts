import type { MarkedGame } from '../scheme'

/** A fault to plant in examples/plain/index.html, or some other way to be right. */
export interface Mistake {
  name: string
  /** The rows that it really breaks, and so the only ones that it may lose. */
  loses: string[]
  /** Each text to find, once, and what to put in its place. */
  edits: [find: string, put: string][]
  games: readonly MarkedGame[]
  /** Words from the reason why this solution must not be marked at all. */
  isUnmarkedFor?: string
  /** `--quick` runs it too. */
  isQuick?: true
}

/** The two games share no code that a mistake touches, so only its own is marked. */
export const mistake = (loses: string, name: string, ...edits: Mistake['edits']): Mistake => ({
  name,
  loses: loses.split(' '),
  games: [loses.startsWith('C') ? 'craps' : 'cards'],
  edits,
})

const SWAP = 'round.mine[place] = round.deck.shift()'
const IS_USED = 'round.used.includes(place)'
const COURTS = 'if (mine.courts !== house.courts) return mine.courts > house.courts'
const DIGITS = 'return mine.digit > house.digit'

/**
 * The planted mistakes: at least one for each row that looks at a page. A part of a row is named as
 * `F5:1`, for its first.
 */
export const MISTAKES: readonly Mistake[] = [
  mistake('G1', 'the dealer has two backs', [
    'round.house : backs',
    'round.house : backs.slice(1)',
  ]),
  mistake('G2', 'a fourth Replace button', [
    '<h2>Yours</h2>',
    '<button disabled>Replace Card 4</button>',
  ]),
  mistake('G3', 'the label says Wager', ['Bet: $ <input id="bet"', 'Wager <input id="bet"']),
  mistake('G4', 'the field hides the bet', ['id="bet" type="number"', 'id="bet" type="password"']),
  mistake('G5', 'Start is there twice', ['<h2>Yours</h2>', '<button disabled>Start</button>']),
  mistake('G6', 'the money is above the bet', [
    '.red {',
    '#purse { position: absolute; top: 0; right: 0; } .red {',
  ]),
  mistake('G7', 'the menu has a second item', [
    '<button id="exit"',
    '<button role="menuitem">Help</button><button id="exit"',
  ]),
  mistake('F1', 'the third card stays face down', [
    '(round?.mine ?? backs)',
    '(round?.mine ?? backs).map((card, place) => (place < 2 || round?.isOver || round?.used.includes(2) ? card : null))',
  ]),
  mistake('F2', 'Result is on before the first Start', [
    "byId('result').disabled = !isOpen",
    "byId('result').disabled = round?.isOver",
  ]),
  mistake('F3a', 'Replace Card 1 takes the bottom card', [
    SWAP,
    'round.mine[place] = place === 0 ? round.deck.pop() : round.deck.shift()',
  ]),
  mistake('F3b', 'Replace Card 2 can be used twice', [IS_USED, `(place !== 1 && ${IS_USED})`]),
  mistake('F3c', 'Replace Card 3 does nothing', [SWAP, `if (place === 2) return; ${SWAP}`]),
  mistake('F3a F3b F3c', 'three replacements are allowed', ['round.used.length === 2', 'false']),
  mistake('F4', 'Start stays on during a round', ['isOpen || money <= 0', 'money <= 0']),
  {
    ...mistake(
      'F5:1 F5:2 F5:3',
      'the opening hand is judged',
      ['score(round.mine)', 'score(round.opening)'],
      ["news = 'Swap up", "round.opening = [...round.mine]; news = 'Swap up"],
    ),
    isQuick: true,
  },
  mistake('F5:1', 'remainders are compared first', [
    COURTS,
    `if (mine.digit !== house.digit) ${DIGITS}; ${COURTS}`,
  ]),
  mistake('F5:1', 'a 10 is special', ["'A23456789T'.indexOf", "'A23456789'.indexOf"]),
  mistake('F5:2', 'no remainder is taken', [' % 10', '']),
  mistake('F5:3', 'a tie is paid', [DIGITS, 'return mine.digit >= house.digit']),
  mistake('F6', 'the dealer’s cards show at once', [
    'round?.isOver ? round.house',
    'round ? round.house',
  ]),
  mistake('F7', 'one message for both outcomes', [
    "hasWon ? 'Nicely done.' : 'The house has it.'",
    "'That is the round.'",
  ]),
  mistake('F8', 'a win pays double', ['hasWon ? round.bet :', 'hasWon ? 2 * round.bet :']),
  {
    ...mistake('F9a', 'every player gets the same deck', [
      'const below = (limit) => Math.floor(Math.random() * limit)',
      'let seed = 1; const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit',
    ]),
    isQuick: true,
  },
  mistake('F9a', 'cards are drawn with repeats', [
    'top.push(...rest.splice(below(rest.length), 1))',
    'top.push(PACK[below(52)]), rest.pop()',
  ]),
  mistake('F9b', 'a new game has $200', ['let money = 100', 'let money = 200']),
  mistake('F10', 'Start stays on at $0', ['isOpen || money <= 0', 'isOpen']),
  mistake('F11', 'Exit only closes the menu', [
    "(document.body.textContent = 'The Back Room is shut.')",
    "(byId('menu').hidden = true)",
  ]),
  mistake('C1 C2 C3 C4 C5 C6', 'craps does nothing, with no error', [
    "if (route === '#/craps') playCraps()",
    "if (route === '#/craps');",
  ]),
  mistake('C1', 'no dice before the first roll', ['let faces = [1, 1]', 'let faces = []']),
  mistake('C2', 'both dice show the first face', [
    'faces.map((face) =>',
    '[faces[0], faces[0]].map((face) =>',
  ]),
  mistake('C2', 'its own dice never show a six', [
    '[below(6) + 1, below(6) + 1]',
    '[below(5) + 1, below(5) + 1]',
  ]),
  mistake('C3', 'the Point label follows every roll', [
    '`Shooting for ${game.point}`',
    '`Shooting for ${faces[0] + faces[1]}`',
  ]),
  mistake('C4', 'an 11 does not lose', [
    'else if (isNatural) finish(false)',
    'else if (total === 7) finish(false)',
  ]),
  mistake('C4', 'a first 2, 3 or 12 loses', [
    'else game.point = total',
    'else if ([2, 3, 12].includes(total)) finish(false); else game.point = total',
  ]),
  mistake('C5', 'Roll after the end says nothing', [
    "draw('That one is over. Try another.')",
    'draw()',
  ]),
  mistake('C6', 'New Game keeps the Point', [
    "byId('again').onclick = () => {",
    "byId('again').onclick = () => { if (game.point) { game.end = ''; return draw() }",
  ]),
  mistake('C7', 'the dice have a background of their own', [
    '.red {',
    '#dice { background: white; } .red {',
  ]),
  mistake('C8', 'a long game pays only double', ['? 2 : 5', '? 2 : 2']),
]

/** A page with a mistake in it. It throws if the page has changed so that an edit no longer fits. */
export function plant(page: string, { name, edits }: Mistake): string {
  return edits.reduce((text, [find, put]) => {
    if (text.split(find).length !== 2) throw new Error(`“${name}” needs ${find} exactly once.`)
    return text.replace(find, () => put)
  }, page)
}
