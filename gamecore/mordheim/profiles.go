package mordheim

import (
	"cmp"
	"slices"
	"sync"

	"deadair/gamecore"
	"deadair/gamecore/design"
	"deadair/gamecore/internal/skirmish"
	"deadair/maps"
)

// stats is a line of characteristics.
type stats struct {
	M  int `toml:"m" json:"m"`
	WS int `toml:"ws" json:"ws"`
	BS int `toml:"bs" json:"bs"`
	S  int `toml:"s" json:"s"`
	T  int `toml:"t" json:"t"`
	W  int `toml:"w" json:"w"`
	I  int `toml:"i" json:"i"`
	A  int `toml:"a" json:"a"`
	Ld int `toml:"ld" json:"ld"`
}

// gearStats are the numbers of a weapon or a piece of armour.
type gearStats struct {
	// Strength is added to the user's in close combat, and is a missile's own.
	Strength int `toml:"strength" json:"strength,omitempty"`
	Range    int `toml:"range"    json:"range,omitempty"`
	// Pierce worsens the target's save, and Save is what armour takes off the roll needed.
	Pierce int `toml:"pierce" json:"pierce,omitempty"`
	Save   int `toml:"save"   json:"save,omitempty"`
}

// The effects of profiles.
const (
	leader maps.EffectID = "leader" // friends near it use its Leadership
	caster maps.EffectID = "caster" // it knows two spells, and buys no gear
)

// The traits of gear.
const (
	stuns       maps.EffectID = "stuns"
	parries     maps.EffectID = "parries"
	long        maps.EffectID = "long" // a spear
	twoHands    maps.EffectID = "two-hands"
	strikesLast maps.EffectID = "strikes-last"
	moveOrFire  maps.EffectID = "move-or-fire"
	sidearm     maps.EffectID = "sidearm" // a pistol
	suit        maps.EffectID = "suit"
	heavy       maps.EffectID = "heavy"
	offHand     maps.EffectID = "off-hand" // a shield or a buckler
	shield      maps.EffectID = "shield"
	helmet      maps.EffectID = "helmet"
)

// zombieProfile is what the dice bring.
const zombieProfile maps.ProfileID = "zombie"

type (
	profile = skirmish.Profile[stats]
	gear    = skirmish.Weapon[gearStats]
	book    struct {
		skirmish.Book[stats, gearStats]
		// Experience is what some profiles start a season with.
		Experience map[maps.ProfileID]int `toml:"experience" json:"-"`
	}
)

var (
	standardBook = sync.OnceValue(func() *book { return skirmish.Read[book](rulesID, "profiles.toml") })
	library      = skirmish.NewLibrary(standardBook)
	articles     = sync.OnceValue(func() skirmish.Articles { return skirmish.ReadArticles(rulesID) })
)

// hero is a model's characteristics and what it carries. Its lists never change.
type hero struct {
	Stats stats           `json:"stats"`
	Gear  []maps.WeaponID `json:"gear,omitempty"`
	// Skills are the effects that a season has given it.
	Skills []maps.EffectID `json:"skills,omitempty"`
}

func (b *book) carried(h *hero, kind design.Kind) (items []*gear) {
	for _, id := range h.Gear {
		if item := b.Weapon(id); item != nil && item.Kind == kind {
			items = append(items, item)
		}
	}
	return items
}

// withTrait lists the gear of a hero's that has a trait.
func (b *book) withTrait(h *hero, trait maps.EffectID) (items []*gear) {
	for _, id := range h.Gear {
		if item := b.Weapon(id); item != nil && item.Has(trait) {
			items = append(items, item)
		}
	}
	return items
}

func (b *book) carries(h *hero, trait maps.EffectID) bool { return len(b.withTrait(h, trait)) > 0 }

// build makes a member of a known profile into a hero, and a model that is not yet on the table.
func (b *book) build(m maps.Member) (hero, gamecore.Model) {
	p := b.Profile(m.Profile)
	h := hero{Stats: p.Stats, Gear: slices.Concat(m.Weapons, p.Weapons)}
	if b.carries(&h, heavy) && b.carries(&h, shield) {
		h.Stats.M--
	}
	model := p.Model(m.Name, p.Stats.W)
	if arms := append(b.carried(&h, design.Missile), b.carried(&h, design.Melee)...); len(arms) > 0 {
		model.Holding = cmp.Or(model.Holding, arms[0].Looks)
	}
	return h, model
}
