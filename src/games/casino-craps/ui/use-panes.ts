import { onMounted, onUnmounted, ref, type Ref, type ShallowRef } from 'vue'

/** What can fill the top of the table: the layout, More bets or My bets. */
export type Pane = 'layout' | 'more' | 'mine'
type Frame = Readonly<ShallowRef<HTMLElement | null>>

interface Panes {
  pane: Readonly<Ref<Pane>>
  show(name: Pane): void
  /** For a pane that the keyboard is only passing through, until `showChosen`. */
  glimpse(name: Pane): void
  showChosen(): void
  /** On a wide table the layout is in sight whichever pane is chosen, and that choice stays. */
  showLayout(): void
  /** The browser scrolls by itself, to follow the focus. */
  noteScroll(): void
}

/** Where the table was last left, so that Reopen finds the same pane. */
let left: { hash: string; pane: Pane } | undefined

/** Slides the chosen pane into view. All stay in the page, so that a key or a screen reader can go to any spot. */
export function usePanes(panes: Frame, drawer: Frame): Panes {
  const { hash } = location
  const pane = ref<Pane>(left?.hash === hash ? left.pane : 'layout')
  let chosen = pane.value
  let hasScrolled = false

  function show(name: Pane): void {
    chosen = name
    glimpse(name)
  }

  function showChosen(): void {
    if (pane.value !== chosen) glimpse(chosen)
  }

  function glimpse(name: Pane): void {
    pane.value = name
    // Where the drawer stands open beside the layout, it slides by itself, and rests at the centre bets.
    for (const frame of [panes.value, drawer.value])
      if (frame)
        frame.scrollLeft = frame.querySelector<HTMLElement>(`.${name}-pane`)?.offsetLeft ?? 0
  }

  function showLayout(): void {
    // Measuring lays the whole table out, so it is done only if something has moved.
    if (pane.value === 'layout' && !hasScrolled) return
    hasScrolled = false
    if (!drawer.value?.offsetWidth) show('layout')
  }

  // For when the phone is turned. Scroll snapping would also undo a scroll to a spot in another pane.
  const realign = (): void => glimpse(pane.value)
  addEventListener('resize', realign)
  onMounted(() => pane.value !== 'layout' && realign())
  onUnmounted(() => {
    removeEventListener('resize', realign)
    left = { hash, pane: pane.value }
  })

  return { pane, show, glimpse, showChosen, showLayout, noteScroll: () => (hasScrolled = true) }
}
