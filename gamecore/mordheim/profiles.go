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
	ID     maps.ProfileID `toml:"id"`
	Name   string         `toml:"name"`
	Text   string         `toml:"text"`
	Figure maps.Style     `toml:"figure"`
	Crowns maps.Ratings   `toml:"crowns"`
	Most   int            `toml:"most"`
	Stats  stats          `toml:"stats"`
}

const (
	captain       maps.ProfileID = "captain"
	warlock       maps.ProfileID = "warlock"
	zombieProfile maps.ProfileID = "zombie"
)

// gear is a weapon or a piece of armour.
type gear struct {
	ID     maps.WeaponID `toml:"id"`
	Name   string        `toml:"name"`
	Text   string        `toml:"text"`
	Kind   gearKind      `toml:"kind"`
	Crowns maps.Ratings  `toml:"crowns"`
	// Looks is the weapon that a figure is drawn with.
	Looks maps.WeaponID `toml:"looks"`
	// Strength is added to the user's in close combat, and is a missile's own.
	Strength int `toml:"strength"`
	Range    int `toml:"range"`
	// Pierce worsens the target's save, and Save is what armour takes off the roll needed.
	Pierce   int  `toml:"pierce"`
	Save     int  `toml:"save"`
	TwoHands bool `toml:"two_hands"`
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
	Profiles []profile          `toml:"profile"`
	Gear     []gear             `toml:"gear"`
	Articles []gamecore.Article `toml:"rule"`
}

var theBook = sync.OnceValue(func() *book { return rulebook.Read[book](rulesID, "profiles.toml", "rules.toml") })

func profileOf(id maps.ProfileID) *profile {
	if i := slices.IndexFunc(theBook().Profiles, func(p profile) bool { return p.ID == id }); i >= 0 {
		return &theBook().Profiles[i]
	}
	return nil
}

func gearOf(id maps.WeaponID) *gear {
	if i := slices.IndexFunc(theBook().Gear, func(g gear) bool { return g.ID == id }); i >= 0 {
		return &theBook().Gear[i]
	}
	return nil
}

// hero is a profile and what it carries. Its list never changes.
type hero struct {
	Stats stats           `json:"stats"`
	Gear  []maps.WeaponID `json:"gear,omitempty"`
}

func (h *hero) has(id maps.WeaponID) bool { return slices.Contains(h.Gear, id) }

func (h *hero) carried(kind gearKind) (items []*gear) {
	for _, id := range h.Gear {
		if item := gearOf(id); item != nil && item.Kind == kind {
			items = append(items, item)
		}
	}
	return items
}

// build makes a member of a known profile into a hero, and a model that is not yet on the table.
func build(m maps.Member) (hero, gamecore.Model) {
	p := profileOf(m.Profile)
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
	if arms := append(h.carried(missile), h.carried(closeWeapon)...); len(arms) > 0 {
		model.Holding = arms[0].Looks
	}
	return h, model
}
