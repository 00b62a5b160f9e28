// Package rulesets lists the games that Dead Air referees. It is the only place
// that names them all.
package rulesets

import (
	"deadair/gamecore"
	"deadair/gamecore/innswich"
	"deadair/gamecore/mordheim"
	"deadair/gamecore/pulp"
	"deadair/gamecore/sbg"
	"deadair/gamecore/zombietv"
)

// All returns every ruleset.
func All() gamecore.Rulesets {
	return gamecore.Rulesets{zombietv.Rules(), pulp.Rules(), innswich.Rules(), mordheim.Rules(), sbg.Rules()}
}
