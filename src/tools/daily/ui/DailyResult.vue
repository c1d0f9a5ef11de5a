<!-- The end of a day's ten, with its result to share; or of the mistakes. -->
<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import { absolute } from '../../../table/ui/play-link'
import CopyButton from '../../../ui/CopyButton.vue'
import { scoreOf, type PlayedHand } from '../record'
import { TODAY } from './drive-daily'
import { keptText, markOf, resultLine, shareText } from './wording'

const { date, hands, today } = defineProps<{
  date: string | null
  hands: readonly PlayedHand[]
  today: string
}>()
const emit = defineEmits<{ revisit: [index: number] }>()
const copier = useTemplateRef('copier')
const isCopiedInstead = ref(false)
const heading = useTemplateRef('heading')
const canShare = 'share' in navigator

const text = (): string => shareText(date ?? '', hands, absolute(`#/daily?date=${date}`))

const note = computed(() => {
  if (isCopiedInstead.value)
    return 'This browser would not share your result, so it has been copied for you to paste.'
  return date && date >= today ? 'There are ten more tomorrow.' : ''
})

async function share(): Promise<void> {
  isCopiedInstead.value = false
  try {
    await navigator.share({ text: text() })
  } catch (error) {
    // The player has closed the sheet, or it is open already.
    if (error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name))
      return
    isCopiedInstead.value = (await copier.value?.copy()) ?? false
  }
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
        <li v-for="(hand, index) in hands" :key="index">
          <button
            :class="{ best: hand.kept === 1 }"
            aria-describedby="revisit-hint"
            @click="emit('revisit', index)"
          >
            <small aria-hidden="true">{{ index + 1 }}</small>
            <span aria-hidden="true">{{ markOf(hand).sign }}</span>
            <span class="sr-only">Hand {{ index + 1 }}: {{ markOf(hand).name }}</span>
          </button>
        </li>
      </ol>
      <p class="key">
        <span aria-hidden="true">★ best play · ◐ a slip · ○ a mistake</span
        ><span id="revisit-hint">Press a hand to go through it again.</span>
      </p>
      <p>{{ resultLine(hands) }}.</p>
      <div class="row">
        <CopyButton ref="copier" :text :is-primary="!canShare">Copy result</CopyButton>
        <button v-if="canShare" class="button primary" @click="share">Share</button>
        <a v-if="date < today" class="button" :href="TODAY">Today’s ten</a>
      </div>
      <p class="next" role="status">{{ note }}</p>
    </template>
    <template v-else>
      <h2 ref="heading" tabindex="-1" class="words">No mistakes left</h2>
      <p>A hand that you misplay here, or at the card table, waits until you play it right.</p>
      <a class="button primary" :href="TODAY">Today’s ten</a>
    </template>
  </section>
</template>

<style scoped>
.result {
  --focus: var(--chalk);

  justify-items: center;
  gap: min(0.75rem, 2dvh);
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
  display: grid;
  grid-template-columns: repeat(var(--across, 5), auto);
  gap: 5px;
  padding: 0;
}

li {
  display: grid;
}

li button {
  position: relative;
  display: grid;
  place-content: center;
  min-width: var(--target);
  min-height: 50px;
  border: 1px solid #fff5;
  border-radius: 8px;
  background: var(--well);
  font-size: 1.125rem;
  line-height: 1.1;
}

small {
  font-size: 0.75rem;
  font-weight: 600;
}

li .best {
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
  display: grid;
  color: var(--dim-chalk);
  font-size: 0.75rem;
}

.next {
  color: var(--dim-chalk);
  font: italic 1rem var(--serif);
}

@container table (min-width: 35rem) {
  ol {
    --across: 10;
  }

  p {
    max-width: none;
  }
}
</style>
