import type { Address } from '../../links/address'
import type { ExperimentForm } from '../../rules/lab/experiment'

/** Edits that have not been run. They last while their address is on show, and so outlast Exit. */
export const drafts = new WeakMap<Address, ExperimentForm>()
