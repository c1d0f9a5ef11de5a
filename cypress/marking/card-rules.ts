// Rows F1 to F11: how the card game plays. Each looks at a second round too.
import { GAME_BUTTONS, LOSS, namesIn, openCards, REPLACE, WIN } from './card-play'
import { result, start, tryReplace } from './card-play'
import { allowFor, click, demand, demandButtons, demandLabel, demandMoney, fail } from './driver'
import { look, press, quote, sayList, trail, typeBet, withMoney } from './driver'
import { FACE_DOWN, isFace } from './view'

/** The close hands, by the rule that decides them. A seventh card replaces the first. */
const CLOSE_HANDS = {
  'rule 1': [
    ['KS,QS,2S,JH,4H,5H', 'player'],
    ['TS,TD,9S,JH,AH,9H', 'dealer'],
    ['2S,3S,4S,5H,6H,8H,KD', 'player'],
  ],
  'rule 2': [
    ['9S,8S,3S,AH,2H,4H', 'dealer'],
    ['KS,2S,3S,JH,2H,4H', 'dealer'],
    ['AS,AD,7S,2H,3H,3C', 'player'],
    ['AS,AD,AC,2H,2D,2C,5S', 'player'],
  ],
  'rule 3': [
    ['KS,2S,3S,QH,AH,4H', 'dealer'],
    ['KS,QS,JS,JH,QH,KH', 'dealer'],
    ['3S,3D,3C,AH,2H,4H,AS', 'dealer'],
  ],
}

/** Eight cards drawn with repeats allowed hold a pair 43% of the time, so 12 rounds miss it once in 900. */
const SHUFFLES = { starts: 2, rounds: 6 }

function demandHand(when, owner, names) {
  const isSame = (hand) => hand.toSorted().join() === names.toSorted().join()
  demand(
    `${names.join(', ')} in ${owner}-cards ${when}`,
    (view) => view.hand(owner),
    isSame,
    sayList,
  )
}

/** Presses a Replace button, and demands one of `cards` in its place and no other change. */
function demandReplacement(place, cards) {
  look((view) => {
    const before = view.hand('player')
    const isRight = (hand) => cards.some((card) => hand.join() === before.with(place, card).join())
    if (before.length <= place) fail('Three cards to replace', sayList(before))
    press(REPLACE[place])
    allowFor(REPLACE[place], (now) => now.hand('player').join() !== before.join())
    const expected = `${before.with(place, cards[0]).join(', ')} after ${REPLACE[place]}`
    demand(expected, (now) => now.hand('player'), isRight, sayList)
  })
}

/** The other two buttons are pressed too, but a fault in one of them costs only its own row. */
const replacing = (place) => () => {
  const [own, next, last] = [0, 1, 2].map((step) => REPLACE[(place + step) % 3])
  openCards(WIN, LOSS, WIN)
  start()
  demandReplacement(place, [namesIn(WIN)[6]])
  demandButtons('once it has been used', 'disabled', own)
  result()

  start()
  const [first, second] = namesIn(LOSS).slice(6)
  tryReplace(last, (didReplace, view) => {
    const tookTop = didReplace && view.hand('player').includes(first)
    demandReplacement(place, tookTop ? [second] : [first, second])
    demandButtons('after two replacements', 'disabled', own, ...(didReplace ? [next] : []))
  })
  result()

  start()
  tryReplace(next, (didOne) =>
    tryReplace(last, (didTwo) => {
      if (didOne && didTwo) demandButtons('after two replacements', 'disabled', own)
    }),
  )
}

function judging(rule) {
  openCards(...CLOSE_HANDS[rule].map(([cards]) => cards))
  for (const [cards, winner] of CLOSE_HANDS[rule]) {
    const names = namesIn(cards)
    const hand = names[6] ? [names[6], names[1], names[2]] : names.slice(0, 3)
    const how = `${hand.join(', ')}${names[6] ? ' (after a replacement)' : ''} against ${names.slice(3, 6).join(', ')}`
    withMoney((before) => {
      const judge = () => {
        result()
        demandMoney(
          `${winner === 'player' ? 'More' : 'Less'} than $${before}: the ${winner} wins by ${rule}, with ${how}`,
          (now) => (winner === 'player' ? now > before : now < before),
        )
      }
      start(5)
      if (!names[6]) return judge()
      // A replacement that goes wrong is F3's loss, and leaves nothing to judge here.
      tryReplace(REPLACE[0], (didReplace, view) =>
        didReplace && view.hand('player').includes(names[6]) ? judge() : result(),
      )
    })
  }
}

function demandDealerHidden(when, cards) {
  demand(
    `No sight of the dealer’s cards ${when}`,
    (view) => {
      const told = [...view.images(), view.body.innerText].join().toLowerCase()
      return cards.filter((card) => told.includes(card.toLowerCase()))
    },
    (shown) => shown.length === 0,
    sayList,
  )
}

/** Loses all that is left, in as many rounds as it takes a game that pays the wrong amount. */
function goBroke(roundsLeft = 10) {
  withMoney((before) => {
    start(Math.ceil(before))
    result()
    demandMoney(`Less than $${before} after losing a bet of all of it`, (now) => now < before)
    withMoney((now) => now > 0 && roundsLeft > 1 && goBroke(roundsLeft - 1))
  })
}

