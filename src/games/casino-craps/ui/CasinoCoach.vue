<!-- What each total would do to the present layout, every bet's edge, and whether the dice look fair. -->
<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { SnapshotFrom } from 'xstate'
import type { casinoCrapsChart } from '../../../../machines/casino-craps'
import { houseEdge, prospectsOf } from '../odds'
import type { CasinoRound } from '../rules'
import { ALL_SPOTS } from '../spots'
import { formatGain } from '../../../core/money'
import type { Ledger } from '../../../core/ledger'
import '../../../ui/data.css'
import DiceFairness from '../../../ui/DiceFairness.vue'
import { percent } from '../../../ui/figures'
import { useArrival } from '../../../ui/use-arrival'

const { snapshot, ledger } = defineProps<{
  snapshot: SnapshotFrom<typeof casinoCrapsChart>
  ledger: Ledger<CasinoRound>
}>()
useArrival(useTemplateRef('panel'), { staysLow: true })

const prospects = computed(() => prospectsOf(snapshot.context))
const rolls = computed(() => ledger.history.map(({ dice }) => dice))

const rules = computed(() => snapshot.context.rules)

// Bets of one kind with the same edge share a row, as in `Place 6, 8`.
const edges = computed(() => {
  const rows = new Map<string, { name: string; edge: number; fraction: string }>()
  for (const { id, name } of ALL_SPOTS.filter(({ opens }) => opens !== 'travelled')) {
    const [kind = name, box] = name.split(/ (?=\d)/)
    const edge = houseEdge(id, rules.value)
    const fraction = edge.toFraction()
    const row = rows.get(kind + fraction)
    const names = row ? `${row.name}, ${box}` : name
    // The long bets' fractions run to dozens of digits.
    rows.set(kind + fraction, {
      name: names,
      edge: edge.valueOf(),
      fraction: fraction.length < 9 ? fraction : '',
    })
  }
  return [...rows.values()].sort((a, b) => a.edge - b.edge)
})
</script>

<template>
  <section ref="panel" class="panel" aria-label="Advice">
    <h2 class="sr-only">Advice</h2>
    <h3>If the next roll is…</h3>
    <dl class="prospects">
      <div v-for="{ total, way, rolls: ways, net } in prospects" :key="`${total} ${way}`">
        <dt>
          <b>{{ way === 'any' ? '' : way }} {{ total }}</b>
          <small class="faint">{{ ways }} in 36</small>
        </dt>
        <dd :class="{ good: net > 0, bad: net < 0 }">{{ formatGain(net) }}</dd>
      </div>
    </dl>

    <table class="data">
      <caption>
        The house’s edge on each bet played out
      </caption>
      <tbody>
        <tr v-for="{ name, edge, fraction } in edges" :key="name">
          <th scope="row">{{ name }}</th>
          <td class="faint">{{ fraction }}</td>
          <td>{{ percent(edge) }}</td>
        </tr>
      </tbody>
    </table>
    <DiceFairness :rolls />
  </section>
</template>

<style scoped>
.prospects {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(4.25rem, 1fr));
  gap: 3px;
  text-align: center;
}

.prospects div {
  padding: 2px 0;
  border-radius: 8px;
  background: var(--sunken);
  font-size: 0.75rem;
}

small {
  display: block;
}

dd {
  white-space: nowrap;
  font-size: 0.875rem;
  font-weight: 650;
}

.data :is(th, td) {
  padding-block: 0.125rem;
}
</style>
