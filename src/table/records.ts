import { DAILY } from '../daily/record'
import { STRATEGIES } from '../strategy/saved'
import type { RecordFormat } from './record-store'

/** All that a backup holds beside the tables. */
export const RECORDS: readonly RecordFormat<unknown>[] = [DAILY, STRATEGIES]
