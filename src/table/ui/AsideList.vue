<!-- The files that have been set aside, each with a way to download it and to delete it. -->
<script setup lang="ts">
import { nextTick, shallowRef } from 'vue'
import { GAMES, listingOf } from '../../games'
import ConfirmDialog from '../../ui/ConfirmDialog.vue'
import { download } from '../../ui/download'
import { useVisit } from '../../ui/visit'
import { databaseOf } from '../store/database'
import { migrateSave } from '../store/migrate-save'
import type { RecordFormat } from '../store/record-format'

const { records } = defineProps<{ records: readonly RecordFormat<unknown>[] }>()
const emit = defineEmits<{ report: [text: string] }>()
const database = useVisit().once(databaseOf)
const names = shallowRef<string[]>([])
const deleting = shallowRef<string>()

async function list(): Promise<void> {
  // The table has its own notice about blocked storage.
  names.value = await database.asideNames().catch(() => [])
}
defineExpose({ list })

/** A tab of an earlier release may have played on since its game was taken up. */
async function takeUpEarlier(id: string): Promise<void> {
  await migrateSave(database, id)
  database.announce(id, true)
  await list()
}

void list()
for (const { id } of GAMES) takeUpEarlier(id).catch(console.warn)

function describe(name: string): { title: string; note: string } {
  const [, id = name, kind] = /^statehouse-(.+)-(damaged|older-tab)-\d+\.json$/.exec(name) ?? []
  return {
    title: listingOf(id)?.name ?? records.find((one) => one.id === id)?.name ?? id,
    note: kind === 'older-tab' ? 'From an older tab. Import it to play on.' : 'Damaged.',
  }
}

async function downloadFile(name: string): Promise<void> {
  const text = await database.asideText(name).catch(() => undefined)
  if (text === undefined) emit('report', `${name} could not be read.`)
  else download(name, text)
}

async function deleteFile(name: string): Promise<void> {
  deleting.value = undefined
  const outcome = await database.write({ store: 'aside', key: name }).then(
    () => 'has been deleted',
    () => 'could not be deleted, because storage is blocked',
  )
  await list()
  await nextTick()
  emit('report', `${name} ${outcome}.`)
}
</script>

<template>
  <template v-if="names.length">
    <h3>Set aside</h3>
    <ul>
      <li v-for="name in names" :key="name">
        <div>
          <b>{{ describe(name).title }}</b>
          <p class="faint">{{ describe(name).note }}</p>
        </div>
        <div class="row">
          <button class="button" :aria-label="`Download ${name}`" @click="downloadFile(name)">
            Download
          </button>
          <button class="button" :aria-label="`Delete ${name}`" @click="deleting = name">
            Delete
          </button>
        </div>
      </li>
    </ul>
  </template>
  <ConfirmDialog
    v-if="deleting"
    title="Delete this file?"
    :text="`${deleting} is removed from this device for good. Download it first if you may want it.`"
    confirm="Delete it"
    cancel="Keep it"
    @confirm="deleteFile(deleting)"
    @cancel="deleting = undefined"
  />
</template>

<style scoped>
ul {
  margin: 0;
  padding: 0;
}

li {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem 0.75rem;
  align-items: center;
  padding: 0.5rem 0;
  border-top: 1px solid var(--line);
}

li > :first-child {
  flex: 1 1 9rem;
}

b {
  display: block;
}

b::first-letter {
  text-transform: uppercase;
}
</style>
