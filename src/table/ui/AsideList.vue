<!-- What has been set aside, each with a way to download it. -->
<script setup lang="ts">
import { listingOf } from '../../games'
import { download } from '../../ui/download'
import { useVisit } from '../../ui/visit'
import { databaseOf } from '../store/database'
import type { RecordFormat } from '../store/record-format'

const { records } = defineProps<{
  names: readonly string[]
  records: readonly RecordFormat<unknown>[]
}>()
const database = useVisit().once(databaseOf)

function describe(name: string): { title: string; note: string } {
  const [, id = name, kind] = /^statehouse-(.+)-(damaged|older-tab)-\d+\.json$/.exec(name) ?? []
  return {
    title: listingOf(id)?.name ?? records.find((one) => one.id === id)?.name ?? id,
    note: kind === 'older-tab' ? 'From an older tab. Import it to play on.' : 'Damaged.',
  }
}

async function downloadAside(name: string): Promise<void> {
  download(name, (await database.update((all) => all.objectStore('aside').get(name))) ?? '')
}
</script>

<template>
  <h3>Set aside</h3>
  <ul>
    <li v-for="name in names" :key="name">
      <div>
        <b>{{ describe(name).title }}</b>
        <p class="faint">{{ describe(name).note }}</p>
      </div>
      <button class="button" :aria-label="`Download ${name}`" @click="downloadAside(name)">
        Download
      </button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  margin: 0;
  padding: 0;
}

li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0.75rem;
  align-items: center;
  padding: 0.5rem 0;
  border-top: 1px solid var(--line);
}

b {
  display: block;
}

b::first-letter {
  text-transform: uppercase;
}
</style>
