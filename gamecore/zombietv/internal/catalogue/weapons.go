package catalogue

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// Weapon is a row of the weapons table.
type Weapon struct {
	ID      maps.WeaponID `toml:"id" json:"id"`
	Name    string        `toml:"name" json:"name"`
	Ratings maps.Ratings  `toml:"ratings" json:"ratings,omitempty"`
	Range   Inches        `toml:"range" json:"range,omitempty"`
	// Str is fixed. If it is zero, StrBonus is added to the user's instead.
	Str      int     `toml:"str" json:"str,omitempty"`
	StrBonus int     `toml:"str_bonus" json:"str_bonus,omitempty"`
	HitBonus int     `toml:"hit_bonus" json:"hit_bonus,omitempty"`
	Blast    Inches  `toml:"blast" json:"blast,omitempty"`
	Traits   []Trait `toml:"traits" json:"traits,omitempty"`
	// HeadShot helps the Hard To Kill roll, and Shove lengthens a pushback.
	HeadShot int    `toml:"head_shot" json:"head_shot,omitempty"`
	Shove    Inches `toml:"shove" json:"shove,omitempty"`
	// Own is set if it is an episode's, and Rare if it cannot be bought or found.
	Own  bool `toml:"-" json:"own,omitempty"`
	Rare bool `toml:"-" json:"rare,omitempty"`
	// Looks is what it is drawn and heard as, if not itself.
	Looks maps.WeaponID `toml:"looks" json:"like,omitempty"`
	Text  string        `toml:"text" json:"text"`
}

func (w Weapon) key() maps.WeaponID { return w.ID }

// Inches is a length as the book prints it.
type Inches int

// Length converts it for the table.
func (in Inches) Length() physics.Length { return physics.Length(in) * physics.Inch }

// Trait is a weapon effect.
type Trait string

// The traits.
const (
	Unarmed     Trait = "unarmed"
	Natural     Trait = "natural"
	Stuns       Trait = "stuns"
	HighCalibre Trait = "high-calibre"
	Blocks      Trait = "blocker"
	CutsOut     Trait = "cuts-out"
	Unwieldy    Trait = "unwieldy"
	Firearm     Trait = "firearm"
	Handgun     Trait = "pistol"
	MoveOrFire  Trait = "move-or-fire"
	Burst       Trait = "burst"
	NoAim       Trait = "no-aim"
	Thrown      Trait = "thrown"
	Throwable   Trait = "throwable"
	Scatters    Trait = "scatter"
	Placed      Trait = "placed"
	OneUse      Trait = "one-use"
	Signature   Trait = "signature"
	Trips       Trait = "trips"
	Buries      Trait = "buries"
	Scoped      Trait = "scoped"
)

// Is reports whether it has a trait.
func (w *Weapon) Is(t Trait) bool { return slices.Contains(w.Traits, t) }

// IsThrown reports whether it can be thrown.
func (w *Weapon) IsThrown() bool { return w.Is(Thrown) || w.Is(Throwable) }

// IsRanged reports whether it can be fired or thrown.
func (w *Weapon) IsRanged() bool { return w.Range > 0 || w.IsThrown() }

// IsMelee reports whether it can be fought with.
func (w *Weapon) IsMelee() bool { return w.Range == 0 && !w.Is(Thrown) && !w.Is(Placed) }

// Strength is the Strength of its hits, in the hands of a model of some Strength.
func (w *Weapon) Strength(user int) int {
	if w.Str > 0 {
		return w.Str
	}
	return user + w.StrBonus
}

// Reach is its range, in the hands of a model of some Strength.
func (w *Weapon) Reach(user int) physics.Length {
	if w.IsThrown() {
		return Inches(2 * (user + 1)).Length()
	}
	return w.Range.Length()
}

// BlastRadius is that of its template.
func (w *Weapon) BlastRadius() physics.Length { return w.Blast.Length() / 2 }

// Look is what it is drawn and heard as.
func (w *Weapon) Look() maps.WeaponID { return cmp.Or(w.Looks, w.ID) }

// IsForSale reports whether a model could buy it, or find it.
func (w *Weapon) IsForSale() bool { return !w.Is(Natural) && !w.Rare }

// Term names it. The articles on an episode's weapons are kept apart from the book's, whatever their ids.
func (w *Weapon) Term() gamecore.Term {
	if w.Own {
		return gamecore.Term{Rule: gamecore.RuleID("weapon-" + w.ID), Text: w.Name}
	}
	return gamecore.Term{Rule: gamecore.RuleID(w.ID), Text: w.Name}
}

// Attack is a weapon in a particular model's hands.
type Attack struct {
	Weapon
	Hit gamecore.Face `json:"hit"`
	// Dice is the number of hit dice in melee.
	Dice int `json:"dice"`
}
