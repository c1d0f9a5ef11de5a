<!-- Export and import of every table's saved game, and the damaged saves that were set aside. -->
<script setup lang="ts">
import { ref, shallowRef, useTemplateRef } from 'vue'
import { listingOf } from '../../games'
import ConfirmDialog from '../../ui/ConfirmDialog.vue'
import { download } from '../../ui/download'
import type { Backup } from '../backup-format'
import { importGames, openBackup, type SavedTable } from '../backups'
import { slotFor } from '../browser-storage'
import { exportGames } from '../export-games'
import { updateRecord, type RecordFormat } from '../record-store'

const { tables, records, running } = defineProps<{
  tables: readonly SavedTable[]
  records: readonly RecordFormat<unknown>[]
  /** Records as they are in this tab, by their ids, in case they are not being saved. */
  running: Record<string, unknown>
}>()
const nameOf = (id: string): string => listingOf(id)?.name ?? id
const chooser = useTemplateRef('chooser')
const pending = shallowRef<Backup | null>(null)
const report = ref('')

// These two are not computed: an import changes them where Vue cannot see.
function damaged(): { name: string; text: string }[] {
  try {
    return [...tables.map(({ game }) => game), ...records].flatMap(({ id }) =>
      slotFor(id)
        .readDamaged()
        .map((text, index) => ({ name: `statehouse-${id}-damaged-${index + 1}.json`, text })),
    )
  } catch {
    // The table has its own notice about blocked storage.
    return []
  }
}

function faults(): { id: string; cause: string }[] {
  return tables.flatMap(({ game: { id }, machine }) => {
    const { unreadable } = machine.getSnapshot().context
    return unreadable ? [{ id, cause: unreadable.cause }] : []
  })
}

/** Those that are not empty. */
function recordsHeld(): object | undefined {
  const held = records.flatMap((format) => {
    const stored = updateRecord(format, slotFor(format.id))
    const record = running[format.id] ?? (stored.ok ? stored.value.record : format.empty)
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
  report.value = text
    ? `Exported as statehouse-backup.json.${caveats.join('')}`
    : 'There is no game to export yet.'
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

function warningFor({ saves, records }: Backup): string {
  const names = [...saves.keys()].map(nameOf).join(', ')
  const replaces = `This replaces your saved game and history, in every tab, at: ${names}. It can undo play: anything you have played there since the backup is lost.`
  return [names && replaces, ...[...records.keys()].map(({ onImport }) => onImport)].join(' ')
}

function restore(backup: Backup): void {
  const result = importGames(tables, backup)
  // What is running here hears of the change as it would of another tab's.
  dispatchEvent(new Event('storage'))
  pending.value = null
  report.value = result.ok ? 'Your backup is restored.' : `Nothing was imported. ${result.problem}`
}
</script>

<template>
  <div class="stack">
    <p>
      Each table is saved on this device after every move. A backup holds them all, with their
      history, the daily ten and your strategies, in one JSON file.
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
    <p role="status">{{ report }}</p>
    <template v-if="damaged().length">
      <h3>Damaged saves that were set aside</h3>
      <button
        v-for="{ name, text } in damaged()"
        :key="name"
        class="button"
        @click="download(name, text)"
      >
        Download {{ name }}
      </button>
    </template>
    <ConfirmDialog
      v-if="pending"
      title="Restore this backup?"
      confirm="Restore backup"
      cancel="Keep my games"
      @confirm="restore(pending)"
      :text="warningFor(pending)"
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
