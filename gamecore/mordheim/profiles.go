package mordheim

import (
	"cmp"
	"slices"
	"sync"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/maps"
	"deadair/physics"
)

// stats is a line of characteristics. Every model has one Wound.
type stats struct {
	M  int `toml:"m" json:"m"`
	WS int `toml:"ws" json:"ws"`
	BS int `toml:"bs" json:"bs"`
	S  int `toml:"s" json:"s"`
	T  int `toml:"t" json:"t"`
	I  int `toml:"i" json:"i"`
	A  int `toml:"a" json:"a"`
	Ld int `toml:"ld" json:"ld"`
}

type profile struct {
	ID     maps.ProfileID `toml:"id" json:"id"`
	Name   string         `toml:"name" json:"name,omitempty"`
	Text   string         `toml:"text" json:"text,omitempty"`
	Figure maps.Style     `toml:"figure" json:"figure,omitempty"`
	Crowns maps.Ratings   `toml:"crowns" json:"crowns,omitempty"`
	Most   int            `toml:"most" json:"most,omitempty"`
	Stats  stats          `toml:"stats" json:"stats,omitempty"`
}

const (
	captain       maps.ProfileID = "captain"
	warlock       maps.ProfileID = "warlock"
	zombieProfile maps.ProfileID = "zombie"
)

// gear is a weapon or a piece of armour.
type gear struct {
	ID     maps.WeaponID `toml:"id" json:"id"`
	Name   string        `toml:"name" json:"name,omitempty"`
	Text   string        `toml:"text" json:"text,omitempty"`
	Kind   gearKind      `toml:"kind" json:"kind,omitempty"`
	Crowns maps.Ratings  `toml:"crowns" json:"crowns,omitempty"`
	// Looks is the weapon that a figure is drawn with.
	Looks maps.WeaponID `toml:"looks" json:"looks,omitempty"`
	// Strength is added to the user's in close combat, and is a missile's own.
	Strength int `toml:"strength" json:"strength,omitempty"`
	Range    int `toml:"range" json:"range,omitempty"`
	// Pierce worsens the target's save, and Save is what armour takes off the roll needed.
	Pierce   int  `toml:"pierce" json:"pierce,omitempty"`
	Save     int  `toml:"save" json:"save,omitempty"`
	TwoHands bool `toml:"two_hands" json:"two_hands,omitempty"`
}

type gearKind string

const (
	closeWeapon gearKind = "Close combat weapons"
	missile     gearKind = "Missile weapons"
	armour      gearKind = "Armour"
)

const (
	dagger      maps.WeaponID = "dagger"
	club        maps.WeaponID = "club"
	sword       maps.WeaponID = "sword"
	spear       maps.WeaponID = "spear"
	twoHanded   maps.WeaponID = "two-handed-weapon"
	crossbow    maps.WeaponID = "crossbow"
	pistol      maps.WeaponID = "pistol"
	lightArmour maps.WeaponID = "light-armour"
	heavyArmour maps.WeaponID = "heavy-armour"
	shield      maps.WeaponID = "shield"
	buckler     maps.WeaponID = "buckler"
	helmet      maps.WeaponID = "helmet"
)

type book struct {
	Profiles []profile          `toml:"profile" json:"profile"`
	Gear     []gear             `toml:"gear" json:"gear,omitempty"`
	Articles []gamecore.Article `toml:"rule" json:"-"`
}

var theBook = sync.OnceValue(func() *book { return rulebook.Read[book](rulesID, "profiles.toml", "rules.toml") })

func (b *book) profile(id maps.ProfileID) *profile {
	if i := slices.IndexFunc(b.Profiles, func(p profile) bool { return p.ID == id }); i >= 0 {
		return &b.Profiles[i]
	}
	return nil
}

func (b *book) gear(id maps.WeaponID) *gear {
	if i := slices.IndexFunc(b.Gear, func(g gear) bool { return g.ID == id }); i >= 0 {
		return &b.Gear[i]
	}
	return nil
}

// hero is a profile and what it carries. Its list never changes.
type hero struct {
	Stats stats           `json:"stats"`
	Gear  []maps.WeaponID `json:"gear,omitempty"`
}

func (h *hero) has(id maps.WeaponID) bool { return slices.Contains(h.Gear, id) }

func (b *book) carried(h *hero, kind gearKind) (items []*gear) {
	for _, id := range h.Gear {
		if item := b.gear(id); item != nil && item.Kind == kind {
			items = append(items, item)
		}
	}
	return items
}

// build makes a member of a known profile into a hero, and a model that is not yet on the table.
func (b *book) build(m maps.Member) (hero, gamecore.Model) {
	p := b.profile(m.Profile)
	h := hero{Stats: p.Stats, Gear: slices.Clone(m.Weapons)}
	switch p.ID {
	case warlock:
		h.Gear = []maps.WeaponID{club}
	case zombieProfile:
	default:
		h.Gear = append(h.Gear, dagger)
	}
	if h.has(heavyArmour) && h.has(shield) {
		h.Stats.M--
	}
	model := gamecore.Model{Name: cmp.Or(m.Name, p.Name), Profile: p.ID, Figure: p.Figure, Base: rulebook.BaseAt(physics.Point{}), Hits: 1, MaxHits: 1}
	if arms := append(b.carried(&h, missile), b.carried(&h, closeWeapon)...); len(arms) > 0 {
		model.Holding = arms[0].Looks
	}
	return h, model
}
