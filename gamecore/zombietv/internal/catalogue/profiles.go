package catalogue

import (
	"fmt"
	"strconv"
	"strings"

	"deadair/gamecore"
	"deadair/maps"
)

// Profile is an archetype as the book prints it.
type Profile struct {
	ID      maps.ProfileID `toml:"id" json:"id,omitzero"`
	Name    string         `toml:"name" json:"name,omitzero"`
	Side    maps.SideID    `toml:"side" json:"side,omitzero"`
	Rank    Rank           `toml:"rank" json:"rank,omitzero"`
	Ratings maps.Ratings   `toml:"ratings" json:"ratings,omitzero"`
	Stats   Stats          `toml:"stats" json:"stats,omitzero"`
	Effects []RankedEffect `toml:"effects" json:"effects,omitzero"`
	Attacks []Armament     `toml:"attacks" json:"attacks,omitzero"`
	// Figure and BaseMM default to the id and 25.
	Figure maps.Style `toml:"figure" json:"figure,omitzero"`
	BaseMM int        `toml:"base_mm" json:"base_mm,omitzero"`
	// Billing is the heading of a named character, of whom there is only one.
	Billing string `toml:"billing" json:"billing,omitzero"`
	// Guest lifts the need for Extras. Partner is whose Sidekick it is.
	Guest   bool           `toml:"guest" json:"guest,omitzero"`
	Partner maps.ProfileID `toml:"partner" json:"partner,omitzero"`
	Text    string         `toml:"text" json:"text,omitzero"`
	Options Options        `toml:"options" json:"options,omitzero"`

	// The rest are set only by an episode. Like is the book's own profile that it was made from,
	// and Holding is what the figure starts with in place of its last weapon.
	Like    maps.ProfileID `toml:"-" json:"like,omitzero"`
	Colours maps.Colours   `toml:"-" json:"colours,omitzero"`
	Holding maps.WeaponID  `toml:"-" json:"holding,omitzero"`
	// Rare keeps it from being bought, found or drawn at random. Most, unless it is zero, is how many a cast may have.
	Rare bool `toml:"-" json:"rare,omitzero"`
	Most int  `toml:"-" json:"most,omitzero"`
}

func (p Profile) key() maps.ProfileID { return p.ID }

// Rank is a model's billing.
type Rank string

// The ranks.
const (
	Star   Rank = "star"
	CoStar Rank = "co-star"
	Extra  Rank = "extra"
)

func (r Rank) String() string {
	switch r {
	case Star:
		return "Star"
	case CoStar:
		return "Co-Star"
	}
	return "Extra"
}

// Stat indexes the attributes in their printed order.
type Stat int

// The attributes.
const (
	Movement Stat = iota
	Defence
	Hits
	Strength
	Agility
	Intelligence
	Morale
	StatCount
)

// Stats has a value for each attribute.
type Stats [StatCount]int

// What a file and a sheet call each attribute.
var (
	StatIDs   = [StatCount]maps.StatID{"move", "def", "hits", "str", "agi", "int", "morale"}
	StatNames = [StatCount]string{"Move", "Def", "Hits", "Str", "Agi", "Int", "Morale"}
)

// Armament is an attack as a profile lists it.
type Armament struct {
	Weapon maps.WeaponID `toml:"weapon" json:"weapon,omitzero"`
	Name   string        `toml:"name" json:"name,omitzero"`
	Hit    gamecore.Face `toml:"hit" json:"hit,omitzero"`
	Dice   int           `toml:"dice" json:"dice,omitzero"`
	// Traits are added to the weapon's own.
	Traits  []Trait      `toml:"traits" json:"traits,omitzero"`
	Ratings maps.Ratings `toml:"ratings" json:"ratings,omitzero"`
}

func (a Armament) key() maps.WeaponID { return a.Weapon }

