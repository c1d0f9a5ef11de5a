// Works games out by trying everything on a chart, with XState's own `transition`. It uses nothing of the explorer's.
import { getNextTransitions, transition } from 'xstate'

const FACES = [1, 2, 3, 4, 5, 6]
const ROLLS = FACES.flatMap((a) => FACES.map((b) => [a, b]))
const after = (snapshot, event, changes = {}) =>
  transition(
    snapshot.machine,
    { ...snapshot, context: { ...snapshot.context, ...changes } },
    event,
  )[0]

/** The events of the timers that a snapshot's states have. The edits under test give each state one, which leaves it. */
export function timerEvents(snapshot) {
  const types = getNextTransitions(snapshot).map(({ eventType }) => eventType)
  return [...new Set(types)]
    .filter((type) => type.startsWith('xstate.after'))
    .map((type) => ({ type }))
}

const better = (one, other) =>
  !other ||
  one.returns > other.returns + 1e-12 ||
  (one.returns > other.returns - 1e-12 && one.chance > other.chance)
    ? one
    : other

/** Gives a function from any snapshot of a craps chart to the odds of its next game, under the best play. */
export function crapsBruteForce() {
  const nodes = new Map()
  const stakeOf = ({ context }) => context.money + context.stake

  function nodeFor(real) {
    const { rolls, outcome, point, stake, ...rest } = real.context
    // No edit under test tells a count of its own above 4 from 4.
    const own = Object.entries(rest).flatMap(([name, value]) =>
      /^(money|betText|dice|cup|message)$/.test(name) ? [] : Math.min(value, 4),
    )
    const key = JSON.stringify([
      real.value,
      outcome ? outcome.result : [point, Math.min(rolls.length, 11)],
      stake > 0,
      own,
    ])
    if (nodes.has(key)) return nodes.get(key)
    const node = { chance: 0, returns: 0, moves: [] }
    nodes.set(key, node)
    const snapshot = {
      ...real,
      context: { ...real.context, money: 1000_00, betText: '10', stake: stake && 10_00 },
    }
    for (const event of [{ type: 'dice.roll' }, { type: 'game.new' }, ...timerEvents(real)]) {
      if (!snapshot.can(event)) continue
      const roll = (dice) =>
        after(snapshot, event, { cup: { ...snapshot.context.cup, listed: [dice] } })
      const first = roll([1, 2])
      const results = first.context.cup.listed.length ? [first] : ROLLS.map(roll)
      const ends = results.map((next) => {
        const gained = stakeOf(next) - stakeOf(snapshot)
        const hasEnded =
          gained !== 0 ||
          (next.context.outcome && next.context.outcome !== snapshot.context.outcome)
        return hasEnded
          ? { chance: Number(gained > 0), returns: 1 + gained / 10_00 }
          : nodeFor(next)
      })
      node.moves.push({ event, ends })
    }
    return node
  }

  const mean = (ends, part) => ends.reduce((sum, end) => sum + end[part], 0) / ends.length
  /** A move that rolls nothing and ends nothing is worth what the best move after it is. */
  function worthsOf(node, passed = new Set([node])) {
    return node.moves.flatMap(({ event, ends }) => {
      const [only] = ends
      if (ends.length > 1 || !only.moves)
        return { event, chance: mean(ends, 'chance'), returns: mean(ends, 'returns') }
      if (passed.has(only)) return []
      return worthsOf(only, new Set([...passed, only])).map((worth) => ({ ...worth, event }))
    })
  }

  let solved = 0
  return (snapshot) => {
    const node = nodeFor(snapshot)
    if (nodes.size > solved)
      for (let sweep = 0; sweep < 250; sweep++)
        for (const one of [...nodes.values()].reverse()) {
          const best = worthsOf(one).reduce((a, b) => better(b, a), undefined)
          Object.assign(one, { chance: best?.chance ?? 0, returns: best?.returns ?? 0 })
        }
    solved = nodes.size
    return { chance: node.chance, returns: node.returns, moves: worthsOf(node) }
  }
}

const choose = (items, count) =>
  count === 0
    ? [[]]
    : items.flatMap((item, index) =>
        choose(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]),
      )

