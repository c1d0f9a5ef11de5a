// The marking scheme, a scenario for each row. It plays any solution through the hooks in docs/marking.md.
import { BONUS_ROW, SOURCE_ROW } from '../../scripts/marking/scheme'
import * as cardFaults from '../marking/card-faults'
import { REPLACE } from '../marking/card-round'
import { namesIn, verdictOn } from '../marking/card-rules'
import { chooseFromMenu, expectDealerHidden, expectHand, faceUp } from '../marking/card-table'
import { GAME_BUTTONS, replaceAndExpect, result, start } from '../marking/card-table'
import { tryReplace, visitCards } from '../marking/card-table'
import * as crapsFaults from '../marking/craps-faults'
import { BET } from '../marking/craps-game'
import { begin, expectDice, play, roll, visitCraps } from '../marking/craps-table'
import { demand, demandNoFault, quote, recordFindings, solution, trail } from '../marking/findings'
import { crapsBackgrounds, misplacedLabels, showsText } from '../marking/layout'
import { click, expectDisabled, expectEnabled, expectHooks, expectLabel } from '../marking/page'
import { expectMoney, money, press, typeBet } from '../marking/page'
import { PATIENCE_MS, view } from '../marking/patience'
import { expectOfRandomGames, tryListedDice } from '../marking/random-games'
import { expectOfShuffledRounds, shuffledRounds, tryStacking } from '../marking/shuffled-rounds'
import { named, nameOf } from '../marking/view'
import { numbersIn, sayList, sayText, tidy, withoutNumbers } from '../marking/words'
import { diceFor } from '../support/page'

/** A win and a loss that no mistake about the close hands would misjudge, each with two cards to draw. */
const WIN = 'KS,QH,9D,AC,2S,3H,7C,6D'
const LOSS = 'AH,2D,3C,KC,QS,9H,5S,4D'

const namesOf = (elements) => [...elements].map(nameOf)
const areJust = (wanted, names) =>
  names.length === wanted.length &&
  wanted.every((one) => names.some((name) => named(one).test(name)))

