// Each of these runs in the page, and so uses nothing from outside itself.

/** Words from two pieces of text that touch on a line, and stops or commas that a space has cut adrift. */
export function badSpaces() {
  const faults = []
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  const boxOf = (node, index) => {
    const range = new Range()
    range.setStart(node, index)
    range.setEnd(node, index + 1)
    return range.getBoundingClientRect()
  }
  let last
  while (walker.nextNode()) {
    const { currentNode: node } = walker
    const text = node.data.trim()
    const parent = node.parentElement
    if (!text || parent.closest('svg, .sr-only, .spot') || !parent.checkVisibility()) continue
    const start = node.data.indexOf(text)
    const box = boxOf(node, start)
    if (last && Math.abs(box.bottom - last.box.bottom) < box.height / 3) {
      const gap = Math.abs(box.left - last.box.right)
      const [before, after] = [last.text.slice(-20), text.slice(0, 20)]
      if (gap < 1 && /[\p{L}\d.,:;%)”]$/u.test(before) && /^[\p{L}\d$(“+−→]/u.test(after))
        faults.push(before + after)
      if (gap > 1 && /^[.,:;](\s|$)/.test(after)) faults.push(`${before} ${after}`)
    }
    // Code in a sentence ends where its tinted box does.
    const chip = parent.matches('code') && [...parent.getClientRects()].at(-1)
    last = { text, box: chip || boxOf(node, start + text.length - 1) }
  }
  return faults
}

/** Each piece of text that is drawn smaller than so many pixels, with its size. The diagram, which zooms, is left out. */
export function printUnder(floor) {
  const FIELDS = 'textarea, input:not([type=checkbox], [type=radio])'
  const faults = new Set()
  for (const one of document.body.querySelectorAll(':not(.chart svg *)')) {
    if (one.closest('.sr-only') || !one.checkVisibility({ visibilityProperty: true })) continue
    let scale = one instanceof SVGGraphicsElement ? Math.hypot(one.getCTM().a, one.getCTM().b) : 1
    for (let box = one; box; box = box.parentElement)
      scale *= parseFloat(getComputedStyle(box).scale) || 1
    const own = [...one.childNodes].map((node) => (node instanceof Text ? node.data : '')).join('')
    for (const part of [null, '::before', '::after']) {
      const { content, fontSize } = getComputedStyle(one, part)
      const text = (
        part ? (/^"(.*?)"/.exec(content)?.[1] ?? '') : one.matches(FIELDS) ? one.value : own
      ).trim()
      const size = Math.round(10 * scale * parseFloat(fontSize)) / 10
      // A spot's name for screen readers has no size.
      if (/[\p{L}\d]/u.test(text) && size > 0 && size < floor)
        faults.add(`${size} px ${one.localName}.${one.classList[0] ?? ''}: ${text.slice(0, 30)}`)
    }
  }
  return [...faults]
}

/** Whatever can be seen over a control that it is no part of, and lets a press through to it. */
export function fallsThrough() {
  const CONTROLS = 'button, a, input, select, label, summary, [role=button], .place.open'
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
  return [...top.querySelectorAll(':not(svg *)')].flatMap((one) => {
    const { pointerEvents, backgroundColor, backgroundImage } = getComputedStyle(one)
    const isPainted =
      backgroundImage !== 'none' || backgroundColor !== 'rgba(0, 0, 0, 0)' || one.textContent
    const isSeen = one.checkVisibility({ opacityProperty: true, visibilityProperty: true })
    const { x, y, width, height } = one.getBoundingClientRect()
    if (pointerEvents !== 'none' || !isPainted || !isSeen || !width) return []
    const under = [0.1, 0.5, 0.9]
      .flatMap((across) => [0.1, 0.5, 0.9].map((down) => [x + across * width, y + down * height]))
      .map((point) => document.elementFromPoint(...point)?.closest(CONTROLS))
      .find((control) => control && !control.contains(one))
    return under ? `${one.textContent} over ${under.dataset.bet ?? under.textContent}` : []
  })
}
