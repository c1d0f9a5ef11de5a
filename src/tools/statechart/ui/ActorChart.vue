<!-- The live chart of any running machine but a table's game. -->
<script setup lang="ts">
import { computed, onUnmounted, shallowRef } from 'vue'
import type { AnyMachineSnapshot, AnyTransitionDefinition } from 'xstate'
import type { Drawn } from './diagrams'
import LiveChart from './LiveChart.vue'
import type { Moment } from './moves'
import type { Subject } from './subjects'

const { subject } = defineProps<{ subject: Subject; draw?: () => Promise<Drawn> }>()

const { actor } = subject
const moment = shallowRef<Moment>({
  snapshot: actor.getSnapshot() as AnyMachineSnapshot,
  taken: [],
})
const moves = computed(() =>
  subject.moves().filter(({ event }) => moment.value.snapshot.can(event)),
)

// One press sets off several events, such as the move and its write. They light up together.
// These machines spawn actors, so their steps are overheard, and not worked out again as a game's are.
let burst: AnyTransitionDefinition[] = []
const { unsubscribe } = actor.system.inspect((event) => {
  if (event.type !== '@xstate.microstep' || event.actorRef !== actor || !event._transitions.length)
    return
  if (burst.length === 0)
    queueMicrotask(() => {
      moment.value = { snapshot: actor.getSnapshot() as AnyMachineSnapshot, taken: burst }
      burst = []
    })
  burst.push(...event._transitions)
})
onUnmounted(unsubscribe)
</script>

<template>
  <LiveChart :moment :moves :draw />
</template>
