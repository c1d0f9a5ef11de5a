// Rows C1 to C8. Each game is played on a fresh load, so that a fault in New Game costs only C6.
import { diceFor } from '../support/page'
import { allowFor, demand, demandLabel, demandMoney, fail, look, open } from './driver'
import { press, pressIfOn, quote, sayLabel, sayList, trail, typeBet, withMoney } from './driver'
import { tidy } from './view'

const BET = 20

/** The hooks that tell a craps game from some other page. */
export const CRAPS_HOOKS = { buttons: ['Roll', 'New Game'], labels: ['dice', 'point', 'outcome'] }

/** Loads the game, with these rolls to come. */
export function openCraps(dice) {
  open(
    `#/craps${dice ? `?dice=${dice}` : ''}`,
    (view) => CRAPS_HOOKS.buttons.some(view.button) && CRAPS_HOOKS.labels.some(view.part),
  )
}

/** A game may take its bet at New Game or at the first Roll. This suits both. */
function begin() {
  typeBet(BET)
  pressIfOn('New Game')
  typeBet(BET)
}

function roll(total) {
  press('Roll')
  allowFor('the dice', (view) => view.dice().toSorted().join('') === diceFor([total]))
}

/** Rolls a total that should end the game, and lets the outcome appear. */
function rollToEnd(total) {
  look((view) => {
    const before = view.label('outcome')
    roll(total)
    allowFor('the outcome', (now) => now.label('outcome') !== before)
  })
}

/** Plays a whole game. One more roll is listed, for a page that would wrongly make it. */
function play(totals) {
  openCraps(diceFor([...totals, 5]))
  begin()
  totals.slice(0, -1).forEach(roll)
  rollToEnd(totals.at(-1))
}

const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number)
const hasNoNumber = (text) => numbersIn(text).length === 0

/** An outcome may name the roll or the prize, so outcomes are compared without their numbers. */
const wordsOf = (text) => text.replace(/\d[\d,.]*/g, '#')

const linesOf = (view) => [...view.body.innerText.split('\n').map(tidy), ...trail.alerts]

/** The colour or picture that is seen behind an element. */
function backgroundOf(element) {
  if (!element) return 'none'
  const { backgroundColor, backgroundImage } =
    element.ownerDocument.defaultView.getComputedStyle(element)
  const isClear = backgroundColor === 'rgba(0, 0, 0, 0)' && backgroundImage === 'none'
  if (isClear) return backgroundOf(element.parentElement)
  return backgroundImage === 'none' ? backgroundColor : `${backgroundColor} ${backgroundImage}`
}

/** The panel is the smallest element that holds the whole game. Labels and buttons are no subpanels. */
function backgrounds(view) {
  const holders = {
    'the dice': view.part('dice'),
    'the Point': view.part('point')?.parentElement,
    'the outcome': view.part('outcome')?.parentElement,
    Roll: view.button('Roll')?.parentElement,
    'New Game': view.button('New Game')?.parentElement,
  }
  const found = Object.entries(holders).filter(([, holder]) => holder)
  let panel = found[0]?.[1]
  while (found.some(([, holder]) => !panel.contains(holder))) panel = panel.parentElement
  return [['the panel', panel], ...found].map(([name, holder]) => [name, backgroundOf(holder)])
}

/** A Point of 6, made on this roll after it. */
const sixOn = (count) => [6, ...Array.from({ length: count - 1 }, (_, at) => [9, 4][at % 2]), 6]

