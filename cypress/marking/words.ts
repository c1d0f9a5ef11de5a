// Reads a solution's own words, of which the scheme prescribes none.

/** Text with its spaces evened out. */
export const tidy = (text) => text.replace(/\s+/g, ' ').trim()

/** The first amount in a text, in dollars, or NaN. */
export function firstAmount(text) {
  const [, minus, digits] = /([-−]\$|\$ ?[-−]|(?<!\w)[-−])?(\d[\d,]*(?:\.\d+)?)/.exec(text) ?? []
  return digits ? Number(digits.replaceAll(',', '')) * (minus ? -1 : 1) : NaN
}

/** Every whole number in a text. */
export const numbersIn = (text = '') => (text.match(/\d+/g) ?? []).map(Number)

/** A message may name the roll or the prize, so messages are compared without their numbers. */
export const withoutNumbers = (text = '') => text.replace(/\d+(?:[,.]\d+)*/g, '#')

const PLAYER = '(?:you|(?:the )?player)'
const DEALER = '(?:the )?(?:dealer|house|computer|bank)'
const HAS = "(?:['’]ve| have| has)?"
const [WINS, LOSES] = ['(?:wins?|won)', '(?:loo?ses?|lost)']

/** A clause that opens with the claim, and is neither a tally nor about some other round. */
const claim = (winner, loser, alone) =>
  new RegExp(
    `(?:^|[^\\w\\s] ?)(?:${winner}${HAS} ${WINS}|${loser}${HAS} ${LOSES}|winner(?::| is) ${winner})\\b` +
      `(?!['’]t|:? \\d+(?! dollars)\\b| (?:if|when|next|nothing|no)\\b)|^\\W*${alone}\\W*$`,
    'i',
  )

const CLAIMS = {
  win: claim(PLAYER, DEALER, WINS),
  loss: claim(DEALER, PLAYER, `(?:${LOSES}|loss)`),
}

/** Whether a message for a `win` or a `loss` plainly claims the other, and only the other. */
export function saysOpposite(outcome, text) {
  return CLAIMS[outcome === 'win' ? 'loss' : 'win'].test(text) && !CLAIMS[outcome].test(text)
}

/** A list for the report. */
export const sayList = (items) => items.join(', ') || 'None'

/** A label's text for the report. */
export const sayText = (text) =>
  text === undefined ? 'No such label' : text ? `“${text}”` : 'An empty label'
