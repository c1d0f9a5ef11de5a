<!-- The end of a day's ten, with its result to share; or of the mistakes. -->
<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { absolute } from '../../../table/ui/play-link'
import CopyButton from '../../../ui/CopyButton.vue'
import { scoreOf, type Played } from '../record'
import { keptText, markOf, resultLine, shareText } from './wording'

const { date, hands } = defineProps<{
  date: string | null
  hands: readonly Played[]
  today: string
}>()
const heading = useTemplateRef('heading')
const canShare = 'share' in navigator

const text = (): string => shareText(date ?? '', hands, absolute(`#/daily?date=${date}`))

function share(): void {
  // It is refused whenever the player closes the sheet, and Copy result is beside it.
  navigator.share({ text: text() }).catch(() => {})
}

onMounted(
  () => document.activeElement === document.body && heading.value?.focus({ preventScroll: true }),
)
</script>

<template>
  <section class="result stack" aria-label="Result">
    <template v-if="date">
      <h2 ref="heading" tabindex="-1" data-testid="score">{{ keptText(scoreOf(hands)) }}</h2>
      <ol aria-label="The ten hands">
        <li v-for="(hand, index) in hands" :key="index" :class="{ best: hand.kept === 1 }">
          <span aria-hidden="true">{{ markOf(hand).sign }}</span>
          <span class="sr-only">{{ markOf(hand).name }}</span>
        </li>
      </ol>
      <p class="key" aria-hidden="true">★ best play · ◐ a slip · ○ a mistake</p>
      <p>{{ resultLine(hands) }}.</p>
      <div class="row">
        <CopyButton :text :is-primary="!canShare">Copy result</CopyButton>
        <button v-if="canShare" class="button primary" @click="share">Share</button>
        <a v-if="date < today" class="button" :href="`#/daily?date=${today}`">Today’s ten</a>
      </div>
      <p v-if="date >= today" class="next">There are ten more tomorrow.</p>
    </template>
    <template v-else>
      <h2 ref="heading" tabindex="-1" class="words">No mistakes left</h2>
      <p>A hand that you misplay here, or at the card table, waits until you play it right.</p>
      <a class="button primary" href="#/daily">Today’s ten</a>
    </template>
  </section>
</template>

<style scoped>
.result {
  --focus: var(--chalk);

  justify-items: center;
  padding: min(2rem, 4dvh) 1rem;
  background: var(--felt) radial-gradient(closest-side at 50% 25%, #f2cb6b22, #0000);
  color: var(--chalk);
  text-align: center;
}

h2 {
  outline: 0;
  color: var(--gold);
  font-size: min(4rem, 18cqi, 14dvh);
  font-variant-numeric: lining-nums;
}

.words {
  font-size: 1.75rem;
}

ol {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 3px;
  padding: 0;
}

li {
  position: relative;
  display: grid;
  place-items: center;
  width: 1.625rem;
  height: 2.25rem;
  border-radius: 4px;
  background: var(--well);
}

.best {
  background: var(--gold);
  color: var(--on-gold);
}

p {
  max-width: 20rem;
}

.row {
  justify-content: center;
}

.key {
  color: var(--dim-chalk);
  font-size: 0.75rem;
}

.next {
  color: var(--dim-chalk);
  font: italic 1rem var(--serif);
}
</style>
