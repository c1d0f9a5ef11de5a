<!-- This game's totals, with the first roll set apart. -->
<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { totalOf, type Dice } from '../../../core/dice'

const { rolls } = defineProps<{ rolls: readonly Dice[] }>()
const list = useTemplateRef('list')

// Only a game too long for the row needs scrolling, and asking for a width forces a layout.
watch(
  () => rolls.length > 7 && rolls,
  () => list.value?.scrollTo({ left: list.value.scrollWidth }),
  { flush: 'post' },
)
</script>

<template>
  <div class="rolls">
    <span class="caption" aria-hidden="true">Rolls</span>
    <ol ref="list" aria-label="This game’s rolls" :tabindex="rolls.length > 7 ? 0 : undefined">
      <li v-for="(dice, index) in rolls" :key="index">{{ totalOf(dice) }}</li>
    </ol>
  </div>
</template>

<style scoped>
.rolls {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  color: var(--dim-chalk);
}

ol {
  display: flex;
  flex: 1;
  gap: 4px;
  overflow-x: auto;
  height: 1.5rem;
  padding: 0;
  scrollbar-width: none;
}

li {
  display: grid;
  flex: 0 0 1.625rem;
  place-items: center;
  border-radius: 6px;
  background: var(--well);
  color: var(--chalk);
  font-size: 0.8125rem;
  font-weight: 600;
}

li:first-child {
  position: sticky;
  left: 0;
  background: var(--chalk);
  color: var(--rail);
}
</style>