/** The odds of standing and of each replacement in a card round with a short deck, over every way that its unseen cards can lie. */
export function cardsBruteForce(start) {
  const PRESSES = [
    { type: 'round.result' },
    ...[1, 2, 3].map((position) => ({ type: 'card.replace', position })),
  ]
  const known = new Map()

  /** The odds after an event, over each card that it can draw and each hand that the dealer can have. */
  function worthOf(snapshot, event, probe) {
    const { deck, deal, money, stake } = snapshot.context
    const unseen = [...deck, ...deal.dealer]
    const draws = probe.deal.moves.length > deal.moves.length ? unseen.map((card) => [card]) : [[]]
    const results = draws.flatMap((drawn) => {
      const left = unseen.filter((card) => !drawn.includes(card))
      return choose(left, 3)
        .slice(0, probe.verdict ? Infinity : 1)
        .map((dealer) => {
          const rest = [...drawn, ...left.filter((card) => !dealer.includes(card))]
          const next = after(snapshot, event, { deck: rest, deal: { ...deal, dealer } })
          const gained = next.context.money - money
          if (probe.verdict) return { chance: Number(gained > 0), returns: 1 + gained / stake }
          return Object.values(optionsAt(next)).reduce((a, b) => better(b, a), undefined)
        })
    })
    const mean = (part) => results.reduce((sum, one) => sum + one[part], 0) / results.length
    return results.includes(undefined)
      ? undefined
      : { chance: mean('chance'), returns: mean('returns') }
  }

  function optionsAt(first) {
    const keyOf = ({ value, context }) =>
      JSON.stringify([value, { ...context, deck: 0, message: 0, deal: context.deal.moves }])
    if (known.has(keyOf(first))) return known.get(keyOf(first))
    const [options, reached] = [{}, new Map([[keyOf(first), first]])]
    for (const snapshot of reached.values())
      for (const event of [...PRESSES, ...timerEvents(snapshot)].filter((one) =>
        snapshot.can(one),
      )) {
        const next = after(snapshot, event)
        const hasDrawn = next.context.deal.moves.length > snapshot.context.deal.moves.length
        if (!hasDrawn && !next.context.verdict) {
          if (!reached.has(keyOf(next))) reached.set(keyOf(next), next)
          continue
        }
        const [choice, worth] = [
          hasDrawn ? event.position : 'stand',
          worthOf(snapshot, event, next.context),
        ]
        if (worth) options[choice] = better(worth, options[choice])
      }
    known.set(keyOf(first), options)
    return options
  }
  return optionsAt(start)
}

/** The odds of a whole card round from a fresh deck, for a plan with up to two replacements, counted out by each card's worth. */
export function freshDeckBruteForce(plan) {
  const counts = [12, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
  const scoreOf = (hand) =>
    10 * hand.filter((worth) => worth === 0).length + ((hand[0] + hand[1] + hand[2]) % 10)
  function overCards(each) {
    const left = counts.reduce((sum, count) => sum + count)
    counts.forEach((count, worth) => {
      counts[worth] -= 1
      if (count > 0) each(worth, count / left)
      counts[worth] += 1
    })
  }
  const overHands = (each) =>
    overCards((a, p) => overCards((b, q) => overCards((c, r) => each([a, b, c], p * q * r))))
  const dealers = new Map()
  function dealerScores(gone) {
    if (dealers.has(gone)) return dealers.get(gone)
    const shares = Array(41).fill(0)
    overHands((hand, share) => (shares[scoreOf(hand)] += share))
    let below = 0
    dealers.set(
      gone,
      shares.map((share) => [(below += share) - share, share]),
    )
    return dealers.get(gone)
  }
  function best({ tie, draws }, hand, gone) {
    const [below, level] = tie ? dealerScores(gone)[scoreOf(hand)] : []
    const chance = below + (tie === 'player' ? level : 0)
    let most = tie ? { chance, returns: 2 * chance + (tie === 'push' ? level : 0) } : undefined
    for (const { position, then } of draws) {
      const sum = { chance: 0, returns: 0 }
      overCards((worth, share) => {
        const later = best(then, hand.with(position - 1, worth), gone + 6 ** worth)
        sum.chance += share * later.chance
        sum.returns += share * later.returns
      })
      most = better(sum, most)
    }
    return most
  }
  const total = { chance: 0, returns: 0 }
  overHands((hand, share) => {
    const { chance, returns } = best(plan, hand, 6 ** hand[0] + 6 ** hand[1] + 6 ** hand[2])
    total.chance += share * chance
    total.returns += share * returns
  })
  return total
}
