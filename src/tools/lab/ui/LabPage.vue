<!-- The odds lab: the simulator, the exact figures and the hand explorer. -->
<script setup lang="ts">
import { computed, onBeforeUnmount, shallowRef, watch } from 'vue'
import type { Address } from '../../../core/address'
import '../../../ui/data.css'
import { checkRules } from '../../../games/casino-craps/table-rules'
import { recordOf } from '../../../table/store/records'
import LazyPart from '../../../ui/LazyPart.vue'
import { address } from '../../../ui/navigation'
import { useVisit } from '../../../ui/visit'
import { STRATEGIES } from '../../strategy/saved'
import { loadLabGames, type LoadedGame } from '../games'
import ExactFigures from './ExactFigures.vue'
import HandExplorer from './HandExplorer.vue'
import SimulatorPanel from './SimulatorPanel.vue'
import { loadFigures } from './workers'

const onShow = new AbortController()
onBeforeUnmount(() => onShow.abort())

const strategies = recordOf(useVisit(), STRATEGIES)
async function loadSimulator(): Promise<readonly LoadedGame[]> {
  return (await Promise.all([loadLabGames(), strategies.refresh()]))[0]
}

const rules = computed(() => {
  const read = checkRules(address.value.query)
  return read.ok ? read.value : undefined
})

/** The last address that named a hand. The explorer then comes first, and stays so through a run. */
const handAddress = shallowRef<Address>()
watch(
  address,
  (now) => {
    if (!('hand' in now.query)) return
    handAddress.value = now
    scrollTo(0, 0)
  },
  { immediate: true },
)
</script>

<template>
  <div class="lab stack">
    <div>
      <h1>Odds lab</h1>
      <p class="faint">
        What each game is worth, worked out and played out by the tables’ own rules.
      </p>
    </div>
    <HandExplorer v-if="handAddress" :key="handAddress.hash" :query="handAddress.query" />
    <div class="simulator stack">
      <LazyPart v-slot="{ part: games }" name="The simulator" :load="loadSimulator"
        ><SimulatorPanel :games
      /></LazyPart>
    </div>
    <HandExplorer v-if="!handAddress" />
    <LazyPart
      v-slot="{ part }"
      :key="JSON.stringify(rules)"
      name="The exact figures"
      :load="() => loadFigures(rules, onShow.signal)"
    >
      <ExactFigures v-if="part.ok" :figures="part.value" />
      <p v-else class="panel bad" role="alert">{{ part.problem }}</p>
    </LazyPart>
  </div>
</template>

<style scoped>
.lab {
  max-width: 76rem;
  margin: auto;
  padding: 0.75rem clamp(0.375rem, 2vw, 1rem);
}

@media (min-width: 1100px) {
  .simulator {
    grid-template-columns: 23rem minmax(0, 1fr);
    align-items: start;
  }
}
</style>
