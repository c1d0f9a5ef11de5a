<!-- One line of fixed height above the felt, so that a notice never moves the table. -->
<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { shallowRef, useTemplateRef, watchEffect, type Component } from 'vue'
import type { TableActor } from '../../../machines/table'
import type { Game } from '../../games/game'
import { address } from '../../ui/navigation'
import { loadMore } from './load-more'

const { table } = defineProps<{ game: Game; table: TableActor }>()
const strip = useTemplateRef('strip')

const WHY_UNSAVED = [
  [{ writable: 'blocked' }, 'Storage is blocked.'],
  [{ writable: 'full' }, 'Storage is full.'],
  [{ unreadable: 'newer' }, 'Your save is from a newer version, and is left as it is.'],
  [{ unreadable: 'damaged' }, 'Your save is damaged.'],
] as const

const hasParameters = Object.keys(address.value.query).length > 0
const unsaved = useSelector(table, (now) => {
  const why = WHY_UNSAVED.find(([state]) => now.matches({ storage: { 'in-use': state } }))
  return why ? `${why[1]} Moves are not being saved.` : ''
})
const hasNotice = useSelector(
  table,
  (now) =>
    hasParameters ||
    now.hasTag('unsaved') ||
    now.matches({ warning: 'held' }) ||
    Boolean(now.context.past ?? now.context.notice),
)

// That moves are being lost is said even if the other notices cannot be fetched.
const notice = shallowRef<Component>()
watchEffect(
  () =>
    hasNotice.value && loadMore().then((more) => (notice.value = more.TableNotice), console.warn),
)
</script>

<template>
  <div ref="strip" class="strip" :class="{ lit: hasNotice }" aria-live="polite" tabindex="-1">
    <component
      :is="notice"
      v-if="hasNotice && notice"
      :game
      :table
      :unsaved
      @done="strip?.focus({ preventScroll: true })"
    />
    <p v-else-if="unsaved">{{ unsaved }}</p>
    <p v-else aria-live="off">{{ hasNotice ? '' : game.tagline }}</p>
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
  font-size: clamp(0.6875rem, 2.4cqi, 0.8125rem);
  line-height: 1.2;
  text-align: center;
}

.lit {
  background: #43340f;
  color: #ffeebd;
}
</style>