/** Each row's check, by its id. */
export const crapsRows = {
  C1() {
    openCraps()
    demand(
      'Two images named “Die showing …” in dice, before any roll',
      (view) => view.dice(),
      (faces) => faces.length === 2 && faces.every((face) => face >= 1 && face <= 6),
      (faces) => `Faces: ${sayList(faces)}`,
    )
    demand(
      'The buttons Roll and New Game',
      (view) => CRAPS_HOOKS.buttons.filter((name) => !view.button(name)),
      (missing) => missing.length === 0,
      (missing) => `No ${missing.join(' and no ')}`,
    )
  },

  C2() {
    const rolls = ['15', '22', '36', '46', '35']
    openCraps(rolls.join())
    begin()
    for (const faces of rolls) {
      press('Roll')
      demand(
        `Dice showing ${[...faces].join(' and ')}`,
        (view) => view.dice(),
        (shown) => shown.toSorted().join('') === faces,
        (shown) => `Faces: ${sayList(shown)}`,
      )
    }
  },

  C3() {
    play([7])
    demandLabel('No number in the Point label after a Natural', 'point', hasNoNumber)
    openCraps(diceFor([6, 9, 10]))
    demandLabel('No number in the Point label before any roll', 'point', hasNoNumber)
    begin()
    for (const total of [6, 9, 10]) {
      roll(total)
      const isKept = (text) =>
        numbersIn(text)
          .filter((number) => number > 3)
          .join() === '6'
      demandLabel(`The Point 6 in its label, after a roll of ${total}`, 'point', isKept)
    }
  },

  C4() {
    const seen = []
    const note = (kind, totals) =>
      look((view) => {
        const text = view.label('outcome')
        const when = `after ${totals.join(', ')}`
        const twin = seen.find((one) => one.kind !== kind && wordsOf(one.text) === wordsOf(text))
        if (text === undefined) fail('An outcome label', sayLabel('outcome')(text))
        if (twin)
          fail(
            `The outcome for ${kind} ${when} to differ from that for ${twin.kind} ${twin.when}`,
            `${sayLabel('outcome')(text)}, and before: ${sayLabel('outcome')(twin.text)}`,
          )
        if (!seen.some((one) => one.kind === kind))
          quote(`${kind} ${when}`.replace('a', 'A'), 'outcome')
        seen.push({ kind, when, text })
      })
    for (const [totals, end] of [
      [[6, 9, 6], 'a win'],
      [[6, 7], 'a loss'],
      [[6, 11], 'a loss'],
      [[7], 'a win'],
      [[11], 'a win'],
      [[2, 2], 'a win'],
      [[3, 3], 'a win'],
      [[12, 12], 'a win'],
    ]) {
      openCraps(diceFor(totals))
      begin()
      totals.slice(0, -1).forEach((total, index) => {
        roll(total)
        note('an open game', totals.slice(0, index + 1))
      })
      rollToEnd(totals.at(-1))
      note(end, totals)
    }
  },

  C5() {
    for (const [totals, end] of [
      [[7], 'a win'],
      [[6, 7], 'a loss'],
    ]) {
      play(totals)
      look((view) => {
        trail.alerts = []
        const [dice, before] = [view.dice().join(' and '), linesOf(view)]
        const newText = (now) =>
          linesOf(now)
            .filter((line) => !before.includes(line))
            .join(' ')
        press('Roll')
        demand(`New text when Roll is pressed after ${end}`, newText, Boolean, () => 'No new text')
        demand(
          `The dice still showing ${dice} when Roll is pressed after ${end}`,
          (now) => now.dice().join(' and '),
          (shown) => shown === dice,
        )
        look((now) => trail.quotes.push([`Roll after ${end}`, newText(now)]))
      })
    }
  },

  C6() {
    const demandNoPoint = () =>
      demandLabel('No Point after New Game', 'point', (text) => !numbersIn(text).includes(6))
    for (const totals of [
      [6, 6],
      [6, 7],
    ]) {
      play(totals)
      look((view) => {
        const ended = view.label('outcome')
        typeBet(BET)
        press('New Game')
        demandNoPoint()
        demandLabel('The outcome cleared by New Game', 'outcome', (text) => !text || text !== ended)
      })
    }
  },

  C7() {
    openCraps()
    demand(
      'One background behind the panel, the dice, the labels and the buttons',
      backgrounds,
      (found) => found.every(([, background]) => background === found[0][1]),
      (found) => found.map(([name, background]) => `${name}: ${background}`).join('; '),
    )
  },

  C8() {
    // Whether the stake comes back beside the payout: either will do, if it is always the same.
    let readings = [0, 1]
    // Each count is in the same tier whether or not the Point's own roll is counted, and none is four.
    for (const [totals, multiple] of [
      [[7], 3],
      [sixOn(2), 1.5],
      [sixOn(5), 2],
      [sixOn(7), 2],
      [sixOn(9), 5],
      [[6, 7], null],
    ]) {
      openCraps(diceFor(totals))
      demandMoney('An account of $500', (now) => now === 500)
      begin()
      totals.forEach(roll)
      look(() => {
        const after = (back) => 500 - BET + (multiple ? BET * (multiple + back) : 0)
        const amounts = [...new Set(readings.map(after))]
        const how = multiple ? `which pays ${multiple} times` : 'which loses'
        demandMoney(
          `$${amounts.join(' or $')} after a bet of $${BET} and the rolls ${totals.join(', ')}, ${how}`,
          (now) => amounts.includes(now),
        )
        withMoney((now) => (readings = readings.filter((back) => after(back) === now)))
      })
    }
  },
}
