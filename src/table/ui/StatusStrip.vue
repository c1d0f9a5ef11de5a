<!-- One line of fixed height above the felt, so that a notice never moves the table. -->
<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { useTemplateRef } from 'vue'
import type { TableActor } from '../../../machines/table'
import { quote } from '../../core/attempt'
import type { Game } from '../../games/game'
import LazyPart from '../../ui/LazyPart.vue'
import { address, goTo } from '../../ui/navigation'
import type { Notice } from '../table-context'
import { loadMore } from './load-more'

const { game, table } = defineProps<{ game: Game; table: TableActor }>()
const line = useTemplateRef('line')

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

const WHY_UNSAVED = [
  [{ writable: 'blocked' }, 'Storage is blocked.'],
  [{ writable: 'full' }, 'Storage is full.'],
  [{ unreadable: 'newer' }, 'Your save is from a newer version, and is left as it is.'],
  [{ unreadable: 'damaged' }, 'Your save is damaged.'],
] as const

const notice = useSelector(table, (now) => {
  const { past, isPractice, notice } = now.context
  if (past) return `Looking back at step ${past.id}. The table is read-only.`
  if (isPractice) return 'Practice game: nothing is saved.'
  const why = WHY_UNSAVED.find(([state]) => now.matches({ storage: { 'in-use': state } }))
  if (why) return `${why[1]} Moves are not being saved.`
  const isHeld = now.matches({ warning: 'held' }) && (!notice || notice === 'followed')
  const shown = isHeld ? 'dropped' : notice
  if (stray && (!shown || shown === 'resumed'))
    return `This is your saved game. The link’s ${quote(stray)} is not used here.`
  return shown ? NOTICES[shown] : ''
})
const isPast = useSelector(table, (now) => now.can({ type: 'timeline.leave' }))
const canRestart = useSelector(table, (now) => now.can({ type: 'practice.restart' }))
const canDiscard = useSelector(table, (now) => now.can({ type: 'save.discard' }))

function backToLive(): void {
  table.send({ type: 'timeline.leave' })
  line.value?.focus({ preventScroll: true })
}
</script>

<template>
  <div class="room" :class="{ past: isPast, tall: canRestart }">
    <div class="strip" :class="{ notice }">
      <p ref="line" tabindex="-1">
        <span role="status">{{ notice }}</span>
        <span v-if="!notice">{{ game.tagline }}</span>
        <span v-else-if="seed && !isPast" class="seed">Seed “{{ seed }}”</span>
      </p>
      <button v-if="isPast" @click="backToLive">Back to live</button>
      <template v-else-if="canRestart">
        <button @click="table.send({ type: 'practice.restart' })">Restart</button>
        <button @click="goTo(`#/${game.id}`)">Back to my game</button>
      </template>
      <LazyPart v-else-if="canDiscard" v-slot="{ part }" name="Its download" :load="loadMore">
        <component :is="part.DamagedSave" :table @done="line?.focus()" />
      </LazyPart>
    </div>
  </div>
</template>

<style scoped>
.room,
.strip {
  min-height: 28px;
}

.tall {
  min-height: var(--target);
}

.strip {
  --focus: var(--chalk);

  display: flex;
  flex-wrap: wrap;
  align-items: center;
  background: #0a402b;
  color: var(--dim-chalk);
  font-size: clamp(0.6875rem, 2.4cqi, 0.8125rem);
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
}

/* Here the whole table follows the reader, and a fixed bar would cover the header. */
@media (min-width: 1000px) and (min-height: 481px) {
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
  flex: 1 1 8rem;
  padding: 0 0.625rem;
  text-align: center;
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

.strip :deep(button) {
  min-height: var(--target);
  padding: 0 0.625rem;
  outline-offset: -3px;
  font-weight: 700;
  text-decoration: underline;
  text-underline-offset: 0.25em;
}
</style>
