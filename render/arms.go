package render

import (
	"time"

	"deadair/maps"
	"deadair/render/sound"
)

// arms is how a weapon looks and sounds.
type arms struct {
	cue    sound.Cue
	flight effectKind
	// burns is set if its template is a fireball, and not a spread of shot.
	burns bool
	// blaze is how long the ground goes on burning.
	blaze time.Duration
	// smoke is how long a shot hangs in the air after it has landed.
	smoke time.Duration
}

func armsOf(weapon maps.WeaponID) arms {
	switch weapon {
	case "pistol", "rifle", "smg", "flintlock":
		return arms{cue: sound.Shot, flight: tracer}
	case "shotgun", "handgun":
		return arms{cue: sound.Shotgun, flight: tracer}
	case "cannon":
		return arms{cue: sound.Blast, flight: cannonball, burns: true, smoke: 450 * ms}
	case "crossbow", "bow":
		return arms{cue: sound.Twang, flight: bolt}
	case "molotov":
		return arms{cue: sound.Swing, flight: lob, burns: true, blaze: 3200 * ms}
	case "high-explosive", "powder-bomb":
		return arms{cue: sound.Swing, flight: lob, burns: true, blaze: 1400 * ms}
	case "chainsaw":
		return arms{cue: sound.Chainsaw, flight: lob}
	case "bite", "claws":
		return arms{cue: sound.Moan, flight: lob}
	}
	return arms{cue: sound.Swing, flight: lob}
}
