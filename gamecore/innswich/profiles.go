package innswich

import (
	"cmp"
	"sync"

	"deadair/gamecore"
	"deadair/gamecore/design"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/maps"
	"deadair/physics"
)

// stats are a model's. A Save of zero is none.
type stats struct {
	Move    int `toml:"move"    json:"move"`
	Wounds  int `toml:"wounds"  json:"wounds"`
	Save    int `toml:"save"    json:"save,omitempty"`
	Bravery int `toml:"bravery" json:"bravery"`
}

// weaponStats are those of a weapon that does one Damage with each wound.
type weaponStats struct {
	Range   int `toml:"range"   json:"range"`
	Attacks int `toml:"attacks" json:"attacks"`
	Hit     int `toml:"hit"     json:"hit"`
	Wound   int `toml:"wound"   json:"wound"`
	// Rend is taken off the target's save roll.
	Rend int `toml:"rend" json:"rend,omitempty"`
}

// dragsDown is the trait of a weapon that does better in a mob.
const dragsDown maps.EffectID = "drags-down"

// These are what the rules bring on, and hand out.
const (
	deserter maps.ProfileID = "deserter"
	zombie   maps.ProfileID = "zombie"
	beast    maps.ProfileID = "cellar-beast"

	handgun    maps.WeaponID = "handgun"
	pistol     maps.WeaponID = "pistol"
	sword      maps.WeaponID = "sword"
	greatBlade maps.WeaponID = "great-blade"
	halberd    maps.WeaponID = "halberd"
)

type (
	profile = skirmish.Profile[stats]
	weapon  = skirmish.Weapon[weaponStats]
	book    struct {
		skirmish.Book[stats, weaponStats]
	}
)

var (
	standardBook = sync.OnceValue(func() *book { return skirmish.Read[book](rulesID, "profiles.toml") })
	library      = skirmish.NewLibrary(standardBook)
	articles     = sync.OnceValue(func() skirmish.Articles { return skirmish.ReadArticles(rulesID) })
)

func reachOf(w *weapon) physics.Length { return move.Inches(w.Stats.Range) }

// shots is what is left in a gun. A model with no such gun has none.
type shots int

const plenty shots = -1

// kit is a model's profile, as its gear has changed it.
type kit struct {
	Move  int           `json:"move"`
	Save  int           `json:"save,omitempty"`
	Melee maps.WeaponID `json:"melee"`

	// Gun is the one that he starts with, and Shots what is left in it. A pistol can be found besides.
	Gun      maps.WeaponID `json:"gun,omitempty"`
	Shots    shots         `json:"shots,omitempty"`
	Pistol   shots         `json:"pistol,omitempty"`
	Draughts int           `json:"draughts,omitempty"`
	Bomb     bool          `json:"bomb,omitempty"`
	Shield   bool          `json:"shield,omitempty"`
	Charm    bool          `json:"charm,omitempty"`
	Map      bool          `json:"map,omitempty"`
}

// shotsIn returns what is left in one of his guns.
func (k *kit) shotsIn(id maps.WeaponID) *shots {
	if id == k.Gun {
		return &k.Shots
	}
	return &k.Pistol
}

// guns lists those that he can still fire.
func (k *kit) guns() (ids []maps.WeaponID) {
	if k.Shots != 0 {
		ids = append(ids, k.Gun)
	}
	if k.Pistol != 0 && k.Gun != pistol {
		ids = append(ids, pistol)
	}
	return ids
}

// save is the roll that turns a wound, or zero.
func (k *kit) save() int {
	const none, best = 7, 2
	if k.Shield {
		return max(cmp.Or(k.Save, none)-1, best)
	}
	return k.Save
}

// looks is what a figure holds: the most telling thing that it has, unless its profile says.
func (b *book) looks(p *profile, k *kit) maps.WeaponID {
	melee := b.Weapon(k.Melee).Looks
	switch guns := k.guns(); {
	case p.Holding != "":
		return p.Holding
	case melee == "sword" && k.Shield:
		return "sword-and-shield"
	case melee == "sword" && len(guns) > 0:
		return b.Weapon(guns[0]).Looks
	}
	return melee
}

// build makes a member of a known profile into a kit, and a model that is not yet on the table.
func (b *book) build(m maps.Member) (kit, gamecore.Model) {
	p := b.Profile(m.Profile)
	k := kit{Move: p.Stats.Move, Save: p.Stats.Save, Melee: sword}
	for _, id := range p.Weapons {
		if b.Weapon(id).Kind == design.Missile {
			k.Gun = id
			k.Shots = plenty
		} else {
			k.Melee = id
		}
	}
	model := p.Model(m.Name, p.Stats.Wounds)
	model.Holding = b.looks(p, &k)
	model.Risen = p.Undead
	return k, model
}
