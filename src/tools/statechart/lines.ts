import { METRICS, type Line } from './diagram'
import { wordsOf, type Outline, type StateOutline, type TransitionOutline } from './outline'
import type { Word } from './words'

/** Arial Bold's letters in classes, each with the width in ems of its widest. The first match counts. */
const EMS: [RegExp, number][] = [
  [/[ ijlI.,/’]/, 0.28],
  [/[ft:()[\]-]/, 0.34],
  [/[r*]/, 0.39],
  [/[\dacekszvxy]/, 0.56],
  [/[mwMW]/, 0.95],
  [/[a-z×]/, 0.62],
  [/[A-Z]/, 0.78],
]

/** Only events and titles are ever bold, and regular letters are about this much narrower. */
const REGULAR = 0.93

/** A state's entry actions share a line if they are narrower than this. */
const WIDEST_ENTRY = 180

/** The room that some bold text needs. There is no browser to measure it at build time. */
export function widthOf(text: string, size = METRICS.text): number {
  const ems = [...text].map((letter) => EMS.find(([letters]) => letters.test(letter))?.[1] ?? 1)
  return Math.ceil(size * ems.reduce((sum, em) => sum + em, 0))
}

function lineOf(words: Word[], transition?: number): Line {
  let end = 0
  const placed = words.map((word) => {
    // An event has room for the pill that it wears while it can be pressed.
    const width = Math.ceil(
      word.kind === 'event' ? widthOf(word.text) + 10 : REGULAR * widthOf(word.text) + 4,
    )
    end += width
    return { ...word, x: end - width, width }
  })
  return { words: placed, width: end, transition }
}

/** Arrows stand side by side, so an arrow's actions go on a line of their own, to keep the diagram narrow. */
function linesOf(transition: TransitionOutline, index: number): Line[] {
  const words = wordsOf(transition)
  const slash = words.findIndex(({ kind }) => kind === 'action') - 1
  if (!transition.targets.length || slash < 0) return [lineOf(words, index)]
  return [
    lineOf(words.slice(0, slash), index),
    { ...lineOf(words.slice(slash), index), isRunOn: true },
  ]
}

/** The lines of each transition that passes the test. */
export function linesFor(
  { transitions }: Outline,
  isWanted: (transition: TransitionOutline) => boolean,
): Line[] {
  return transitions.flatMap((one, index) => (isWanted(one) ? linesOf(one, index) : []))
}

/** What a state invokes and does on entry, and the transitions that stay in it. */
export function linesInside(
  outline: Outline,
  { path, invokes, entry }: StateOutline,
  isFull: boolean,
): Line[] {
  const texts = entry.map(({ text }) => text)
  const together = texts.join(', ')
  const onEntry = (together && widthOf(together) < WIDEST_ENTRY ? [together] : texts).map(
    (text) => `entry / ${text}`,
  )
  const doings = [...invokes.map((actor) => `invoke / ${actor}`), ...onEntry]
  return [
    ...doings.map((text) => lineOf([{ text, kind: 'plain' }])),
    ...linesFor(
      outline,
      (one) => one.source === path && !one.targets.length && (isFull || !one.isHousekeeping),
    ),
  ]
}
