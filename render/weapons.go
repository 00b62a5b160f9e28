package render

import (
	"time"

	"deadair/gamecore"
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

func weaponFXOf(weapon maps.WeaponID) weaponFX {
	switch weapon {
	case "pistol", "rifle", "smg", "flintlock":
		return weaponFX{cue: sound.Shot, flight: tracer}
	case "shotgun", "handgun":
		return weaponFX{cue: sound.Shotgun, flight: tracer}
	case "cannon":
		return weaponFX{cue: sound.Blast, flight: cannonball, burns: true, smoke: 450 * ms}
	case "crossbow", "bow":
		return weaponFX{cue: sound.Twang, flight: bolt}
	case "molotov":
		return weaponFX{cue: sound.Swing, flight: lob, burns: true, burnTime: 3200 * ms}
	case "high-explosive", "powder-bomb":
		return weaponFX{cue: sound.Swing, flight: lob, burns: true, burnTime: 1400 * ms}
	case "chainsaw":
		return weaponFX{cue: sound.Chainsaw, flight: lob}
	case "bite", "claws":
		return weaponFX{cue: sound.Moan, flight: lob}
	}
	return weaponFX{cue: sound.Swing, flight: lob}
}

// blastFXOf returns how a template looks as it lands. A story's blast is high explosive.
func blastFXOf(e *gamecore.Event) weaponFX {
	if isScriptedBlast(e) {
		return weaponFXOf("high-explosive")
	}
	return weaponFXOf(e.Weapon)
}
