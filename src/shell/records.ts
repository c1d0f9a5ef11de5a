import { DAILY } from '../tools/daily/record'
import { STRATEGIES } from '../tools/strategy/saved'
import type { RecordFormat } from '../table/record-store'

/** All that a backup holds beside the tables. */
export const RECORDS: readonly RecordFormat<unknown>[] = [DAILY, STRATEGIES]
