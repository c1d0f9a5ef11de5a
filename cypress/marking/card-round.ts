// Follows one round of cards as the page shows it, whoever makes the presses.
import { isFace, verdictOn } from './card-rules'
import { solution, trail } from './findings'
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

  /** What the player has been told since Result. A label that did not change is no part of a notice. */
  function told(now) {
    const text = now.label('message') ?? ''
    const said = notices().map((notice) => notice.text)
    const isStale = text === (label ?? '')
    const message = [...(said.length && isStale ? [] : [text]), ...said].join(' ').trim()
    return { message, isNews: said.length > 0 || !isStale }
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

    /** Notes the message as it stands. Call it just before Result is pressed. */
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
      const outcome = verdictOn(round)?.outcome
      const due = round.before + (outcome === 'win' ? bet : -bet)
      await allowFor('the money', ({ money }) =>
        outcome ? Number.isNaN(money()) || money() === due : money() !== round.before,
      )
      if (!outcome) return
      // Words that come before either outcome, such as “Counting…”, are not yet the result.
      const others = solution.messages[outcome === 'win' ? 'loss' : 'win']
      await allowFor('the last word', (now) => !others.has(told(now).message))
      solution.messages[outcome].add(told(view()).message)
    },

    /** The round, with the money and the message that it ended in. */
    finished() {
      const now = view()
      return Object.assign(round, { after: now.money(), purse: now.label('money') }, told(now))
    },
  }
}
