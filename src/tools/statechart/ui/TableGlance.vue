<!-- A game's cards or dice and its message, in small, for playing from the diagram while the table is out of sight. -->
<script setup lang="ts">
import { computed, type Component } from 'vue'
import type { Game } from '../../../games/game'
import { stepsUpTo, type Step } from '../../../table/step'
import LazyPart from '../../../ui/LazyPart.vue'

/** Found by their file name, so that no game carries one before the statechart is opened. */
const GLANCES = import.meta.glob<Component>('../../../games/*/ui/GameGlance.vue', {
  import: 'default',
})

const { game, steps, step } = defineProps<{ game: Game; steps: readonly Step[]; step: Step }>()

const load = GLANCES[`../../../games/${game.id}/ui/GameGlance.vue`]
const message = computed(() => game.messageAfter?.(stepsUpTo(steps, step)))
</script>

<template>
  <div v-if="load" class="glance" data-testid="glance">
    <LazyPart v-slot="{ part }" name="The small table" :load>
      <!-- A screen reader hears the table's own message, wherever the page is. -->
      <component :is="part" class="game" aria-hidden="true" :snapshot="step.snapshot" :message />
    </LazyPart>
  </div>
</template>

<style scoped>
.glance {
  display: grid;
  min-height: 4.5rem;
  padding: 0.25rem 0.5rem;
  border-radius: 10px;
  background: var(--felt);
  box-shadow: 0 2px 8px #0005;
  font-size: 0.75rem;
  line-height: 1.25;
}

.glance > :deep(.loading) {
  color: var(--dim-chalk);
}

.game {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 0.625rem;
  color: var(--chalk);
}

@media (min-width: 560px) {
  .glance {
    min-height: 3.25rem;
    font-size: 0.8125rem;
  }
}

:global(html:has(.glance)) {
  scroll-padding-top: 4.75rem;
}
</style>
