package zombietv

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// weapon is a row of the weapons table.
type weapon struct {
	ID      maps.WeaponID `toml:"id" json:"id"`
	Name    string        `toml:"name" json:"name"`
	Ratings maps.Ratings  `toml:"ratings" json:"-"`
	Range   inches        `toml:"range" json:"range,omitempty"`
	// Str is fixed. If it is zero, StrBonus is added to the user's instead.
	Str      int     `toml:"str" json:"str,omitempty"`
	StrBonus int     `toml:"str_bonus" json:"str_bonus,omitempty"`
	HitBonus int     `toml:"hit_bonus" json:"hit_bonus,omitempty"`
	Blast    inches  `toml:"blast" json:"blast,omitempty"`
	Traits   []trait `toml:"traits" json:"traits,omitempty"`
	// HeadShot helps the Hard To Kill roll, and Shove lengthens a pushback.
	HeadShot int    `toml:"head_shot" json:"head_shot,omitempty"`
	Shove    inches `toml:"shove" json:"shove,omitempty"`
	// Like is the weapon that it looks and sounds like, if not itself.
	Like maps.WeaponID `toml:"like" json:"like,omitempty"`
	Text string        `toml:"text" json:"text"`
}

func (w weapon) key() maps.WeaponID { return w.ID }

// inches is a length as the book prints it.
type inches int

func (in inches) length() physics.Length { return physics.Length(in) * physics.Inch }

// trait is a weapon effect.
type trait string

const (
	unarmed     trait = "unarmed"
	natural     trait = "natural"
	stuns       trait = "stuns"
	highCalibre trait = "high-calibre"
	blocks      trait = "blocker"
	cutsOut     trait = "cuts-out"
	unwieldy    trait = "unwieldy"
	firearm     trait = "firearm"
	handgun     trait = "pistol"
	moveOrFire  trait = "move-or-fire"
	burst       trait = "burst"
	noAim       trait = "no-aim"
	thrown      trait = "thrown"
	throwable   trait = "throwable"
	scatters    trait = "scatter"
	placed      trait = "placed"
	oneUse      trait = "one-use"
	signature   trait = "signature"
	trips       trait = "trips"
	buries      trait = "buries"
	scoped      trait = "scoped"
)

func (w *weapon) is(t trait) bool { return slices.Contains(w.Traits, t) }

func (w *weapon) isThrown() bool { return w.is(thrown) || w.is(throwable) }

func (w *weapon) isRanged() bool { return w.Range > 0 || w.isThrown() }

func (w *weapon) isMelee() bool { return w.Range == 0 && !w.is(thrown) && !w.is(placed) }

func (w *weapon) strength(user unit) int {
	if w.Str > 0 {
		return w.Str
	}
	return user.strength() + w.StrBonus
}

func (w *weapon) reach(user unit) physics.Length {
	if w.isThrown() {
		return inches(2 * (user.strength() + 1)).length()
	}
	return w.Range.length()
}

func (w *weapon) blastRadius() physics.Length { return w.Blast.length() / 2 }

func (w *weapon) look() maps.WeaponID { return cmp.Or(w.Like, w.ID) }

func (w *weapon) term() gamecore.Term {
	return gamecore.Term{Rule: gamecore.RuleID(w.ID), Text: w.Name}
}

// attack is a weapon in a particular model's hands.
type attack struct {
	weapon
	Hit gamecore.Face `json:"hit"`
	// Dice is the number of hit dice in melee.
	Dice int `json:"dice"`
}

// slot indexes a character's attacks.
type slot uint8

// slots is a set of them.
type slots uint64

func (s slots) has(i slot) bool { return s&(1<<i) != 0 }
