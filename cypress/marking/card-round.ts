// Follows one round of cards as the page shows it, whoever makes the presses.
import { isFace, verdictOn } from './card-rules'
import { trail } from './findings'
import { allowFor, view } from './patience'

/** The three buttons, left to right. */
export const REPLACE = ['Replace Card 1', 'Replace Card 2', 'Replace Card 3']

/** Starts to follow a round, just before Start. Each method is for just after the press that it names. */
export function watchRound(number, bet) {
  const round = {
    number,
    bet,
    before: view().money(),
    dealt: [],
    drawn: [],
    player: [],
    dealer: [],
  }
  let hand = view().hand('player')
  let label, noticesBefore

  const notices = () => trail.notices.slice(noticesBefore)

  /** A table may be cleared once its result has been dismissed, so the fullest sight of it counts. */
  function look(now) {
    for (const owner of ['player', 'dealer'])
      for (const faces of [...notices().map((notice) => notice[owner]), now.faces(owner)])
        if (faces.length > round[owner].length) round[owner] = faces
  }

  function noteHand() {
    hand = view().hand('player')
    round.player = hand.filter(isFace)
  }

  return {
    round,

    async started() {
      await allowFor('the deal', (now) => {
        const faces = now.faces('player')
        return (
          faces.length === 3 && faces.join() !== hand.join() && now.stateOf('Result') === 'enabled'
        )
      })
      noteHand()
      round.dealt = round.player
    },

    /** Resolves with the card that came, if one did. */
    async replaced(place) {
      const isNew = (card) => card !== hand[place] && isFace(card)
      await allowFor(REPLACE[place], (now) => isNew(now.hand('player')[place]))
      const card = view()
        .hand('player')
        .slice(place, place + 1)
        .find(isNew)
      if (card) round.drawn.push(card)
      noteHand()
      return card
    },

    /** This one is for just before Result. */
    willEnd() {
      label = view().label('message')
      noticesBefore = trail.notices.length
    },

    async ended() {
      await allowFor('the dealer’s cards', (now) => (look(now), round.dealer.length === 3))
      await allowFor(
        'the result',
        (now) => notices().length || now.dialog() || now.label('message') !== label,
      )
      look(view())
    },

    /** For after any dialog has been closed, since the money may move only then. */
    async paid() {
      look(view())
      const sign = { win: 1, loss: -1 }[verdictOn(round)?.outcome]
      await allowFor('the money', (now) =>
        sign
          ? Number.isNaN(now.money()) || now.money() === round.before + sign * bet
          : now.money() !== round.before,
      )
    },

    /** The round, with the money and the message that it ended in. */
    finished() {
      const now = view()
      const text = now.label('message') ?? ''
      const said = notices().map((notice) => notice.text)
      const isStale = text === (label ?? '')
      const message = [...(said.length && isStale ? [] : [text]), ...said].join(' ').trim()
      const isNews = said.length > 0 || !isStale
      return Object.assign(round, {
        after: now.money(),
        purse: now.label('money'),
        message,
        isNews,
      })
    },
  }
}
