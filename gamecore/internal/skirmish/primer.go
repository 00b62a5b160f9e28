package skirmish

import "deadair/gamecore"

// Primer reads the ruleset's primer.toml.
func (r *ruleset[B]) Primer() *gamecore.Primer { return Read[gamecore.Primer](r.def.ID, "primer.toml") }