// Options is what a cast may change about a profile.
type Options struct {
	// One of EitherEffect and one of EitherAttack come free: the first, unless
	// another is named.
	EitherEffect []maps.EffectID `toml:"either_effect" json:"either_effect,omitzero"`
	EitherAttack []Armament      `toml:"either_attack" json:"either_attack,omitzero"`
	// Additional is the number of free effects from Groups.
	Additional    int     `toml:"additional" json:"additional,omitzero"`
	Groups        []Group `toml:"groups" json:"groups,omitzero"`
	Disadvantages int     `toml:"disadvantages" json:"disadvantages,omitzero"`
	// At most one of Upgrades and one of NewAttacks can be bought.
	Upgrades   []Upgrade  `toml:"upgrades" json:"upgrades,omitzero"`
	NewAttacks []Armament `toml:"new_attacks" json:"new_attacks,omitzero"`
	// AnyAttack, if it has a hit number, sells every weapon for its Ratings on
	// top of the weapon's own.
	AnyAttack Armament `toml:"any_attack" json:"any_attack,omitzero"`
	Improve   struct {
		Ratings maps.Ratings  `toml:"ratings" json:"ratings,omitzero"`
		Best    gamecore.Face `toml:"best" json:"best,omitzero"`
		// Times is unlimited if it is zero.
		Times int `toml:"times" json:"times,omitzero"`
	} `toml:"improve" json:"improve,omitzero"`
	Adds struct {
		Free    int          `toml:"free" json:"free,omitzero"`
		Bought  int          `toml:"bought" json:"bought,omitzero"`
		Ratings maps.Ratings `toml:"ratings" json:"ratings,omitzero"`
	} `toml:"adds" json:"adds,omitzero"`
}

// Upgrade is a special effect that can be bought.
type Upgrade struct {
	Effect  RankedEffect `toml:"effect" json:"effect,omitzero"`
	Ratings maps.Ratings `toml:"ratings" json:"ratings,omitzero"`
}

func (u Upgrade) key() maps.EffectID { return u.Effect.ID }

// Effect is a special effect as the book lists it. What it does is an [ability].
type Effect struct {
	ID    maps.EffectID `toml:"id"`
	Name  string        `toml:"name"`
	Group Group         `toml:"group"`
	Step  int           `toml:"step"`
	Text  string        `toml:"text"`
}

func (e Effect) key() maps.EffectID { return e.ID }

// Group is a column of the special effects table.
type Group string

// Disadvantages is the group of which each effect earns one more from another.
const Disadvantages Group = "disadvantages"

// RankedEffect is an effect that a model has, written as in "luck(2)".
type RankedEffect struct {
	ID   maps.EffectID
	Rank int
}

func (r RankedEffect) key() maps.EffectID { return r.ID }

// MarshalText implements [encoding.TextMarshaler].
func (r RankedEffect) MarshalText() ([]byte, error) {
	if r.Rank == 0 {
		return []byte(r.ID), nil
	}
	return fmt.Appendf(nil, "%s(%d)", r.ID, r.Rank), nil
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (r *RankedEffect) UnmarshalText(text []byte) (err error) {
	id, number, found := strings.Cut(strings.TrimSuffix(string(text), ")"), "(")
	*r = RankedEffect{ID: maps.EffectID(id)}
	if found {
		r.Rank, err = strconv.Atoi(number)
	}
	return err
}

// Heading is what a profile is listed under.
func (p *Profile) Heading() string {
	if p.Billing != "" {
		return p.Billing
	}
	return p.Rank.String() + "s"
}

// IsCommonExtra reports whether it is one of the rank and file, who can turn up by chance.
func (p *Profile) IsCommonExtra() bool { return p.Rank == Extra && p.Billing == "" && !p.Rare }

// Rule is its article in the reference.
func (p *Profile) Rule() gamecore.RuleID { return gamecore.RuleID("profile-" + p.ID) }

// Billed returns a model's name. One of the book's named characters has its own, unless it is given another.
func (b *Book) Billed(id maps.ProfileID, name string) string {
	if p := b.Profile(id); name == "" && p != nil && p.Billing != "" {
		return p.Name
	}
	return name
}

// BasicZombie is what the dead rise as.
const BasicZombie maps.ProfileID = "zombie"
