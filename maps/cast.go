package maps

// Names from a ruleset's catalogue.
type (
	// ProfileID names a kind of model.
	ProfileID string
	// WeaponID names a weapon.
	WeaponID string
	// EffectID names a special effect.
	EffectID string
	// StatID names an attribute, such as "str".
	StatID string
)

// Member is one entry of a cast: a profile and the options taken from it.
// Repeating an entry in a list takes that option again.
type Member struct {
	// ID is what an episode's conditions and actions call it.
	ID      ID        `json:"id,omitempty"`
	Name    string    `json:"name,omitempty"`
	Profile ProfileID `json:"profile"`
	// Count is the number of such models, and at least 1.
	Count int `json:"count"`
	// Weapons are the attacks chosen or bought, and Improve those made surer.
	Weapons []WeaponID `json:"weapons,omitempty"`
	Improve []WeaponID `json:"improve,omitempty"`
	// Effects are the special effects added, and Without those given up.
	Effects []EffectID `json:"effects,omitempty"`
	Without []EffectID `json:"without,omitempty"`
	// Raise and Lower adjust attributes.
	Raise []StatID `json:"raise,omitempty"`
	Lower []StatID `json:"lower,omitempty"`
}
