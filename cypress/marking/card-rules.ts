// The card game's rules, written apart from Statehouse's own so that each is a check on the other.

const RANKS = 'Ace 2 3 4 5 6 7 8 9 10 Jack Queen King'.split(' ')
const SUITS = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' }
const CARD = new RegExp(`^(${RANKS.join('|')}) of (${Object.values(SUITS).join('|')})$`, 'i')

/** The name of every card's back. */
export const FACE_DOWN = 'Face-down card'

/** Whether an image's name is that of a card that is face up. */
export const isFace = (name) => CARD.test(name)

/** The names of the cards in a link's list: `King of spades` for `KS`. */
export const namesIn = (list) =>
  list.split(',').map(([rank, suit]) => `${RANKS['A23456789TJQK'.indexOf(rank)]} of ${SUITS[suit]}`)

/** From 1 for an ace to 13 for a king. */
export const rankOf = (name) => RANKS.indexOf(name.split(' ')[0]) + 1

/** A hand's count of special cards, and the sum of the others. */
export function scoreOf(hand) {
  const plain = hand.map(rankOf).filter((rank) => rank <= 10)
  return { specials: hand.length - plain.length, sum: plain.reduce((all, one) => all + one, 0) }
}

/** The `outcome` for the player and the `rule` that decides it, or nothing unless all six cards show. */
export function verdictOn({ player, dealer }) {
  if (player.length !== 3 || dealer.length !== 3) return undefined
  const [mine, theirs] = [player, dealer].map(scoreOf)
  const leads = [mine.specials - theirs.specials, (mine.sum % 10) - (theirs.sum % 10), -1]
  const at = leads.findIndex((lead) => lead !== 0)
  return { outcome: leads[at] > 0 ? 'win' : 'loss', rule: at + 1 }
}
