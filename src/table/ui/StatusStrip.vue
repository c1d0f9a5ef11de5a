<!-- One line of fixed height above the felt, so that a notice never moves the table. -->
<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { computed, useTemplateRef } from 'vue'
import { quote } from '../../core/attempt'
import { address, goTo } from '../../ui/navigation'
import type { Notice } from '../notice'
import type { Table } from '../open-table'
import DamagedSave from './DamagedSave.vue'

const { table } = defineProps<{ table: Table }>()
const { game, isPractice, machine, saving } = table
const strip = useTemplateRef('strip')

const WHY_UNSAVED = [
  [{ writable: 'blocked' }, 'Storage is blocked.'],
  [{ writable: 'late' }, 'Storage is blocked or slow.'],
  [{ writable: 'full' }, 'Storage is full.'],
  [{ unreadable: 'newer' }, 'Your save is from a newer version, and is left as it is.'],
  [{ unreadable: 'damaged' }, 'Your save is damaged.'],
] as const

const NOTICES: Record<Notice, string> = {
  resumed: `Game resumed. ${game.afresh}`,
  followed: 'This game has caught up with another tab.',
  dropped: 'Another tab moved first, so your press was dropped.',
  overtaken: 'Another tab’s game has replaced the moves that could not be saved.',
  imported: 'This game was restored from your backup.',
}

const { query } = address.value
/** A misspelt parameter must not pass for a practice link. */
const [stray] = Object.keys(query)
/** Cut in the middle if it is long, since a stray full stop at its end makes another game. */
const seed = String(query.seed ?? '').replace(/^(.{8}).{2,}(.{5})$/su, '$1…$2')

const now = useSelector(machine, (snapshot) => snapshot)
const whyUnsaved = useSelector(
  saving,
  (snapshot) => WHY_UNSAVED.find(([state]) => snapshot.matches({ 'in-use': state }))?.[1],
)
const isDamaged = useSelector(saving, (snapshot) => snapshot.can({ type: 'save.discard' }))
const text = computed(() => {
  const { past, notice } = now.value.context
  if (past) return `Looking back at step ${past.id}. The table is read-only.`
  if (isPractice) return 'Practice game: nothing is saved.'
  if (whyUnsaved.value) return `${whyUnsaved.value} Moves are not being saved.`
  const isHeld = now.value.matches({ warning: 'held' }) && (!notice || notice === 'followed')
  const shown = isHeld ? 'dropped' : notice
  if (stray && (!shown || shown === 'resumed'))
    return `This is your saved game. The link’s ${quote(stray)} is not used here.`
  return shown ? NOTICES[shown] : ''
})

/** The button that was pressed is about to go. */
function keepFocus(): void {
  strip.value?.focus({ preventScroll: true })
}

function backToLive(): void {
  machine.send({ type: 'timeline.leave' })
  keepFocus()
}
</script>

<template>
  <div ref="strip" class="strip" :class="{ lit: text }" aria-live="polite" tabindex="-1">
    <div v-if="text" class="notice" :class="{ past: now.context.past }">
      <p>
        <span>{{ text }}</span>
        <span v-if="seed && !now.context.past" class="seed">Seed “{{ seed }}”</span>
      </p>
      <button v-if="now.can({ type: 'timeline.leave' })" @click="backToLive">Back to live</button>
      <template v-else-if="now.can({ type: 'practice.restart' })">
        <button @click="machine.send({ type: 'practice.restart' })">Restart</button>
        <button @click="goTo(`#/${game.id}`)">Back to my game</button>
      </template>
      <DamagedSave v-else-if="isDamaged" :table @done="keepFocus" />
    </div>
    <p v-else aria-live="off">{{ game.tagline }}</p>
  </div>
</template>

<style scoped>
.strip {
  --focus: var(--chalk);

  display: grid;
  align-items: center;
  min-height: var(--strip);
  outline-offset: -3px;
  background: #0a402b;
  color: var(--dim-chalk);
  font-size: clamp(0.75rem, 2.4cqi, 0.8125rem);
  line-height: 1.2;
  text-align: center;
}

.lit {
  background: #43340f;
  color: #ffeebd;
}

.notice {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  background: inherit;
}

/* The timeline can be a long way below the table, so the way back follows the reader. */
.past {
  position: fixed;
  z-index: 3;
  inset: 0 0 auto;
}

/* Here the whole table follows the reader, and a fixed bar would cover the header. */
@media (min-width: 1000px) and (min-height: 481px) {
  .past {
    position: static;
  }
}

.notice > p {
  flex: 1 1 7rem;
  padding: 0 0.625rem;
}

.seed {
  display: inline-block;
  margin-left: 0.3em;
  white-space: pre;
}

.notice > p:not(:last-child) {
  padding-right: 0;
  text-align: left;
}

.notice :deep(button) {
  min-height: var(--target);
  padding: 0 0.625rem;
  outline-offset: -3px;
  font-weight: 700;
  text-decoration: underline;
  text-underline-offset: 0.25em;
}
</style>
