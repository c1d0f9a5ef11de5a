<!-- Export and import of every table's saved game, and the damaged saves that were set aside. -->
<script setup lang="ts">
import { ref, shallowRef, useTemplateRef } from 'vue'
import { listingOf } from '../../games'
import ConfirmDialog from '../../ui/ConfirmDialog.vue'
import { download } from '../../ui/download'
import { useVisit } from '../../ui/visit'
import type { Backup } from '../backup-format'
import { importGames, openBackup, type SavedTable } from '../backups'
import { exportGames } from '../export-games'
import { databaseOf } from '../store/database'
import type { RecordFormat } from '../store/record-format'
import { recordOf } from '../store/records'
import AsideList from './AsideList.vue'

const { tables, records } = defineProps<{
  tables: readonly SavedTable[]
  /** Each must have been read. */
  records: readonly RecordFormat<unknown>[]
}>()
const nameOf = (id: string): string => listingOf(id)?.name ?? id
const visit = useVisit()
const database = visit.once(databaseOf)
const chooser = useTemplateRef('chooser')
const pending = shallowRef<Backup | null>(null)
const report = ref('')
const aside = useTemplateRef('aside')
const status = useTemplateRef('status')

function faults(): { id: string; cause: string }[] {
  return tables.flatMap(({ game: { id }, saving }) => {
    const { unreadable } = saving.getSnapshot().context
    return unreadable ? [{ id, cause: unreadable.cause }] : []
  })
}

/** The records that are not empty, or undefined if all are. */
function recordsHeld(): object | undefined {
  const held = records.flatMap((format) => {
    const record = recordOf(visit, format).value.value
    return JSON.stringify(record) === JSON.stringify(format.empty)
      ? []
      : [[format.id, record] as const]
  })
  return held.length ? Object.fromEntries(held) : undefined
}

function exportAll(): void {
  const text = exportGames(tables, recordsHeld())
  if (text) download('statehouse-backup.json', text)
  const caveats = faults().map(
    ({ id }) => ` For ${nameOf(id)} it can hold only what you have played in this visit.`,
  )
  if (records.some((format) => recordOf(visit, format).trouble.value === 'blocked'))
    caveats.push(' Storage is not working, so anything that this tab has not read is missing.')
  const outcome = text ? 'Exported as statehouse-backup.json.' : 'There is no game to export yet.'
  report.value = `${outcome}${caveats.join('')}`
}

async function choose(): Promise<void> {
  const file = chooser.value?.files?.[0]
  if (!chooser.value || !file) return
  report.value = ''
  const backup = await openBackup(tables, records, file)
  chooser.value.value = ''
  if (backup.ok) pending.value = backup.value
  else report.value = `Nothing was imported. ${backup.problem}`
}

function warningFor({ saves, records, leftOut }: Backup): string {
  const names = [...saves.keys()].map(nameOf).join(', ')
  const replaces = `This replaces your saved game and history, in every tab, at: ${names}. It can undo play: anything you have played there since the backup is lost.`
  const additions = new Set([...records.keys()].map(({ onImport }) => onImport))
  return [names && replaces, ...additions, ...leftOut].join(' ')
}

async function restore(backup: Backup): Promise<void> {
  pending.value = null
  report.value = 'Restoring…'
  const result = await importGames(database, tables, backup)
  await aside.value?.list()
  report.value = result.ok
    ? ['Your backup is restored.', ...backup.leftOut].join(' ')
    : `Nothing was imported. ${result.problem}`
}

/** The button that was pressed may have gone with its file. */
function reportOnFile(text: string): void {
  report.value = text
  if (document.activeElement === document.body) status.value?.focus()
}
</script>

<template>
  <div class="stack">
    <p>
      Each table is saved on this device after every move. A backup holds them all, with their
      history, the daily ten, your strategies, your lessons and your drafts, in one JSON file.
    </p>
    <div class="row">
      <button class="button" @click="exportAll">Export</button>
      <button class="button" @click="chooser?.click()">Import</button>
      <input
        ref="chooser"
        type="file"
        accept=".json,application/json"
        aria-label="Backup file"
        hidden
        @change="choose"
      />
    </div>
    <p v-for="{ id, cause } in faults()" :key="id" class="faint">
      The saved {{ nameOf(id) }} game cannot be opened ({{ cause }}).
    </p>
    <p ref="status" role="status" tabindex="-1">{{ report }}</p>
    <AsideList ref="aside" :records @report="reportOnFile" />
    <ConfirmDialog
      v-if="pending"
      title="Restore this backup?"
      confirm="Restore backup"
      cancel="Keep my games"
      :text="warningFor(pending)"
      @confirm="restore(pending)"
      @cancel="pending = null"
    />
  </div>
</template>

<style scoped>
[role='status'] {
  font-weight: 600;
}

p {
  overflow-wrap: anywhere;
}
</style>
