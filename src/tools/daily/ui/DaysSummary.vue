<!-- How many days have been played to the end, and their mean score. -->
<script setup lang="ts">
import { computed } from 'vue'
import { formatCount } from '../../../core/money'
import '../../../ui/data.css'
import { sumUpDays, type DailyRecord } from '../record'
import { keptText } from './wording'

const { days } = defineProps<{ days: DailyRecord['days'] }>()
const sum = computed(() => sumUpDays(days))
</script>

<template>
  <dl class="figures">
    <div>
      <dt>Days played</dt>
      <dd>{{ formatCount(sum.finished) }}</dd>
    </div>
    <div>
      <dt>Mean score</dt>
      <dd>{{ keptText(sum.mean) }}</dd>
    </div>
    <div>
      <dt>Unfinished</dt>
      <dd>{{ formatCount(sum.unfinished) }}</dd>
    </div>
  </dl>
</template>
