import type { Address } from '../../core/address'
import type { ExperimentForm } from '../experiment'

/** Edits that have not been run. They last while their address is on show, and so outlast Exit. */
export const drafts = new WeakMap<Address, ExperimentForm>()
