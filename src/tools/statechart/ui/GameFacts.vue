<!-- Why each of a game's controls is on or off at the step on show, and the context then. -->
<script setup lang="ts">
import { useSelector } from '@xstate/vue'
import { computed } from 'vue'
import type { AnyMachineSnapshot } from 'xstate'
import { stateOf } from '../../../core/nesting'
import type { Table } from '../../../table/open-table'
import CheckBox from '../../../ui/CheckBox.vue'
import { availabilityOf } from '../availability'
import { showValue } from '../changes'
import { outlineOf } from '../outline'
import ControlReasons from './ControlReasons.vue'

const { table, snapshot } = defineProps<{
  table: Table
  snapshot: AnyMachineSnapshot
  /** The snapshot's, with whatever should be hidden taken out. */
  context: object
}>()

const outline = outlineOf(snapshot.machine)
const past = useSelector(table.machine, (now) => now.context.past)
const showsSecrets = useSelector(table.machine, (now) => now.context.showsSecrets)
const canShowSecrets = useSelector(table.machine, (now) =>
  now.can({ type: 'secrets.show', isShown: true }),
)

const reasons = computed(() =>
  table.game
    .controls(snapshot.context)
    .flatMap(({ label, event, whyBlocked }) =>
      event ? { label, whyBlocked, availability: availabilityOf(outline, snapshot, event) } : [],
    ),
)
</script>

<template>
  <ControlReasons
    :controls="reasons"
    :caption="`${past ? `At step ${past.id}, in` : 'In'} ${stateOf(snapshot)}`"
  />
  <div>
    <CheckBox
      v-if="canShowSecrets"
      label="Show hidden cards"
      :model-value="showsSecrets"
      @update:model-value="table.machine.send({ type: 'secrets.show', isShown: $event })"
    />
    <details :open="showsSecrets">
      <summary>The context</summary>
      <dl class="context">
        <template v-for="(value, name) in context" :key="name">
          <dt>
            <code>{{ name }}</code>
          </dt>
          <dd>
            {{ showValue(value, table.game.fieldWords, name) }}
          </dd>
        </template>
      </dl>
    </details>
  </div>
</template>

<style scoped>
.context {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0.125rem 1rem;
}

dd {
  overflow-wrap: anywhere;
}
</style>
