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
	ID      maps.ProfileID `toml:"id"`
	Name    string         `toml:"name"`
	Side    maps.SideID    `toml:"side"`
	Rank    Rank           `toml:"rank"`
	Ratings maps.Ratings   `toml:"ratings"`
	Stats   Stats          `toml:"stats"`
	Effects []RankedEffect `toml:"effects"`
	Attacks []Armament     `toml:"attacks"`
	// Figure and BaseMM default to the id and 25.
	Figure maps.Style `toml:"figure"`
	BaseMM int        `toml:"base_mm"`
	// Billing is the heading of a named character, of whom there is only one.
	Billing string `toml:"billing"`
	// Guest lifts the need for Extras. Partner is whose Sidekick it is.
	Guest   bool           `toml:"guest"`
	Partner maps.ProfileID `toml:"partner"`
	Text    string         `toml:"text"`
	Options Options        `toml:"options"`
}

func (p Profile) key() maps.ProfileID { return p.ID }

// Rank is a model's billing.
type Rank string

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

type Stats [StatCount]int

var (
	StatIDs   = [StatCount]maps.StatID{"move", "def", "hits", "str", "agi", "int", "morale"}
	StatNames = [StatCount]string{"Move", "Def", "Hits", "Str", "Agi", "Int", "Morale"}
)

// Armament is an attack as a profile lists it.
type Armament struct {
	Weapon maps.WeaponID `toml:"weapon"`
	Name   string        `toml:"name"`
	Hit    gamecore.Face `toml:"hit"`
	Dice   int           `toml:"dice"`
	// Traits are added to the weapon's own.
	Traits  []Trait      `toml:"traits"`
	Ratings maps.Ratings `toml:"ratings"`
}

func (a Armament) key() maps.WeaponID { return a.Weapon }

// Options is what a cast may change about a profile.
type Options struct {
	// One of EitherEffect and one of EitherAttack come free: the first, unless
	// another is named.
	EitherEffect []maps.EffectID `toml:"either_effect"`
	EitherAttack []Armament      `toml:"either_attack"`
	// Additional is the number of free effects from Groups.
	Additional    int     `toml:"additional"`
	Groups        []Group `toml:"groups"`
	Disadvantages int     `toml:"disadvantages"`
	// At most one of Upgrades and one of NewAttacks can be bought.
	Upgrades   []Upgrade  `toml:"upgrades"`
	NewAttacks []Armament `toml:"new_attacks"`
	// AnyAttack, if it has a hit number, sells every weapon for its Ratings on
	// top of the weapon's own.
	AnyAttack Armament `toml:"any_attack"`
	Improve   struct {
		Ratings maps.Ratings  `toml:"ratings"`
		Best    gamecore.Face `toml:"best"`
		// Times is unlimited if it is zero.
		Times int `toml:"times"`
	} `toml:"improve"`
	Adds struct {
		Free    int          `toml:"free"`
		Bought  int          `toml:"bought"`
		Ratings maps.Ratings `toml:"ratings"`
	} `toml:"adds"`
}

type Upgrade struct {
	Effect  RankedEffect `toml:"effect"`
	Ratings maps.Ratings `toml:"ratings"`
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
