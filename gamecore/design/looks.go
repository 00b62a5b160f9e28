package design

import (
	"sync"

	"deadair/assets"
	"deadair/internal/lookup"
	"deadair/maps"
)

// Figure is a picture that a profile can have.
type Figure struct {
	ID   maps.Style `toml:"id"`
	Name string     `toml:"name"`
}

// Look is how a weapon is drawn and heard.
type Look struct {
	ID   maps.WeaponID `toml:"id"`
	Name string        `toml:"name"`
	// Sound and Flight name its noise and what flies from it. Without them it swishes, and is lobbed.
	Sound  string `toml:"sound"`
	Flight string `toml:"flight"`
	// Burns is set if its template is a fireball, and not a spread of shot.
	Burns bool `toml:"burns"`
	// BurnMS is how long the ground goes on burning, and SmokeMS how long a shot hangs in the air.
	BurnMS  int `toml:"burn_ms"`
	SmokeMS int `toml:"smoke_ms"`
}

type looksFile struct {
	Figures []Figure `toml:"figures"`
	Weapons []Look   `toml:"weapons"`
}

var looks = sync.OnceValue(func() *looksFile { return assets.Decode[looksFile]("looks", "looks.toml") })

// Figures lists them all. The list is shared.
func Figures() []Figure { return looks().Figures }

// Looks lists them all. The list is shared.
func Looks() []Look { return looks().Weapons }

// LookOf returns the look with an id, or nil.
func LookOf(id maps.WeaponID) *Look {
	return lookup.First(Looks(), func(l Look) bool { return l.ID == id })
}