function cardScenarios({ isStatehouse }) {
  it('The page offers the hooks', () => {
    if (!isStatehouse) solution.skips.push(SOURCE_ROW)
    visitCards()
    expectHooks('cards')
    tryStacking(WIN, LOSS)
  })

  it('G1 Six card images', () => {
    visitCards(WIN)
    cy.then(() => {
      // A table may be bare until the deal.
      const isBare = view().hand('player').length + view().hand('dealer').length === 0
      const expectSix = (when) =>
        ['player', 'dealer'].forEach((owner) =>
          expectHand(owner, `${when}, three card images`, (hand) => hand.length === 3),
        )
      if (!isBare) expectSix('Before Start')
      if (!isBare && view().stateOf('Start') === 'missing') return
      start()
      expectSix('After Start')
    })
  })

  it('G2 Three Replace buttons', () => {
    visitCards()
    cy.findAllByRole('button', { name: /^\W*replace\b/i }).should((found) => {
      const names = namesOf(found)
      demand(`Just the buttons ${sayList(REPLACE)}`, areJust(REPLACE, names), sayList(names))
    })
  })

  it('G3 The label “Bet: $”', () => {
    visitCards()
    cy.get('body *').should((all) => {
      const field = view().field()
      demand(
        'The text “Bet: $” on the page',
        [...all].some((element) => showsText(element, 'Bet: $')),
        field ? `No such text. The field is named “${nameOf(field)}”` : 'No such text',
      )
    })
  })

  it('G4 A bet field that takes typing', () => {
    visitCards()
    typeBet(25)
    cy.get('body').should(() => {
      const field = view().field()
      demand(
        'A text field that shows 25 once 25 is typed',
        field?.value === '25' && field.type !== 'password',
        field ? `A ${field.type} field that holds “${field.value}”` : 'No such field',
      )
    })
  })

  it('G5 Start and Result', () => {
    visitCards()
    for (const name of ['Start', 'Result'])
      cy.findAllByRole('button', { name: named(name) }).should(({ length }) =>
        demand(`One button named ${name}`, length === 1, `${length} of them`),
      )
  })

  it('G6 Message and money labels, below the bet field, Start and Result', () => {
    const expectPlaces = () =>
      cy.findAllByTestId('money').should(() => {
        const faults = misplacedLabels()
        demand('The message and the money below the controls', !faults.length, faults.join('. '))
      })
    visitCards(WIN)
    expectPlaces()
    cy.then(() => {
      if (view().label('message')) return
      start()
      result()
      expectPlaces()
    })
  })

  it('G7 A menu bar with the one menu Control and its one item Exit', () => {
    const beJust = (name, where) => (found) =>
      demand(`Just ${name} ${where}`, areJust([name], namesOf(found)), sayList(namesOf(found)))
    visitCards()
    click(
      'Control',
      cy
        .findAllByRole('menuitem')
        .filter('[role=menubar] *')
        .not('[role=menu] *')
        .should(beJust('Control', 'on the menu bar')),
    )
    cy.findAllByRole('menuitem').filter('[role=menu] *').should(beJust('Exit', 'in the menu'))
  })

  it('F1 Start draws three cards from the top of the deck and shows them', () => {
    visitCards(WIN, LOSS)
    start()
    expectHand('player', ...faceUp('After Start', namesIn(WIN).slice(0, 3)))
    result()
    start()
    expectHand('player', ...faceUp('After the second Start', namesIn(LOSS).slice(0, 3)))
    expectOfShuffledRounds('The deck never runs out', cardFaults.dealingFault)
  })

  it('F2 Result and the Replace buttons are disabled before Start', () => {
    visitCards(WIN, LOSS)
    for (const [bet, which] of [
      [2, 'the first'],
      [3, 'the second'],
    ]) {
      expectDisabled(`before ${which} Start`, 'Result', ...REPLACE)
      typeBet(bet)
      expectDisabled(`with a bet typed, before ${which} Start`, 'Result', ...REPLACE)
      start(bet)
      result()
    }
  })

  // The other two buttons are pressed too, but a fault in one of them costs only its own row.
  for (const [place, name] of REPLACE.entries())
    it(`F3${'abc'[place]} ${name} takes the top card; it is disabled once used, and all are after two`, () => {
      const [next, last] = [(place + 1) % 3, (place + 2) % 3]
      visitCards(WIN, LOSS, WIN)
      start()
      replaceAndExpect(place, [namesIn(WIN)[6]])
      expectDisabled('once it has been used', name)
      result()

      start()
      tryReplace(last).then((card) => {
        const [first, second] = namesIn(LOSS).slice(6)
        replaceAndExpect(place, card === first ? [second] : [first, second])
        expectDisabled('after two replacements', name, ...(card ? [REPLACE[next]] : []))
      })
      result()

      start()
      tryReplace(next).then((one) =>
        tryReplace(last).then((two) => {
          if (one && two) expectDisabled('after two replacements', name)
        }),
      )
    })

  it('F4 Start is disabled during a round, and enabled after the result', () => {
    visitCards(WIN, LOSS)
    for (const place of [0, 1]) {
      start()
      expectDisabled('during a round', 'Start')
      tryReplace(place)
      expectDisabled('after a replacement', 'Start')
      result()
      // A game may empty its field, and keep Start off until there is a bet.
      typeBet(1)
      expectEnabled('after the result', 'Start')
    }
  })

  /** Plays close hands that one rule decides. A seventh card replaces the first. */
  function expectWinners(rule, hands) {
    const lostRules = [1, 2].filter((one) => one < rule && solution.lost.includes(`F5 rule ${one}`))
    if (solution.isStacked) visitCards(...hands.map(([cards]) => cards))
    for (const [cards, winner] of solution.isStacked ? hands : []) {
      const names = namesIn(cards)
      const hand = [names[6] ?? names[0], names[1], names[2]]
      start(5)
      if (names[6]) tryReplace(0)
      result().then(({ before, drawn }) => {
        // A replacement that goes wrong is F3's loss, and leaves nothing to judge here.
        if (drawn[0] !== names[6]) return
        const how = `${sayList(hand)}${names[6] ? ' (after a replacement)' : ''} against ${sayList(names.slice(3, 6))}`
        expectMoney(
          `${winner === 'player' ? 'More' : 'Less'} than $${before}: the ${winner} wins by rule ${rule}, with ${how}`,
          (now) => (winner === 'player' ? now > before : now < before),
        )
      })
    }
    if (!solution.isStacked)
      shuffledRounds().then((rounds) =>
        demand('A round that shows all six cards', rounds.some(verdictOn), 'None'),
      )
    expectOfShuffledRounds(`Rule ${rule} holds`, (rounds) =>
      cardFaults.winnerFault(rounds, rule, lostRules),
    )
  }

  it('F5 The winner, by which way the money moves: rule 1', () => {
    expectWinners(1, [
      ['KS,QS,2S,JH,4H,5H', 'player'],
      ['TS,TD,9S,JH,AH,9H', 'dealer'],
      ['2S,3S,4S,5H,6H,8H,KD', 'player'],
      ['KS,KD,2S,JH,4H,5H', 'player'],
    ])
  })

  it('F5 The winner, by which way the money moves: rule 2', () => {
    expectWinners(2, [
      ['9S,8S,3S,AH,2H,4H', 'dealer'],
      ['KS,2S,3S,JH,2H,4H', 'dealer'],
      ['AS,AD,7S,2H,3H,3C', 'player'],
      ['AS,AD,AC,2H,2D,2C,5S', 'player'],
    ])
  })

  it('F5 The winner, by which way the money moves: rule 3', () => {
    expectWinners(3, [
      ['KS,2S,3S,QH,AH,4H', 'dealer'],
      ['KS,QS,JS,JH,QH,KH', 'dealer'],
      ['3S,3D,3C,AH,2H,4H,AS', 'dealer'],
    ])
  })

  it('F6 Result shows the dealer’s cards, and nothing does before', () => {
    visitCards(WIN, LOSS)
    for (const names of [WIN, LOSS].map((list) => namesIn(list).slice(3, 6))) {
      start()
      expectDealerHidden('After Start', names)
      for (const place of [0, 1]) {
        tryReplace(place)
        expectDealerHidden('After a replacement', names)
      }
      result().then(({ dealer }) => {
        const [expected, isRight] = faceUp('After Result', names)
        demand(`${expected} in dealer-cards`, isRight(dealer), sayList(dealer))
      })
    }
  })

  it('F7 A message for a win, and another for a loss', () => {
    const rounds = []
    visitCards(WIN, LOSS, WIN, LOSS)
    for (const outcome of solution.isStacked ? ['win', 'loss', 'win', 'loss'] : []) {
      start(5)
      result().then((round) => {
        rounds.push(round)
        if (rounds.length <= 2) quote(`A ${outcome}`, round.message)
        demand(`A new message for a ${outcome}`, round.isNews, sayText(round.message))
        demandNoFault(`It fits a ${outcome}`, cardFaults.messageFault(rounds))
      })
    }
    shuffledRounds().then((shuffled) => {
      for (const outcome of solution.isStacked ? [] : ['win', 'loss'])
        quote(`A ${outcome}`, cardFaults.rightlyJudged(shuffled, outcome)[0]?.message)
    })
    expectOfShuffledRounds('Each message fits its outcome', cardFaults.messageFault)
  })

  it('F8 The money rises and falls by the bet', () => {
    visitCards(WIN, LOSS, WIN)
    for (const change of [25, -40, 7]) {
      const bet = Math.abs(change)
      start(bet)
      result().then(({ before }) => {
        const due = (solution.isStacked ? [change] : [bet, -bet]).map((one) => before + one)
        expectMoney(`$${due.join(' or $')} after a bet of $${bet} from $${before}`, (now) =>
          due.includes(now),
        )
      })
    }
    expectOfShuffledRounds('The money moves by the bet', cardFaults.moneyFault)
  })

  it('F9a Fresh starts deal differently, and no card comes twice in a round', () => {
    const deals = []
    for (let visit = 0; visit < 2; visit++) {
      visitCards()
      start()
      result().then(({ player, dealer }) => {
        const deal = sayList([...player, ...dealer])
        demand('A different deal on each fresh start', !deals.includes(deal), `Twice: ${deal}`)
        deals.push(deal)
      })
    }
    expectOfShuffledRounds('No card comes twice in a round', cardFaults.repeatFault)
  })

  it('F9b A new game starts with $100', () => {
    visitCards()
    expectMoney('$100 in a new game', (now) => now === 100)
  })

  it('F10 At $0, a message unlike that for a loss, and the five game buttons disabled', () => {
    const losses = []
    const wordsOf = ({ message, purse }) => withoutNumbers(`${message} ${purse}`)

    /** Bets all that is left until it has gone. Words may then stand in place of the amount. */
    function goBroke(roundsLeft) {
      const purse = withoutNumbers(view().label('money'))
      start(Math.ceil(view().money()))
      return result().then((round) => {
        // Only the money's label says when it has gone, since who should have won is F5's business.
        const hasNewWords = withoutNumbers(round.purse) !== purse
        if (!(round.after > 0) || (hasNewWords && round.after <= round.before)) return round
        demand('$0 after losing everything', roundsLeft > 1, sayText(round.purse))
        return goBroke(roundsLeft - 1)
      })
    }

    shuffledRounds().then((rounds) => void losses.push(...cardFaults.rightlyJudged(rounds, 'loss')))
    visitCards(...Array(21).fill(LOSS))
    money().then((dollars) => start(Math.floor(dollars / 2)))
    result().then((round) => void (round.after < round.before && losses.unshift(round)))
    money()
      .then(() => goBroke(20))
      .then(({ message }) => {
        const ordinary = losses.filter(({ after }) => after > 0)
        quote('An ordinary loss', ordinary[0]?.message)
        expectGameOver(ordinary.map(wordsOf), message)
      })
    expectDisabled('at $0', ...GAME_BUTTONS)

    function expectGameOver(ordinary, first) {
      const [label, noticesBefore] = [view().label('message'), trail.notices.length]
      cy.findAllByTestId('money').should(() => {
        // The last words may follow the result after a pause.
        const now = view()
        const later = [
          now.label('message') !== label && now.label('message'),
          now.dialog()?.text,
          ...trail.notices.slice(noticesBefore).map(({ text }) => text),
        ]
        const [message, purse] = [[first, ...later].filter(Boolean).join(' '), now.label('money')]
        const isNewPurse = !ordinary.some((words) => words.endsWith(withoutNumbers(purse)))
        trail.quotes[1] = ['At $0', tidy(isNewPurse ? `${message} ${purse}` : message)]
        demand(
          'Words at $0 unlike those for an ordinary loss',
          (message !== '' || isNewPurse) && !ordinary.includes(wordsOf({ message, purse })),
          `${sayText(message)}, and for the money ${sayText(purse)}`,
        )
      })
    }
  })

  it('F11 Control, Exit asks the window to close, or leaves no game control', () => {
    function exit() {
      chooseFromMenu('Control')
      chooseFromMenu('Exit')
      cy.get('@close').should(({ called }) => {
        const left = GAME_BUTTONS.filter(view().button)
        demand(
          'A call to window.close(), or no game control left',
          called || left.length === 0,
          `No call, and these are still there: ${sayList(left)}`,
        )
      })
    }
    visitCards()
    exit()
    visitCards(WIN, LOSS)
    start()
    result()
    start()
    exit()
  })

  it('D1 A doc comment on every export, and on every public member of a class', () => {
    cy.task('missingDocComments', null, { timeout: 300_000 }).then((faults) =>
      demandNoFault(
        'No missing doc comment',
        faults.length > 0 && { expected: 'No missing doc comment', seen: faults.join('; ') },
        { isFromEarlier: true },
      ),
    )
  })
}

