package innswich

import (
	"cmp"
	"slices"
	"sync"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/maps"
	"deadair/physics"
)

type profile struct {
	ID      maps.ProfileID `toml:"id"`
	Name    string         `toml:"name"`
	Text    string         `toml:"text"`
	Figure  maps.Style     `toml:"figure"`
	Move    int            `toml:"move"`
	Wounds  int            `toml:"wounds"`
	Save    int            `toml:"save"`
	Bravery int            `toml:"bravery"`
	Weapon  maps.WeaponID  `toml:"weapon"`
}

const (
	deserter maps.ProfileID = "deserter"
	zombie   maps.ProfileID = "zombie"
	beast    maps.ProfileID = "cellar-beast"
)

// weapon does one Damage with each wound.
type weapon struct {
	ID   maps.WeaponID `toml:"id"`
	Name string        `toml:"name"`
	// Looks is the weapon that a figure is drawn with.
	Looks   maps.WeaponID `toml:"looks"`
	Range   int           `toml:"range"`
	Attacks int           `toml:"attacks"`
	Hit     int           `toml:"hit"`
	Wound   int           `toml:"wound"`
	// Rend is taken off the target's save roll.
	Rend int `toml:"rend"`
}

const (
	handgun    maps.WeaponID = "handgun"
	pistol     maps.WeaponID = "pistol"
	sword      maps.WeaponID = "sword"
	greatBlade maps.WeaponID = "great-blade"
	halberd    maps.WeaponID = "halberd"
	bite       maps.WeaponID = "bite"
)

func (w *weapon) reach() physics.Length { return rulebook.Inches(w.Range) }

type book struct {
	Profiles []profile          `toml:"profile"`
	Weapons  []weapon           `toml:"weapon"`
	Articles []gamecore.Article `toml:"rule"`
}

var theBook = sync.OnceValue(func() *book { return rulebook.Read[book](rulesID, "profiles.toml", "rules.toml") })

// profileOf must be given a known id.
func profileOf(id maps.ProfileID) *profile {
	return &theBook().Profiles[slices.IndexFunc(theBook().Profiles, func(p profile) bool { return p.ID == id })]
}

// weaponOf must be given a known id.
func weaponOf(id maps.WeaponID) *weapon {
	return &theBook().Weapons[slices.IndexFunc(theBook().Weapons, func(w weapon) bool { return w.ID == id })]
}

// shots is what is left in a gun. A model with no such gun has none.
type shots int

const plenty shots = -1

// kit is a model's profile, as its gear has changed it.
type kit struct {
	Move  int           `json:"move"`
	Save  int           `json:"save,omitempty"`
	Melee maps.WeaponID `json:"melee"`

	Handgun  shots `json:"handgun,omitempty"`
	Pistol   shots `json:"pistol,omitempty"`
	Draughts int   `json:"draughts,omitempty"`
	Bomb     bool  `json:"bomb,omitempty"`
	Shield   bool  `json:"shield,omitempty"`
	Charm    bool  `json:"charm,omitempty"`
	Map      bool  `json:"map,omitempty"`
}

func (k *kit) gun(id maps.WeaponID) *shots {
	if id == pistol {
		return &k.Pistol
	}
	return &k.Handgun
}

// save is the roll that turns a wound, or zero.
func (k *kit) save() int {
	if k.Shield {
		return k.Save - 1
	}
	return k.Save
}

// looks is what the figure holds: the most telling thing that it has.
func (k *kit) looks() maps.WeaponID {
	switch {
	case k.Melee != sword:
		return weaponOf(k.Melee).Looks
	case k.Shield:
		return "sword-and-shield"
	case k.Handgun != 0:
		return weaponOf(handgun).Looks
	case k.Pistol != 0:
		return weaponOf(pistol).Looks
	}
	return weaponOf(sword).Looks
}

// build makes a member of a known profile into a kit, and a model that is not yet on the table.
func build(m maps.Member) (kit, gamecore.Model) {
	p := profileOf(m.Profile)
	k := kit{Move: p.Move, Save: p.Save, Melee: p.Weapon}
	if p.ID == deserter {
		k.Handgun = plenty
	}
	return k, gamecore.Model{
		Name: cmp.Or(m.Name, p.Name), Profile: p.ID, Figure: p.Figure, Holding: k.looks(), Risen: p.ID != deserter,
		Base: rulebook.BaseAt(physics.Point{}), Hits: p.Wounds, MaxHits: p.Wounds,
	}
}