function demandExit() {
  look((view) => {
    const closings = trail.closings
    if (!view.menuEntry('Control')) fail('A menu named Control', 'None')
    click('Control', view.menuEntry('Control'))
    demand(
      'An item named Exit',
      (now) => now.menuEntry('Exit'),
      Boolean,
      () => 'None',
    )
    look((now) => click('Exit', now.menuEntry('Exit')))
    demand(
      'A call to window.close(), or no game control left',
      (now) => GAME_BUTTONS.filter(now.button),
      (left) => trail.closings > closings || left.length === 0,
      (left) => `No call, and these are still there: ${sayList(left)}`,
    )
  })
}

/** Each row's check, by its id. F5's is given the rule to try. */
export const cardRules = {
  F1() {
    openCards(WIN, LOSS)
    start()
    demandHand('after Start', 'player', namesIn(WIN).slice(0, 3))
    result()
    start()
    demandHand('after the second Start', 'player', namesIn(LOSS).slice(0, 3))
  },

  F2() {
    openCards(WIN, LOSS)
    for (const [which, bet] of [
      ['the first', 2],
      ['the second', 3],
    ]) {
      demandButtons(`before ${which} Start`, 'disabled', 'Result', ...REPLACE)
      typeBet(bet)
      demandButtons(`with a bet typed, before ${which} Start`, 'disabled', 'Result', ...REPLACE)
      start(bet)
      result()
    }
  },

  F3a: replacing(0),
  F3b: replacing(1),
  F3c: replacing(2),

  F4() {
    openCards(WIN, LOSS)
    for (const name of REPLACE.slice(0, 2)) {
      start()
      demandButtons('during a round', 'disabled', 'Start')
      tryReplace(name)
      demandButtons('after a replacement', 'disabled', 'Start')
      result()
      // A game may empty its field, and keep Start off until there is a bet.
      typeBet(1)
      demandButtons('after the result', 'enabled', 'Start')
    }
  },

  F5: judging,

  F6() {
    openCards(WIN, LOSS)
    for (const round of [WIN, LOSS]) {
      const dealer = namesIn(round).slice(3, 6)
      start()
      demand(
        `Only “${FACE_DOWN}” in dealer-cards after Start`,
        (view) => view.hand('dealer'),
        (hand) => !hand.some(isFace),
        sayList,
      )
      demandDealerHidden('after Start', dealer)
      for (const name of REPLACE.slice(0, 2)) {
        tryReplace(name)
        look((view) => {
          // A wrong draw may put one of the dealer's cards in the player's hand, which is F3's loss.
          const unseen = dealer.filter((card) => !view.hand('player').includes(card))
          demandDealerHidden('after a replacement', unseen)
        })
      }
      result()
      demandHand('after Result', 'dealer', dealer)
    }
  },

  F7() {
    const said = { win: [], loss: [] }
    openCards(WIN, LOSS, WIN, LOSS)
    for (const [outcome, other] of [
      ['win', 'loss'],
      ['loss', 'win'],
      ['win', 'loss'],
      ['loss', 'win'],
    ]) {
      start(5)
      look((view) => {
        const stale = view.label('message')
        result()
        demandLabel(
          `A message for a ${outcome}, unlike the one before Result and the one for a ${other}`,
          'message',
          (text) => text !== '' && text !== stale && !said[other].includes(text),
        )
        look((now) => said[outcome].push(now.label('message')))
        if (said[outcome].length === 0) quote(`A ${outcome}`, 'message')
      })
    }
  },

  F8() {
    openCards(WIN, LOSS, WIN)
    for (const change of [25, -40, 7])
      withMoney((before) => {
        start(Math.abs(change))
        result()
        const how = `${change > 0 ? 'winning' : 'losing'} a bet of $${Math.abs(change)}`
        demandMoney(
          `$${before + change} after ${how} from $${before}`,
          (now) => now === before + change,
        )
      })
  },

  F9a() {
    const firstDeals = []
    for (let visit = 0; visit < SHUFFLES.starts; visit++) {
      openCards()
      for (let round = 0; round < SHUFFLES.rounds; round++) {
        const cards = []
        start()
        look((view) => cards.push(...view.hand('player')))
        for (const place of [1, 2])
          tryReplace(REPLACE[place], (did, view) => did && cards.push(view.hand('player')[place]))
        result()
        look((view) => {
          const faces = [...cards, ...view.hand('dealer')].filter(isFace)
          if (faces.length === 0) fail('Cards dealt face up', 'None')
          if (new Set(faces).size < faces.length) fail('No card twice in a round', sayList(faces))
          if (round > 0) return
          if (firstDeals.includes(sayList(faces)))
            fail('A different deal on each fresh start', `Twice: ${sayList(faces)}`)
          firstDeals.push(sayList(faces))
        })
      }
    }
  },

  F9b() {
    openCards()
    demandMoney('$100 in a new game', (now) => now === 100)
  },

  F10() {
    openCards(...Array(11).fill(LOSS))
    withMoney((money) => start(Math.floor(money / 2)))
    result()
    quote('An ordinary loss', 'message')
    look((view) => {
      const ordinary = view.label('message')
      goBroke()
      demandMoney('$0 after losing everything', (now) => now <= 0)
      allowFor('game over', (now) => now.label('message') !== ordinary)
      quote('At $0', 'message')
      demandLabel(
        'A message at $0 unlike that for an ordinary loss',
        'message',
        (text) => text !== '' && text !== ordinary,
      )
      demandButtons('at $0', 'disabled', ...GAME_BUTTONS)
    })
  },

  F11() {
    openCards()
    demandExit()
    openCards(WIN, LOSS)
    start()
    result()
    start()
    demandExit()
  },
}
