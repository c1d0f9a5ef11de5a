<!-- One hand at the card table's own felt, with the score where the bet would be. -->
<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { computed, onMounted, watch } from 'vue'
import type { ActorRefFromLogic, SnapshotFrom } from 'xstate'
import type { cardsChart, CardsEvent } from '../../../../machines/cards'
import type { dailyMachine, DailyRequest } from '../../../../machines/daily'
import CardFelt from '../../../games/cards/ui/CardFelt.vue'
import { nameOf } from '../../../games/cards/names'
import { messageText } from '../../../games/cards/wording'
import MessageLine from '../../../ui/MessageLine.vue'
import { preferences } from '../../../ui/preferences'
import { playSound } from '../../../ui/sounds'
import ResultBadge from '../../../ui/ResultBadge.vue'
import { HANDS_A_DAY, scoreOf } from '../record'
import { handsPlayed, roundSoFar } from '../rules'
import { keptText, lessonOf } from './wording'

const props = defineProps<{
  snapshot: SnapshotFrom<typeof dailyMachine>
  cards: ActorRefFromLogic<typeof cardsChart>
  send: (event: DailyRequest) => void
}>()

const TASK =
  'Play for the best chance: replace up to two cards, or stand with Result. More of J, Q and K wins, then the last digit of the rest’s sum.'

const STEPS = [
  { name: 'Previous hand', sign: '‹', key: 'p', step: -1 },
  { name: 'Next hand', sign: '›', key: 'n', step: 1 },
]

const game = useSelector(
  computed(() => props.cards),
  (now) => now,
)
const daily = computed(() => props.snapshot.context)
const kept = computed(() => daily.value.hand.kept)
const index = computed(() => HANDS_A_DAY - daily.value.puzzles.length)
const isRevisit = computed(() => props.snapshot.matches({ playing: 'revisiting' }))
const dealt = computed(() => game.value.context.deal?.opening.map(nameOf).join(', '))
const mood = computed(() => (kept.value === null ? 0 : kept.value === 1 ? 1 : -1))
const lesson = computed(() => kept.value !== null && lessonOf(roundSoFar(daily.value)))

watch(
  () => daily.value.hand,
  () => preferences.sound && playSound(mood.value),
)

// The button that led here has gone with the day's result.
onMounted(
  () => isRevisit.value && document.getElementById('message')?.focus({ preventScroll: true }),
)

/** The felt's moves are all among those that the daily machine passes on. */
const pass = (event: CardsEvent): void => props.send(event as DailyRequest)
</script>

<template>
  <CardFelt :snapshot="game" :send="pass" :net="mood">
    <template #stake>
      <ResultBadge v-if="mood" :net="mood"
        ><span>{{ mood > 0 ? 'Best' : keptText(kept) }}</span></ResultBadge
      >
    </template>
    <template #default="{ play }">
      <!-- It takes the focus after Result, and Tab then leads to Start. -->
      <MessageLine
        class="lesson"
        :text="lesson || (daily.hand.moves ? messageText(game) : TASK)"
        :message="game.context.message"
      />
      <div class="moves">
        <p v-if="daily.date">
          <span class="caption" aria-live="polite" aria-atomic="true">
            <span>Hand {{ index + 1 }} of {{ HANDS_A_DAY }}</span>
            <span v-if="isRevisit" class="sr-only">, dealt {{ dealt }}</span>
          </span>
          <span
            ><b data-testid="score">{{ keptText(scoreOf(handsPlayed(daily))) }}</b> kept</span
          >
        </p>
        <p v-else>
          <span class="caption">To mend</span>
          <b data-testid="mistakes">{{ daily.puzzles.length - Number(kept === 1) }}</b>
        </p>
        <template v-if="isRevisit">
          <button
            v-for="{ name, sign, key, step } in STEPS"
            :key
            class="button step"
            :class="{ primary: step > 0 }"
            :aria-label="name"
            :data-key="key"
            :disabled="!snapshot.can({ type: 'hand.revisit', index: index + step })"
            @click="send({ type: 'hand.revisit', index: index + step })"
          >
            {{ sign }}
          </button>
          <button
            class="button"
            :class="{ primary: index === HANDS_A_DAY - 1 }"
            data-key="s"
            @click="send({ type: 'score.show' })"
          >
            Score
          </button>
        </template>
        <button
          v-else-if="snapshot.can({ type: 'score.show' })"
          class="button primary"
          data-key="s"
          @click="send({ type: 'score.show' })"
        >
          Finish
        </button>
        <button
          v-else
          class="button primary"
          data-key="s"
          :disabled="!snapshot.can({ type: 'round.start' })"
          @click="play({ type: 'round.start' })"
        >
          Start
        </button>
        <button
          v-if="!isRevisit"
          class="button primary"
          data-key="r"
          :disabled="!snapshot.can({ type: 'round.result' })"
          @click="play({ type: 'round.result' })"
        >
          Result
        </button>
      </div>
    </template>
  </CardFelt>
</template>

<style scoped>
.moves {
  display: flex;
  flex-wrap: wrap;
  grid-area: bet;
  gap: 6px;
}

.moves > * {
  flex: 1 1 4.5rem;
  font-size: 1rem;
}

.moves .step {
  flex: 1 1 var(--target);
  font-size: 1.5rem;
}

.moves p {
  display: grid;
  flex: 1.5 1 7.5rem;
  align-content: center;
  color: var(--dim-chalk);
  font-size: 0.75rem;
  line-height: 1.2;
}

.moves b {
  color: var(--gold);
  font: 700 1.25rem/1.2 var(--serif);
  font-variant-numeric: lining-nums;
}

.felt .lesson {
  grid-area: labels / 1 / extras / -1;
  min-height: calc(7.5em + 8px);
}

@container table (min-width: 35rem) {
  .felt .lesson {
    min-height: calc(3.75em + 8px);
  }
}
</style>
