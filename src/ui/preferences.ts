import { reactive, watch } from 'vue'

const KEY = 'statehouse:preferences'
const DEFAULTS = { coach: false, sound: false, shortcuts: true }

function stored(): Partial<typeof DEFAULTS> {
  try {
    const entries = Object.entries(JSON.parse(localStorage.getItem(KEY) ?? '{}') as object)
    return Object.fromEntries(entries.filter(([, value]) => typeof value === 'boolean'))
  } catch {
    return {}
  }
}

/** The player's switches, remembered wherever storage allows. */
export const preferences = reactive({ ...DEFAULTS, ...stored() })

watch(preferences, () => {
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences))
  } catch {
    // They still hold for this visit, and the table has its own notice about storage.
  }
})
