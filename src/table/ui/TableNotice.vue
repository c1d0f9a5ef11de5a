<!-- What the strip says of anything but a new, saved game, with its buttons. -->
<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { computed } from 'vue'
import type { TableActor } from '../../../machines/table'
import { quote } from '../../core/attempt'
import type { Game } from '../../games/game'
import { address, goTo } from '../../ui/navigation'
import type { Notice } from '../table-context'
import DamagedSave from './DamagedSave.vue'

const { game, table, unsaved } = defineProps<{
  game: Game
  table: TableActor
  /** Why moves are not being saved, if they are not. */
  unsaved: string
}>()
const emit = defineEmits<{ done: [] }>()

const { query } = address.value
/** A misspelt parameter must not pass for a practice link. */
const [stray] = Object.keys(query)
/** Cut in the middle if it is long, since a stray full stop at its end makes another game. */
const seed = String(query.seed ?? '').replace(/^(.{8}).{2,}(.{5})$/su, '$1…$2')

const NOTICES: Record<Notice, string> = {
  resumed: `Game resumed. ${game.afresh}`,
  followed: 'This game has caught up with another tab.',
  dropped: 'Another tab moved first, so your press was dropped.',
  overtaken: 'Another tab’s game has replaced the moves that could not be saved.',
  imported: 'This game was restored from your backup.',
}

const now = useSelector(table, (snapshot) => snapshot)
const text = computed(() => {
  const { past, isPractice, notice } = now.value.context
  if (past) return `Looking back at step ${past.id}. The table is read-only.`
  if (isPractice) return 'Practice game: nothing is saved.'
  if (unsaved) return unsaved
  const isHeld = now.value.matches({ warning: 'held' }) && (!notice || notice === 'followed')
  const shown = isHeld ? 'dropped' : notice
  if (stray && (!shown || shown === 'resumed'))
    return `This is your saved game. The link’s ${quote(stray)} is not used here.`
  return shown ? NOTICES[shown] : ''
})

function backToLive(): void {
  table.send({ type: 'timeline.leave' })
  emit('done')
}
</script>

<template>
  <div class="notice" :class="{ past: now.context.past }">
    <p>
      <span>{{ text }}</span>
      <span v-if="seed && !now.context.past" class="seed">Seed “{{ seed }}”</span>
    </p>
    <button v-if="now.can({ type: 'timeline.leave' })" @click="backToLive">Back to live</button>
    <template v-else-if="now.can({ type: 'practice.restart' })">
      <button @click="table.send({ type: 'practice.restart' })">Restart</button>
      <button @click="goTo(`#/${game.id}`)">Back to my game</button>
    </template>
    <DamagedSave v-else-if="now.can({ type: 'save.discard' })" :table @done="emit('done')" />
  </div>
</template>

<style scoped>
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

p {
  flex: 1 1 7rem;
  padding: 0 0.625rem;
}

.seed {
  display: inline-block;
  margin-left: 0.3em;
  white-space: pre;
}

p:not(:last-child) {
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
