<!-- Export and import of every table's saved game, and the damaged saves that were set aside. -->
<script setup lang="ts">
import { ref, shallowRef, useTemplateRef } from 'vue'
import { DAILY_SLOT, openDaily } from '../../daily/ui/open-daily'
import { listingOf } from '../../games'
import ConfirmDialog from '../../ui/ConfirmDialog.vue'
import { download } from '../../ui/download'
import type { Backup } from '../backup-format'
import { importGames, openBackup, type SavedTable } from '../backups'
import { exportGames } from '../export-games'
import { useApp } from './use-app'

const { tables } = defineProps<{ tables: readonly SavedTable[] }>()
const nameOf = (id: string): string => listingOf(id)?.name ?? id
const daily = openDaily(useApp())
const chooser = useTemplateRef('chooser')
const pending = shallowRef<Backup | null>(null)
const report = ref('')

// These two are not computed: an import changes them where Vue cannot see.
function damaged(): { name: string; text: string }[] {
  try {
    return [...tables, { id: 'daily', slot: DAILY_SLOT }].flatMap(({ id, slot }) =>
      slot
        .readDamaged()
        .map((text, index) => ({ name: `statehouse-${id}-damaged-${index + 1}.json`, text })),
    )
  } catch {
    // The table has its own notice about blocked storage.
    return []
  }
}

function faults(): { id: string; cause: string }[] {
  return tables.flatMap(({ id, actor }) => {
    const { unreadable } = actor.getSnapshot().context
    return unreadable ? [{ id, cause: unreadable.cause }] : []
  })
}

async function exportAll(): Promise<void> {
  const { record } = daily.getSnapshot().context
  const hasPlayed = Object.keys(record.days).length + record.mended.length > 0
  const text = await exportGames(
    tables.map(({ actor }) => actor),
    hasPlayed ? record : undefined,
  )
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
  const backup = await openBackup(tables, file)
  chooser.value.value = ''
  if (backup.ok) pending.value = backup.value
  else report.value = `Nothing was imported. ${backup.problem}`
}

function warningFor({ saves, daily: record }: Backup): string {
  const names = [...saves.keys()].map(nameOf).join(', ')
  const replaces = `This replaces your saved game and history, in every tab, at: ${names}. It can undo play: anything you have played there since the backup is lost. `
  const adds =
    'Its days of the daily ten are added to yours, and no decision made here is taken back.'
  return (names && replaces) + (record ? adds : '')
}

function restore(backup: Backup): void {
  const result = importGames(tables, backup, DAILY_SLOT)
  daily.send({ type: 'tabs.changed' })
  pending.value = null
  report.value = result.ok ? 'Your backup is restored.' : `Nothing was imported. ${result.problem}`
}
</script>

<template>
  <div class="stack">
    <p>
      Each table is saved on this device after every move. A backup holds them all, with their
      history and the daily ten, in one JSON file.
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
