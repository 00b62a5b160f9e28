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
	Name    string
	Profile ProfileID
	// Count is the number of such models, and at least 1.
	Count int
	// Weapons are the attacks chosen or bought, and Improve those made surer.
	Weapons, Improve []WeaponID
	// Effects are the special effects added, and Without those given up.
	Effects, Without []EffectID
	// Raise and Lower adjust attributes.
	Raise, Lower []StatID
}
