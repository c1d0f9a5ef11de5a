// Tells a hook that shows nothing from one that shows something the marker cannot read.
import { FACE_DOWN, isFace } from './card-rules'
import { tidy } from './words'

const CARD_MARKUP = `<img alt="King of hearts"> or <span role="img" aria-label="King of hearts">K♥</span>, and name a card that is face down “${FACE_DOWN}”`
const DIE_MARKUP =
  '<img alt="Die showing 4"> or <span role="img" aria-label="Die showing 4">⚃</span>'

/** What is drawn in a hook but has no name that can be read: the names of its images, or else its text. */
function unreadIn(now, id, isRead) {
  const part = now.part(id)
  const names = now.imagesIn(part)
  if (!part || names.length) return names.filter((name) => !isRead(name))
  const pictures = part.querySelectorAll('img, svg, canvas').length
  return [tidy(part.innerText) || (pictures ? 'pictures with no name' : '')].filter(Boolean)
}

const problem = (id, found, markup) =>
  `In ${id} it shows “${[...new Set(found)].slice(0, 3).join('”, “')}”, which the marker cannot read. Write ${markup}`

/** Why the hands cannot be read, if they cannot. Before the deal a hand may hold any words, but not images of other names. */
export function whyIllegibleHands(now, isDealt) {
  for (const owner of ['player', 'dealer']) {
    const [id, count] = [`${owner}-cards`, now.hand(owner).length]
    const isExpected = (isDealt && owner === 'player') || now.imagesIn(now.part(id)).length > 0
    const unread = unreadIn(now, id, (name) => name === FACE_DOWN || isFace(name))
    if (count < 3 && isExpected && unread.length) return problem(id, unread, CARD_MARKUP)
    if (count > 3 && now.hand(owner).includes(FACE_DOWN) && now.faces(owner).length)
      return `In ${id} both sides of a card are drawn, so the marker cannot tell which is seen. Give the hidden side aria-hidden="true"`
  }
}

/** Why the dice cannot be read after a roll, if they cannot. */
export function whyIllegibleDice(now) {
  const unread = unreadIn(now, 'dice', (name) => /^Die showing \d+$/.test(name))
  if (now.dice().length < 2 && unread.length) return problem('dice', unread, DIE_MARKUP)
}
