<!-- A report: what was run, and each set-up's figures and plots. -->
<script setup lang="ts">
import { computed } from 'vue'
import { toCsv } from '../csv'
import { download } from '../../../ui/download'
import type { LoadedGame } from '../games'
import type { Report } from '../report'
import { formatCount, formatMoney } from '../../../core/money'
import { rulesText } from '../../../games/casino-craps/table-rules'
import FindingCard from './FindingCard.vue'
import { describeSetup } from './wording'

const { game, report } = defineProps<{ game: LoadedGame; report: Report; isStale: boolean }>()

const runsDone = computed(() => Math.min(...report.findings.map(({ runs }) => runs)))
const isPartial = computed(() => runsDone.value < report.experiment.runs)

const summary = computed(() => {
  const { money, goal, rounds, runs, seed, casino } = report.experiment
  const aim = goal === null ? '' : ` towards ${formatMoney(goal)}`
  const count = `${isPartial.value ? `the first ${formatCount(runsDone.value)} of ` : ''}${formatCount(runs)}`
  const table = casino ? ` The table has a ${rulesText(casino.rules)}.` : ''
  return `${game.name}: ${count} runs of up to ${formatCount(rounds)} ${casino?.count ?? 'rounds'}, from ${formatMoney(money)}${aim}, with the seed “${seed}”.${table}`
})
</script>

<template>
  <section class="panel" aria-labelledby="results">
    <div class="row">
      <h2 id="results">{{ isStale ? 'Earlier results' : isPartial ? 'So far' : 'Results' }}</h2>
      <button class="button" @click="download('statehouse-lab.csv', toCsv(report), 'text/csv')">
        Download CSV
      </button>
    </div>
    <p class="faint">{{ summary }} Each range is a 95% confidence interval.</p>
    <div class="findings">
      <FindingCard
        v-for="(finding, index) in report.findings"
        :key="index"
        :finding
        :all="report.findings"
        :number="index + 1"
        :title="describeSetup(game, finding.setup)"
        :goal="report.experiment.goal"
      />
    </div>
  </section>
</template>

<style scoped>
h2 {
  flex: 1;
}

p {
  overflow-wrap: anywhere;
}

.findings {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
  gap: 1.5rem;
}
</style>
