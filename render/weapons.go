package render

import (
	"cmp"
	"time"

	"deadair/gamecore"
	"deadair/gamecore/design"
	"deadair/maps"
	"deadair/render/sound"
)

// weaponFX is how a weapon looks and sounds.
type weaponFX struct {
	cue    sound.Cue
	flight effectKind
	// burns is set if its template is a fireball, and not a spread of shot.
	burns bool
	// burnTime is how long the ground goes on burning.
	burnTime time.Duration
	// smoke is how long a shot hangs in the air after it has landed.
	smoke time.Duration
}

// cues and flights have the words that a [design.Look] uses.
var (
	cues = map[string]sound.Cue{
		"": sound.Swing, "shot": sound.Shot, "shotgun": sound.Shotgun, "blast": sound.Blast,
		"twang": sound.Twang, "chainsaw": sound.Chainsaw, "moan": sound.Moan,
	}
	flights = map[string]effectKind{"": lob, "tracer": tracer, "bolt": bolt, "cannonball": cannonball}
)

func weaponFXOf(weapon maps.WeaponID) weaponFX {
	look := cmp.Or(design.LookOf(weapon), &design.Look{})
	return weaponFX{cues[look.Sound], flights[look.Flight], look.Burns, time.Duration(look.BurnMS) * ms, time.Duration(look.SmokeMS) * ms}
}

// blastFXOf returns how a template looks as it lands. A story's blast is high explosive.
func blastFXOf(e *gamecore.Event) weaponFX {
	if isScriptedBlast(e) {
		return weaponFXOf("high-explosive")
	}
	return weaponFXOf(e.Weapon)
}
