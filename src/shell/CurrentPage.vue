<!-- Turns the address into a table, or into any other page. -->
<script setup lang="ts">
import type { Component } from 'vue'
import { listingOf } from '../games'
import { loadGame } from '../games/load'
import { openSavedTable } from '../table/open-table'
import TablePage from '../table/ui/TablePage.vue'
import { useApp } from '../table/ui/use-app'
import LazyPart from '../ui/LazyPart.vue'
import { address } from '../ui/navigation'
import { loadMore } from './load-more'

const app = useApp()

/** It starts no practice game, so there is nothing to undo if the address changes while it loads. */
async function loadTable(): Promise<[page: Component, props: object]> {
  const { page, query } = address.value
  const game = await loadGame(page)
  if ([...game.parameters, 'chart'].some((parameter) => parameter in query))
    return (await loadMore()).practicePage(game, query)
  await openSavedTable(app, game)
  return [TablePage, { game }]
}
</script>

<template>
  <LazyPart
    v-if="listingOf(address.page)"
    :key="address.hash"
    v-slot="{ part }"
    name="This table"
    :load="loadTable"
  >
    <component :is="part[0]" v-bind="part[1]" />
  </LazyPart>
  <LazyPart v-else v-slot="{ part }" name="This page" :load="loadMore">
    <component :is="part.OtherPage" />
  </LazyPart>
</template>
