// The card game's rows of the marking scheme, a scenario for each.
import { SOURCE_ROW } from '../../marker/scheme'
import * as cardFaults from './card-faults'
import { REPLACE } from './card-round'
import { namesIn, verdictOn } from './card-rules'
import { chooseFromMenu, expectDealerHidden, expectHand, faceUp } from './card-table'
import { GAME_BUTTONS, replaceAndExpect, result, start } from './card-table'
import { tryReplace, visitCards } from './card-table'
import { demand, demandNoFault, needEvidence, quote, solution } from './findings'
import { expectLastWords, loseEverything, MOST_ALL_INS } from './game-over'
import { misplacedLabels, showsText } from './layout'
import { click, expectDisabled, expectEnabled, expectHooks } from './page'
import { expectMoney, money, typeBet } from './page'
import { view } from './patience'
import { expectOfShuffledRounds, shuffledRounds, tryStacking } from './shuffled-rounds'
import { named, nameOf } from './view'
import { sayList, sayText } from './words'

/** A win and a loss that no mistake about the close hands would misjudge, each with two cards to draw. */
const WIN = 'KS,QH,9D,AC,2S,3H,7C,6D'
const LOSS = 'AH,2D,3C,KC,QS,9H,5S,4D'

const namesOf = (elements) => [...elements].map(nameOf)
const areJust = (wanted, names) =>
  names.length === wanted.length &&
  wanted.every((one) => names.some((name) => named(one).test(name)))

/** Declares the card game's scenarios, for one solution. */
export function cardScenarios({ isStatehouse }) {
  it('The page offers the hooks', () => {
    if (!isStatehouse) solution.skips.push(SOURCE_ROW)
    visitCards()
    expectHooks('cards')
    tryStacking(WIN, LOSS)
    cy.then(() =>
      demand('The cards of the address to be dealt', solution.isStacked || !isStatehouse, 'Others'),
    )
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
      typeBet(1)
      // A Start that is missing or off is another row's loss.
      cy.then(() => {
        if (!isBare && view().stateOf('Start') !== 'enabled') return
        start()
        expectSix('After Start')
      })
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
      const hasBoth = ['win', 'loss'].every((one) => cardFaults.rightlyJudged(shuffled, one).length)
      needEvidence(
        solution.isStacked || hasBoth,
        'No round could be seen to be won, or none to be lost.',
      )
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
      // A field that stays open must not change a bet that has been placed.
      typeBet(bet + 2)
      result().then(({ before }) => {
        needEvidence(!Number.isNaN(before), 'The money label held no amount.')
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
    expectOfShuffledRounds('All 52 cards are in the deck', cardFaults.shortDeckFault)
  })

  it('F9b A new game starts with $100', () => {
    visitCards()
    expectMoney('$100 in a new game', (now) => now === 100)
  })

  it('F10 At $0, a message unlike that for a loss, and the five game buttons disabled', () => {
    const losses = []
    shuffledRounds().then((rounds) => void losses.push(...cardFaults.rightlyJudged(rounds, 'loss')))
    visitCards(...Array(MOST_ALL_INS + 1).fill(LOSS))
    money().then((dollars) => start(Math.floor(dollars / 2)))
    result().then((round) => void (round.after < round.before && losses.unshift(round)))
    money()
    loseEverything().then((last) =>
      expectLastWords(
        last,
        losses.filter(({ after }) => after > 0),
      ),
    )
    expectDisabled('at $0', ...GAME_BUTTONS)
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
