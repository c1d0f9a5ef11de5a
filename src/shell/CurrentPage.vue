<!-- Turns the address into a table, the daily ten, the lab, or what is wrong with it. -->
<script setup lang="ts">
import { computed } from 'vue'
import { ok, type Result } from '../core/result'
import { listingOf } from '../games'
import type { Game } from '../games/game'
import { loadGame } from '../games/load'
import { openSavedTable, type PracticeSetup } from '../table/open-table'
import TablePage from '../table/ui/TablePage.vue'
import { useApp } from '../table/ui/use-app'
import LazyPart from '../ui/LazyPart.vue'
import { address } from '../ui/navigation'
import ProblemPage from '../ui/ProblemPage.vue'

const app = useApp()
const listing = computed(() => listingOf(address.value.page))

const loadLab = (): Promise<typeof import('../lab/ui/LabPage.vue')> =>
  import('../lab/ui/LabPage.vue')
const loadDaily = (): Promise<typeof import('../daily/ui/DailyPage.vue')> =>
  import('../daily/ui/DailyPage.vue')

/** It starts no practice game, so there is nothing to undo if the address changes while it loads. */
async function loadTable(): Promise<Result<{ game: Game; practice?: PracticeSetup }>> {
  const { page, query } = address.value
  const game = await loadGame(page)
  if ([...game.parameters, 'chart'].some((parameter) => parameter in query)) {
    const { readPractice } = await import('./read-practice')
    return readPractice(game, query)
  }
  await openSavedTable(app, game)
  return ok({ game })
}
</script>

<template>
  <LazyPart
    v-if="listing"
    :key="address.hash"
    v-slot="{ part }"
    name="This table"
    :load="loadTable"
  >
    <TablePage v-if="part.ok" v-bind="part.value" />
    <ProblemPage
      v-else
      title="This practice link has a mistake"
      :cause="part.problem"
      :back="listing.id"
    />
  </LazyPart>
  <LazyPart v-else-if="address.page === 'lab'" v-slot="{ part }" name="The lab" :load="loadLab">
    <component :is="part.default" />
  </LazyPart>
  <LazyPart
    v-else-if="address.page === 'daily'"
    v-slot="{ part }"
    name="The daily ten"
    :load="loadDaily"
  >
    <component :is="part.default" :key="address.hash" />
  </LazyPart>
  <ProblemPage v-else title="Page not found" cause="There is no page at this address." />
</template>
