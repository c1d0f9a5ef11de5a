import * as v from 'valibot'
import type { RecordFormat } from '../../table/store/record-format'

/** Unfinished texts, newest first. */
export interface Drafts {
  version: 1
  texts: string[]
}

/** An edit names the text that it was made from, so two tabs that edit one draft end with a draft each. */
export interface DraftChange extends Drafts {
  replaced?: string
}

/** How a list of drafts is stored. */
export function draftsFormat(id: string): RecordFormat<Drafts, DraftChange> {
  return {
    id,
    name: 'drafts',
    empty: { version: 1, texts: [] },
    schema: v.strictObject({ version: v.literal(1), texts: v.array(v.string()) }),
    merge: (stored, { texts, replaced }: DraftChange) => ({
      ...stored,
      texts: [...new Set([...texts, ...stored.texts.filter((text) => text !== replaced)])],
    }),
    onImport: 'Its drafts are added to yours.',
  }
}

/** The drafts of one game's chart. */
export function chartDrafts(game: string): RecordFormat<Drafts, DraftChange> {
  return {
    ...draftsFormat(`chart:${game}`),
    fromEarlier: (text) => ({ version: 1, texts: [text] }),
  }
}
