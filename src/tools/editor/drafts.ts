import * as v from 'valibot'
import { formatCount } from '../../core/money'
import type { RecordFormat } from '../../table/store/record-format'
import { LIMITS } from './limits'

/** Unfinished texts, newest first. */
export interface Drafts {
  version: 1
  texts: string[]
}

/** An edit names the text that it was made from, so two tabs that edit one draft end with a draft each. */
export interface DraftChange extends Drafts {
  replaced?: string
}

/** How a list of drafts is stored. `limit` is the longest that one may be, in characters. */
export function draftsFormat(id: string, limit: number): RecordFormat<Drafts, DraftChange> {
  return {
    id,
    name: 'drafts',
    empty: { version: 1, texts: [] },
    schema: v.strictObject({ version: v.literal(1), texts: v.array(v.string()) }),
    merge: (stored, { texts, replaced }: DraftChange) => ({
      ...stored,
      texts: [...new Set([...texts, ...stored.texts.filter((text) => text !== replaced)])],
    }),
    withinLimit(record) {
      const texts = record.texts.filter(({ length }) => length <= limit)
      const over = record.texts.length - texts.length
      const drafts =
        over > 1 ? `${formatCount(over)} drafts in “${id}” are` : `A draft in “${id}” is`
      const leftOut = `${drafts} over the limit of ${formatCount(limit)} characters, and cannot be kept.`
      return over ? { record: { ...record, texts }, leftOut } : { record }
    },
    onImport: 'Its drafts are added to yours.',
  }
}

/** The drafts of one game's chart. */
export function chartDrafts(game: string): RecordFormat<Drafts, DraftChange> {
  return {
    ...draftsFormat(`chart:${game}`, LIMITS.characters),
    fromEarlier: (text) => ({ version: 1, texts: [text] }),
  }
}
