<!-- One line of fixed height above the felt, so that a notice never moves the table. -->
<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { Seat } from '../../browser/house'
import type { News } from '../../browser/saved-game'
import type { Step } from '../../browser/table-host'

const { seat, past } = defineProps<{ seat: Seat; past: Step | null }>()
const emit = defineEmits<{ live: [] }>()
const route = useRoute()
const router = useRouter()
const line = useTemplateRef('line')

const NEWS: Record<News, string> = {
  resumed: `Game resumed. ${seat.host.table.afresh}`,
  followed: 'This game has caught up with a move made in another tab.',
  dropped: 'Another tab moved first, so your press was dropped. This is the game now.',
  imported: 'This game was restored from your backup.',
}

const notice = computed(() => {
  if (past) return `Looking back at step ${past.id}. The table is read-only.`
  if (seat.kind === 'practice') return 'Practice game: nothing is saved.'
  const { trouble, news } = seat.host
  if (trouble.value) return 'Moves are not being saved.'
  return news.value && NEWS[news.value]
})

async function backToLive(): Promise<void> {
  emit('live')
  await nextTick()
  line.value?.focus()
}
</script>

<template>
  <div class="strip" :class="{ notice }">
    <p ref="line" tabindex="-1">
      <span role="status">{{ notice }}</span>
      <template v-if="!notice">{{ seat.host.table.tagline }}</template>
    </p>
    <button v-if="past" @click="backToLive">Back to live</button>
    <template v-else-if="seat.kind === 'practice'">
      <button @click="seat.restart()">Restart</button>
      <button @click="router.push(route.path)">Back to my game</button>
    </template>
  </div>
</template>

<style scoped>
.strip {
  --focus: var(--chalk);

  display: flex;
  align-items: center;
  min-height: var(--target);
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

p {
  flex: 1;
  padding: 0 0.625rem;
  text-align: center;
}

p:not(:last-child) {
  padding-right: 0;
  text-align: left;
}

button {
  min-height: var(--target);
  padding: 0 0.625rem;
  outline-offset: -3px;
  font-weight: 700;
  text-decoration: underline;
  text-underline-offset: 0.25em;
}
</style>