function crapsScenarios({ isStatehouse }) {
  const ROLLS = [
    [1, 5],
    [2, 2],
    [3, 6],
    [4, 6],
    [3, 5],
  ]
  const hasNoNumber = (text) => numbersIn(text).length === 0

  it('The page offers the hooks', () => {
    visitCraps()
    expectHooks('craps')
    cy.then(() => {
      if (!isStatehouse && Number.isNaN(view().money())) solution.skips.push(BONUS_ROW)
    })
    tryListedDice(ROLLS)
  })

  it('C1 Two dice before any roll, with Roll and New Game', () => {
    visitCraps()
    expectDice(
      'Two images named “Die showing …” in dice, before any roll',
      (faces) => faces.length === 2 && faces.every((face) => face >= 1 && face <= 6),
    )
    cy.findAllByRole('button', { name: named('Roll') }).should('exist')
    cy.findAllByRole('button', { name: named('New Game') }).should('exist')
  })

  it('C2 The faces match each roll', () => {
    if (!solution.isStacked) return expectOfRandomGames('Two fair dice show', crapsFaults.diceFault)
    visitCraps(ROLLS.map((faces) => faces.join('')).join())
    begin()
    for (const due of ROLLS) {
      press('Roll')
      expectDice(
        `Dice showing ${due.join(' and ')}`,
        (faces) => faces.toSorted().join() === due.join(),
      )
    }
  })

  it('C3 The Point label has a number only for a Point, and keeps it through other rolls', () => {
    visitCraps(diceFor([6, 9, 10]))
    expectLabel('point', 'No number in the Point label before any roll', hasNoNumber)
    if (!solution.isStacked) return expectOfRandomGames('The Point shows', crapsFaults.pointFault)
    begin()
    for (const total of [6, 9, 10]) {
      roll(total)
      expectLabel(
        'point',
        `The Point 6 in its label, after a roll of ${total}`,
        (text) =>
          numbersIn(text)
            .filter((number) => number > 3)
            .join() === '6',
      )
    }
    play([7])
    expectLabel('point', 'No number in the Point label after a Natural', hasNoNumber)
  })

  it('C4 The outcome tells an open game, a win and a loss apart, by the game’s rules', () => {
    function faultIn(games) {
      const rolls = games.flatMap((game) => game.rolls)
      trail.quotes = ['an open game', 'a win', 'a loss'].flatMap((kind) => {
        const one = rolls.find(({ totals }) => crapsFaults.standingAfter(totals) === kind)
        return one ? [[`A${kind.slice(1)} after ${sayList(one.totals)}`, one.outcome ?? '']] : []
      })
      return crapsFaults.outcomeFault(rolls)
    }
    if (!solution.isStacked) return expectOfRandomGames('The outcomes differ', faultIn)
    const games = []
    for (const totals of [[6, 9, 6], [6, 7], [6, 11], [7], [11], [2, 2], [3, 3], [12, 12]])
      play(totals).then((game) => {
        games.push(game)
        demandNoFault(`The outcome after ${sayList(totals)} fits`, faultIn(games))
      })
  })

  it('C5 Roll after a win or a loss rolls nothing, and new text appears', () => {
    const lines = () => view().body.innerText.split('\n').map(tidy)
    for (const totals of [[7], [6, 7]])
      play(totals).then((game) => {
        const end = crapsFaults.standingAfter(game.totals)
        const [dice, before] = [view().dice().join(' and '), lines()]
        trail.notices = []
        const newText = () =>
          [
            ...lines().filter((line) => !before.includes(line)),
            ...trail.notices.map(({ text }) => text),
          ].join(' ')
        press('Roll')
        cy.get('body').should(() =>
          demand(`New text when Roll is pressed after ${end}`, newText() !== '', 'No new text'),
        )
        expectDice(
          `The dice still showing ${dice} when Roll is pressed after ${end}`,
          (faces) => faces.join(' and ') === dice,
        )
        cy.then(() => quote(`Roll after ${end}`, newText()))
      })
  })

  it('C6 New Game clears the Point and the outcome', () => {
    for (const totals of [
      [6, 6],
      [6, 7],
    ])
      play(totals).then((game) => {
        const ended = view().label('outcome')
        typeBet(BET)
        press('New Game')
        expectLabel(
          'point',
          'No Point after New Game',
          (text) => !numbersIn(text).includes(game.totals[0]),
        )
        expectLabel('outcome', 'The outcome cleared by New Game', (text) => !text || text !== ended)
      })
  })

  it('C7 The panel and its subpanels share one background', () => {
    visitCraps()
    cy.get('body').should(() => {
      const found = crapsBackgrounds()
      demand(
        'One background behind the panel, the dice, the labels and the buttons',
        found.every(([, background]) => background === found[0][1]),
        found.map(([name, background]) => `${name}: ${background}`).join('; '),
      )
    })
  })

  it('C8 The bonus: an account from $500, and the four payouts', () => {
    visitCraps()
    expectMoney('An account of $500', (now) => now === 500)
    if (!solution.isStacked)
      return expectOfRandomGames('Each game pays its due', (games) =>
        crapsFaults.payoutFault(
          games.filter((game) => game.after !== undefined && crapsFaults.isPlain(game)),
        ),
      )
    const sixOn = (count) => [6, ...Array.from({ length: count - 1 }, (_, at) => [9, 4][at % 2]), 6]
    const games = []
    // The loss comes first, since it shows what a fixed bet is. No win is on the edge of a tier.
    for (const totals of [[6, 7], [7], sixOn(2), sixOn(5), sixOn(7), sixOn(9)])
      play(totals, games).then((game) => {
        games.push(game)
        demandNoFault(`${sayList(totals)} leaves $${game.after}`, crapsFaults.payoutFault(games))
      })
  })
}

const GAMES = { cards: ['The card game', cardScenarios], craps: ['Craps', crapsScenarios] }

const SETTINGS = {
  viewportWidth: 1000,
  viewportHeight: 720,
  defaultCommandTimeout: PATIENCE_MS,
  pageLoadTimeout: 20_000,
  screenshotOnRunFailure: false,
}

// cypress.config.js lists both games at `baseUrl`, unless `npm run mark` has other solutions.
for (const job of Cypress.config('markingJobs')) {
  const [name, scenarios] = GAMES[job.game]
  describe(`${name}, at ${job.url}`, SETTINGS, () => {
    recordFindings(job)
    scenarios(job)
  })
}
