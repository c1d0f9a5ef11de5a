<!-- The live chart of any running machine but a table's game. -->
<script setup lang="ts">
import { computed, onUnmounted, shallowRef } from 'vue'
import type { AnyMachineSnapshot, AnyTransitionDefinition } from 'xstate'
import { transitionsTaken } from '../replay'
import type { Drawn } from './diagrams'
import LiveChart from './LiveChart.vue'
import type { Moment, Driven } from './moves'

const { driven } = defineProps<{ driven: Driven; draw?: () => Promise<Drawn> }>()

const { actor } = driven
const moment = shallowRef<Moment>({
  snapshot: actor.getSnapshot() as AnyMachineSnapshot,
  taken: [],
})
const moves = computed(() => driven.moves().filter(({ event }) => moment.value.snapshot.can(event)))

// One press sets off several events, such as the move and its write. They light up together.
let burst: AnyTransitionDefinition[] = []
let before = moment.value.snapshot
const { unsubscribe } = actor.system.inspect((seen) => {
  if (seen.type !== '@xstate.snapshot' || seen.actorRef !== actor) return
  const taken = transitionsTaken(before, seen.event)
  before = seen.snapshot as AnyMachineSnapshot
  if (burst.length === 0 && taken.length > 0)
    queueMicrotask(() => {
      moment.value = { snapshot: before, taken: burst }
      burst = []
    })
  burst.push(...taken)
})
onUnmounted(unsubscribe)
</script>

<template>
  <LiveChart :moment :moves :draw />
</template>
