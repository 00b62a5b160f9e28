package zombietv

import (
	"fmt"
	"strconv"
	"strings"

	"deadair/gamecore"
	"deadair/maps"
)

// profile is an archetype as the book prints it.
type profile struct {
	ID      maps.ProfileID `toml:"id"`
	Name    string         `toml:"name"`
	Side    maps.SideID    `toml:"side"`
	Rank    rank           `toml:"rank"`
	Ratings maps.Ratings   `toml:"ratings"`
	Stats   stats          `toml:"stats"`
	Effects []ranked       `toml:"effects"`
	Attacks []armament     `toml:"attacks"`
	// Figure and BaseMM default to the id and 25.
	Figure maps.Style `toml:"figure"`
	BaseMM int        `toml:"base_mm"`
	// Billing is the heading of a named character, of whom there is only one.
	Billing string `toml:"billing"`
	// Guest lifts the need for Extras. Partner is whose Sidekick it is.
	Guest   bool           `toml:"guest"`
	Partner maps.ProfileID `toml:"partner"`
	Text    string         `toml:"text"`
	Options options        `toml:"options"`
}

func (p profile) key() maps.ProfileID { return p.ID }

// rank is a model's billing.
type rank string

const (
	star   rank = "star"
	coStar rank = "co-star"
	extra  rank = "extra"
)

func (r rank) String() string {
	switch r {
	case star:
		return "Star"
	case coStar:
		return "Co-Star"
	}
	return "Extra"
}

// stat indexes the attributes in their printed order.
type stat int

const (
	movement stat = iota
	defence
	hits
	strength
	agility
	intelligence
	morale
	statCount
)

type stats [statCount]int

var (
	statIDs   = [statCount]maps.StatID{"move", "def", "hits", "str", "agi", "int", "morale"}
	statNames = [statCount]string{"Move", "Def", "Hits", "Str", "Agi", "Int", "Morale"}
)

// armament is an attack as a profile lists it.
type armament struct {
	Weapon maps.WeaponID `toml:"weapon"`
	Name   string        `toml:"name"`
	Hit    gamecore.Face `toml:"hit"`
	Dice   int           `toml:"dice"`
	// Traits are added to the weapon's own.
	Traits  []trait      `toml:"traits"`
	Ratings maps.Ratings `toml:"ratings"`
}

func (a armament) key() maps.WeaponID { return a.Weapon }

// options is what a cast may change about a profile.
type options struct {
	// One of EitherEffect and one of EitherAttack come free: the first, unless
	// another is named.
	EitherEffect []maps.EffectID `toml:"either_effect"`
	EitherAttack []armament      `toml:"either_attack"`
	// Additional is the number of free effects from Groups.
	Additional    int     `toml:"additional"`
	Groups        []group `toml:"groups"`
	Disadvantages int     `toml:"disadvantages"`
	// At most one of Upgrades and one of NewAttacks can be bought.
	Upgrades   []upgrade  `toml:"upgrades"`
	NewAttacks []armament `toml:"new_attacks"`
	// AnyAttack, if it has a hit number, sells every weapon for its Ratings on
	// top of the weapon's own.
	AnyAttack armament `toml:"any_attack"`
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

type upgrade struct {
	Effect  ranked       `toml:"effect"`
	Ratings maps.Ratings `toml:"ratings"`
}

func (u upgrade) key() maps.EffectID { return u.Effect.ID }

// effect is a special effect as the book lists it. What it does is an [ability].
type effect struct {
	ID    maps.EffectID `toml:"id"`
	Name  string        `toml:"name"`
	Group group         `toml:"group"`
	Step  int           `toml:"step"`
	Text  string        `toml:"text"`
}

func (e effect) key() maps.EffectID { return e.ID }

// group is a column of the special effects table.
type group string

const disadvantages group = "disadvantages"

// ranked is an effect that a model has, written as in "luck(2)".
type ranked struct {
	ID   maps.EffectID
	Rank int
}

func (r ranked) key() maps.EffectID { return r.ID }

// MarshalText implements [encoding.TextMarshaler].
func (r ranked) MarshalText() ([]byte, error) {
	if r.Rank == 0 {
		return []byte(r.ID), nil
	}
	return fmt.Appendf(nil, "%s(%d)", r.ID, r.Rank), nil
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (r *ranked) UnmarshalText(text []byte) (err error) {
	id, number, found := strings.Cut(strings.TrimSuffix(string(text), ")"), "(")
	*r = ranked{ID: maps.EffectID(id)}
	if found {
		r.Rank, err = strconv.Atoi(number)
	}
	return err
}
