package sbg

import (
	"sync"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/maps"
)

type stats struct {
	// Across is the width of its base in inches, if that is not the usual.
	Across   int `toml:"across" json:"across,omitempty"`
	Move     int `toml:"move" json:"move,omitempty"`
	Fight    int `toml:"fight" json:"fight,omitempty"`
	Shoot    int `toml:"shoot" json:"shoot,omitempty"`
	Strength int `toml:"strength" json:"strength,omitempty"`
	Defence  int `toml:"defence" json:"defence,omitempty"`
	Attacks  int `toml:"attacks" json:"attacks,omitempty"`
	Wounds   int `toml:"wounds" json:"wounds,omitempty"`
	Courage  int `toml:"courage" json:"courage,omitempty"`
	stores
}

// stores are what a hero spends, and never gets back.
type stores struct {
	Might int `toml:"might" json:"might,omitempty"`
	Will  int `toml:"will"  json:"will,omitempty"`
	Fate  int `toml:"fate"  json:"fate,omitempty"`
}

type missileStats struct {
	Range    int `toml:"range"    json:"range"`
	Strength int `toml:"strength" json:"strength"`
}

// The effects of profiles. Most are also the articles that explain them.
const (
	commander maps.EffectID = "commander" // a company needs one
	holy      maps.EffectID = "holy"      // it blesses pits
	shields   maps.EffectID = "shields"
	pike      maps.EffectID = "pikes"
	greatArms maps.EffectID = "two-handed"
	drums     maps.EffectID = "drum"
	gunCrew   maps.EffectID = "cannon"
	terror    maps.EffectID = "terror"
	spawning  maps.EffectID = "spawning" // it is a pit
)

// The traits of missile weapons.
const (
	light     maps.EffectID = "light" // it can be shot after half a move
	loudGun   maps.EffectID = "loud"
	artillery maps.EffectID = "artillery"
)

// These are what the rules bring on.
const (
	zombie    maps.ProfileID = "zombie"
	plaguePit maps.ProfileID = "plague-pit"
)

type (
	profile = skirmish.Profile[stats]
	missile = skirmish.Weapon[missileStats]
	book    struct {
		skirmish.Book[stats, missileStats]
	}
)

var (
	standardBook = sync.OnceValue(func() *book { return skirmish.Read[book](rulesID, "profiles.toml") })
	library      = skirmish.NewLibrary(standardBook)
	articles     = sync.OnceValue(func() skirmish.Articles { return skirmish.ReadArticles(rulesID) })
)

func isHero(p *profile) bool { return p.Stats.Might > 0 }

// missileOf returns what a profile shoots with, or nil.
func (b *book) missileOf(p *profile) *missile {
	if len(p.Weapons) == 0 {
		return nil
	}
	return b.Weapon(p.Weapons[0])
}

// modelOf returns a model that is not yet on the table.
func modelOf(p *profile, name string) gamecore.Model {
	m := p.Model(name, p.Stats.Wounds)
	m.Base.Radius = max(move.Inches(p.Stats.Across)/2, m.Base.Radius)
	if p.Undead {
		m.Side = dead
	}
	return m
}
