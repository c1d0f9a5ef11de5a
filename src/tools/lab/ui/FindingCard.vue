<!-- One set-up's figures, with its two plots and their tables. -->
<script setup lang="ts">
import { computed } from 'vue'
import { PERCENTILES, type SetupResult } from '../report'
import { formatCount, formatMoney, type Cents } from '../../../core/money'
import { percent } from '../../../ui/figures'
import LabPlot from './LabPlot.vue'
import { coursePlot, spreadPlot } from './plots'
import { perDollar, showEstimate } from './wording'

const { finding, all, goal } = defineProps<{
  all: readonly SetupResult[]
  finding: SetupResult
  number: number
  title: string
  goal: Cents | null
}>()

const perRun = (total: number): string => formatCount(Math.round(total / finding.runs))

const figures = computed(() => {
  return [
    ...(goal === null
      ? []
      : [{ name: `Reaches ${formatMoney(goal)}`, ...showEstimate(finding.goal) }]),
    { name: 'Ruin', ...showEstimate(finding.ruin) },
    {
      name: 'Drawdown',
      value: formatMoney(finding.drawdown.median),
      range: `in the median run; ${formatMoney(finding.drawdown.bad)} in one of 20`,
    },
    ...(finding.shooters
      ? [
          {
            name: 'Shooters',
            value: perRun(finding.shooters),
            range: `and ${perRun(finding.rolls)} rolls, in a mean run`,
          },
        ]
      : []),
    { name: 'Measured return on $1', ...showEstimate(finding.measuredReturn, perDollar) },
    {
      name: 'Exact return on $1',
      value: finding.exactReturn === null ? 'none' : perDollar(finding.exactReturn),
      range:
        finding.whyNoExact ??
        (finding.setup.deck === 'fresh' ? 'from the rules' : 'from a fresh deck'),
    },
  ]
})
const course = computed(() => coursePlot(finding, all))
const spread = computed(() => spreadPlot(finding, all))
const courseCaption = computed(() => {
  const { figuresKept } = finding
  const rounding = figuresKept ? `, rounded down to ${figuresKept} or more significant figures` : ''
  return `Money after each round, by percentile${rounding}`
})
const spreadCaption = computed(() => {
  const { shares } = finding.spread
  const lastBar = shares.at(-1) ? ` The last bar is ${binName(shares.length - 1)}.` : ''
  return `The spread of final money.${lastBar}`
})

function binName(index: number): string {
  const { from, width, shares } = finding.spread
  const end =
    index === shares.length - 1 ? 'or more' : `to under ${formatMoney(from + (index + 1) * width)}`
  return `${formatMoney(from + index * width)} ${end}`
}
</script>

<template>
  <div class="stack" role="group" :aria-label="`Results of set-up ${number}`">
    <h3>{{ number }}. {{ title }}</h3>
    <p v-if="finding.stuck" class="bad">
      {{ percent(finding.stuck / finding.runs) }} of runs ended with no bet to make. To let them go
      on, set Rolling in the table rules to “With no bet too”.
    </p>
    <dl class="figures">
      <div v-for="{ name, value, range } in figures" :key="name">
        <dt>{{ name }}</dt>
        <dd>
          <span>{{ value }}</span> <small>{{ range }}</small>
        </dd>
      </div>
    </dl>
    <LabPlot
      :plot="course"
      caption="Money over time: the median, the middle half of runs, and 5% to 95%."
    />
    <LabPlot :plot="spread" :caption="spreadCaption" />
    <details>
      <summary>Set-up {{ number }} as tables</summary>
      <div
        class="scrolls stack"
        role="group"
        :aria-label="`Tables of set-up ${number}`"
        tabindex="0"
      >
        <table class="data">
          <caption>
            {{
              courseCaption
            }}
          </caption>
          <thead>
            <tr>
              <th scope="col">Round</th>
              <th v-for="percentile in PERCENTILES" :key="percentile" scope="col">
                {{ percentile }}th
              </th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="{ round, money } in finding.course" :key="round">
              <th scope="row">{{ formatCount(round) }}</th>
              <td v-for="(amount, index) in money" :key="index">{{ formatMoney(amount) }}</td>
            </tr>
          </tbody>
        </table>
        <table class="data">
          <caption>
            Final money, and the share of runs
          </caption>
          <tbody>
            <tr v-for="(share, index) in finding.spread.shares" :key="index">
              <th scope="row">{{ binName(index) }}</th>
              <td>{{ percent(share) }}</td>
            </tr>
          </tbody>
        </table>
      </div>
    </details>
  </div>
</template>

<style scoped>
h3 {
  padding-top: 0.75rem;
  border-top: 1px solid var(--line);
}

.figures {
  display: grid;
  grid-template-columns: 1fr 1fr;
}

/* The two returns stay side by side, with or without a goal. */
.figures > :nth-last-child(odd):first-child {
  grid-column: span 2;
}

small {
  display: block;
  color: var(--faint);
  font-size: 0.75rem;
  font-weight: 400;
  white-space: normal;
}

.scrolls {
  max-height: 24rem;
}
</style>
