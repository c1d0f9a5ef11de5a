<!-- One strategy at the table: Step, Play, how it is doing, and its own chart. -->
<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { computed, onMounted, onUnmounted, useTemplateRef, watch } from 'vue'
import type { AnyMachineSnapshot } from 'xstate'
import type { Ledger } from '../../../core/ledger'
import { formatGain, type Cents } from '../../../core/money'
import { layOutEdited } from '../../editor/ui/workers'
import type { CasinoRound } from '../../../games/casino-craps/rules'
import type { Strategy } from '../../../games/casino-craps/strategy/chart'
import ActorChart from '../../statechart/ui/ActorChart.vue'
import type { Drawn } from '../../statechart/ui/diagrams'
import type { Table } from '../../../table/open-table'
import { useVisit } from '../../../ui/visit'
import { counted } from '../../../core/wording'
import type { RunningCasino, Halt } from '../seat'
import { sitDown } from '../sit-down'
import { checksumOfChart, type Sitting } from '../sitting'
import { drawingsOf } from './drawings'

const { strategy, unit, table, earlier } = defineProps<{
  strategy: Strategy
  unit: Cents
  table: Table
  /** An earlier sitting to carry on from, if it had the same strategy and unit. */
  earlier?: Sitting
}>()
const emit = defineEmits<{ progress: [sitting: Omit<Sitting, 'strategy'>]; restart: [] }>()
const pace = defineModel<number>('pace', { required: true })

const PACES = { Slow: 2500, Steady: 1200, Fast: 400, 'Flat out': 60 }

const actor = table.actor.value
const game: RunningCasino = {
  getSnapshot: () => actor.getSnapshot() as ReturnType<RunningCasino['getSnapshot']>,
  send: table.send,
  subscribe: (next) => actor.subscribe({ next, error() {} }),
}
const checksum = checksumOfChart(strategy)
const isResumed = earlier?.unit === unit && earlier.checksum === checksum
const autoplay = sitDown(
  game,
  { strategy, unit, pace: pace.value },
  { earlier: isResumed ? [earlier, table.ledger.value as Ledger<CasinoRound>] : undefined },
)
const snapshot = useSelector(autoplay, (now) => now)
const { send } = autoplay
const driven = { actor: snapshot.value.context.chart, moves: () => [] }
const stage = useSelector(driven.actor, ({ value }) => String(value))
const drawings = useVisit().once(drawingsOf)

/** Each move in another tab seats the strategy again, and must not start another layout. */
async function draw(): Promise<Drawn> {
  const { machine } = driven.actor.getSnapshot() as AnyMachineSnapshot
  const drawing = drawings.get(strategy) ?? layOutEdited(machine)
  drawings.set(strategy, drawing)
  drawing.catch(() => drawings.delete(strategy))
  return { diagrams: await drawing, sources: { state: {}, guard: {}, action: {} } }
}

// Until it has put a bet down, it is only being looked at, and must not take another's place.
watch(
  () => snapshot.value.context,
  ({ progress, profit, rolls, hasPlayed, halt }) => {
    const { rounds: round, resets } = table.ledger.value.totals
    if (hasPlayed)
      emit('progress', {
        checksum,
        isFinished: halt === 'finished',
        unit,
        stage: stage.value,
        progress,
        profit,
        rolls,
        round,
        resets,
      })
  },
)

const HALTS: Record<Halt, string> = {
  money: 'The money cannot cover any of its bets.',
  finished: 'It has reached its final stage.',
  'no-bet':
    'It has no bet to make now, and this table needs one to roll. Make one, or let the table’s rules roll with no bet.',
  refused: 'The table did not take its press.',
}

const isPlaying = computed(() => snapshot.value.can({ type: 'pause' }))
const status = computed(() => {
  const { halt, isShort } = snapshot.value.context
  if (halt) return `Stopped. ${HALTS[halt]}`
  return `${isPlaying.value ? 'Playing.' : 'Paused.'}${isShort ? ' Short of money, it bet what it could.' : ''}`
})

function setPace({ target }: Event): void {
  const chosen = Number((target as HTMLSelectElement).value)
  pace.value = chosen
  send({ type: 'pace.set', pace: chosen })
}

/** Moves the page no further than it must, so that the table stays in sight above the buttons. */
const bar = useTemplateRef('bar')
const showButtons = (): void => bar.value?.scrollIntoView({ block: 'nearest' })
const focusStep = (): void => bar.value?.querySelector('button')?.focus()
const hasFocus = (): boolean => Boolean(bar.value?.contains(document.activeElement))
defineExpose({ showButtons, focusStep, hasFocus })
watch(
  () => snapshot.value.context.halt,
  (halt) => halt && showButtons(),
  { flush: 'post' },
)

// The machine hears of a move from the table. A press that is no move, such as choosing a chip, is heard here.
const listening = new AbortController()
onMounted(() => {
  const { signal } = listening
  document.addEventListener(
    'visibilitychange',
    () => document.hidden && send({ type: 'tab.hidden' }),
    { signal },
  )
  addEventListener(
    'click',
    ({ target }) =>
      (target as Element).closest?.('[data-testid=table]') && send({ type: 'player.pressed' }),
    { signal, capture: true },
  )
})
onUnmounted(() => {
  listening.abort()
  autoplay.stop()
})
</script>

<template>
  <div ref="bar" class="bar">
    <button
      class="button"
      :disabled="!snapshot.can({ type: 'step' })"
      @click="send({ type: 'step' })"
    >
      Step
    </button>
    <button
      class="button primary"
      data-once
      :disabled="!snapshot.can({ type: isPlaying ? 'pause' : 'play' })"
      @click="send({ type: isPlaying ? 'pause' : 'play' })"
    >
      {{ isPlaying ? 'Pause' : 'Play' }}
    </button>
    <select class="button" aria-label="Speed" :value="pace" @change="setPace">
      <option v-for="(value, name) in PACES" :key="name" :value>{{ name }}</option>
    </select>
    <div class="standing">
      <p>
        <span role="status" :class="{ bad: snapshot.context.halt }">{{ status }}</span>
        <span v-if="snapshot.context.rolls" class="faint">
          <span>{{ `${counted(snapshot.context.rolls, 'roll')},` }}</span>
          <b class="amount" data-testid="profit">{{ formatGain(snapshot.context.profit) }}</b>
          <span v-if="strategy.states.length > 1">{{ `, in “${stage}”` }}</span>
        </span>
      </p>
      <button v-if="snapshot.context.hasPlayed" class="button quiet again" @click="emit('restart')">
        Start over
      </button>
    </div>
  </div>
  <ActorChart :driven :draw />
</template>

<style scoped>
.bar {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem 0.5rem;
  scroll-margin: 0.25rem;
}

.bar .button {
  flex: 1 1 4.5rem;
}

.bar select.button {
  flex-basis: 6.5rem;
  background: var(--panel);
}

.standing {
  display: flex;
  flex: 9 1 19rem;
  gap: 0.5rem;
  align-items: center;
  justify-content: space-between;
  min-height: var(--target);
}

.bar .again {
  flex: none;
}
</style>
