<!-- One line of fixed height above the felt, so that a notice never moves the table. -->
<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { address, goTo } from '../../browser/address'
import type { Seat } from '../../browser/house'
import type { News, Trouble } from '../../browser/saved-game'
import type { Step } from '../../browser/table-host'
import LazyPart from '../common/LazyPart.vue'
import { loadDamagedSave } from './parts'

const { seat, past } = defineProps<{ seat: Seat; past: Step | null }>()
const emit = defineEmits<{ live: [] }>()
const line = useTemplateRef('line')

const NEWS: Record<News, string> = {
  resumed: `Game resumed. ${seat.host.table.afresh}`,
  followed: 'This game has caught up with another tab.',
  dropped: 'Another tab moved first, so your press was dropped.',
  overtaken: 'Another tab’s game has replaced the moves that could not be saved.',
  imported: 'This game was restored from your backup.',
}

const TROUBLES: Record<Trouble['kind'], string> = {
  blocked: 'Storage is blocked.',
  full: 'Storage is full.',
  newer: 'Your save is from a newer version, and is left as it is.',
  damaged: 'Your save is damaged.',
}

const trouble = computed(() => (seat.kind === 'saved' ? seat.host.trouble.value : null))
const notice = computed(() => {
  if (past) return `Looking back at step ${past.id}. The table is read-only.`
  if (seat.kind === 'practice') return 'Practice game: nothing is saved.'
  if (trouble.value) return `${TROUBLES[trouble.value.kind]} Moves are not being saved.`
  return seat.host.news.value && NEWS[seat.host.news.value]
})

function backToLive(): void {
  emit('live')
  line.value?.focus({ preventScroll: true })
}
</script>

<template>
  <div class="room" :class="{ past }">
    <div class="strip" :class="{ notice }">
      <p ref="line" tabindex="-1">
        <span role="status">{{ notice }}</span>
        <template v-if="!notice">{{ seat.host.table.tagline }}</template>
      </p>
      <button v-if="past" @click="backToLive">Back to live</button>
      <template v-else-if="seat.kind === 'practice'">
        <button @click="seat.restart()">Restart</button>
        <button @click="goTo(`#/${address.page}`)">Back to my game</button>
      </template>
      <LazyPart
        v-else-if="trouble?.kind === 'damaged'"
        v-slot="{ part }"
        name="Its download"
        :load="loadDamagedSave"
      >
        <component :is="part" :game="seat.host" :text="trouble.text" @done="line?.focus()" />
      </LazyPart>
    </div>
  </div>
</template>

<style scoped>
.room,
.strip {
  min-height: var(--target);
}

.strip {
  --focus: var(--chalk);

  display: flex;
  align-items: center;
  border-radius: 14px 14px 0 0;
  background: #0a402b;
  color: var(--dim-chalk);
  font-size: clamp(0.75rem, 2.8cqi, 0.875rem);
  line-height: 1.2;
}

.notice {
  background: #43340f;
  color: #ffeebd;
}

/* The timeline can be a long way below the table, so the way back follows the reader. */
.past .strip {
  position: fixed;
  z-index: 3;
  inset: 0 0 auto;
  border-radius: 0;
}

/* Here the whole table follows the reader, and a fixed bar would cover its toolbar. */
@media (min-width: 1000px) and (min-height: 680px) {
  .past {
    position: sticky;
    z-index: 3;
    top: 0;
  }

  .past .strip {
    position: static;
  }
}

p {
  flex: 1;
  padding: 0 0.625rem;
  text-align: center;
}

p:not(:last-child) {
  padding-right: 0;
  text-align: left;
}

.strip :deep(button) {
  min-height: var(--target);
  padding: 0 0.625rem;
  outline-offset: -3px;
  font-weight: 700;
  text-decoration: underline;
  text-underline-offset: 0.25em;
}
</style>
