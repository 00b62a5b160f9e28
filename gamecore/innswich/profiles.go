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
	ID      maps.ProfileID `toml:"id" json:"id"`
	Name    string         `toml:"name" json:"name,omitempty"`
	Text    string         `toml:"text" json:"text,omitempty"`
	Figure  maps.Style     `toml:"figure" json:"figure,omitempty"`
	Move    int            `toml:"move" json:"move,omitempty"`
	Wounds  int            `toml:"wounds" json:"wounds,omitempty"`
	Save    int            `toml:"save" json:"save,omitempty"`
	Bravery int            `toml:"bravery" json:"bravery,omitempty"`
	Weapon  maps.WeaponID  `toml:"weapon" json:"weapon,omitempty"`
}

const (
	deserter maps.ProfileID = "deserter"
	zombie   maps.ProfileID = "zombie"
	beast    maps.ProfileID = "cellar-beast"
)

// weapon does one Damage with each wound.
type weapon struct {
	ID   maps.WeaponID `toml:"id" json:"id"`
	Name string        `toml:"name" json:"name,omitempty"`
	// Looks is the weapon that a figure is drawn with.
	Looks   maps.WeaponID `toml:"looks" json:"looks,omitempty"`
	Range   int           `toml:"range" json:"range,omitempty"`
	Attacks int           `toml:"attacks" json:"attacks,omitempty"`
	Hit     int           `toml:"hit" json:"hit,omitempty"`
	Wound   int           `toml:"wound" json:"wound,omitempty"`
	// Rend is taken off the target's save roll.
	Rend int `toml:"rend" json:"rend,omitempty"`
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
	Profiles []profile          `toml:"profile" json:"profile"`
	Weapons  []weapon           `toml:"weapon" json:"weapon,omitempty"`
	Articles []gamecore.Article `toml:"rule" json:"-"`
}

var theBook = sync.OnceValue(func() *book { return rulebook.Read[book](rulesID, "profiles.toml", "rules.toml") })

// profile must be given a known id.
func (b *book) profile(id maps.ProfileID) *profile {
	return &b.Profiles[slices.IndexFunc(b.Profiles, func(p profile) bool { return p.ID == id })]
}

// weapon must be given a known id.
func (b *book) weapon(id maps.WeaponID) *weapon {
	return &b.Weapons[slices.IndexFunc(b.Weapons, func(w weapon) bool { return w.ID == id })]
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
func (b *book) looks(k *kit) maps.WeaponID {
	switch {
	case k.Melee != sword:
		return b.weapon(k.Melee).Looks
	case k.Shield:
		return "sword-and-shield"
	case k.Handgun != 0:
		return b.weapon(handgun).Looks
	case k.Pistol != 0:
		return b.weapon(pistol).Looks
	}
	return b.weapon(sword).Looks
}

// build makes a member of a known profile into a kit, and a model that is not yet on the table.
func (b *book) build(m maps.Member) (kit, gamecore.Model) {
	p := b.profile(m.Profile)
	k := kit{Move: p.Move, Save: p.Save, Melee: p.Weapon}
	if p.ID == deserter {
		k.Handgun = plenty
	}
	return k, gamecore.Model{
		Name: cmp.Or(m.Name, p.Name), Profile: p.ID, Figure: p.Figure, Holding: b.looks(&k), Risen: p.ID != deserter,
		Base: rulebook.BaseAt(physics.Point{}), Hits: p.Wounds, MaxHits: p.Wounds,
	}
}
