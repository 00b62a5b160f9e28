package sbg

import (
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
	Holding maps.WeaponID  `toml:"holding"`
	Points  maps.Ratings   `toml:"points"`
	// Across is the width of its base in inches, if that is not the usual.
	Across   int `toml:"across"`
	Move     int `toml:"move"`
	Fight    int `toml:"fight"`
	Shoot    int `toml:"shoot"`
	Strength int `toml:"strength"`
	Defence  int `toml:"defence"`
	Attacks  int `toml:"attacks"`
	Wounds   int `toml:"wounds"`
	Courage  int `toml:"courage"`
	stores
	Missile *missile `toml:"missile"`
	// Rules are the articles that set it apart.
	Rules []gamecore.RuleID `toml:"rules"`
}

// stores are what a hero spends, and never gets back.
type stores struct {
	Might int `toml:"might" json:"might,omitempty"`
	Will  int `toml:"will"  json:"will,omitempty"`
	Fate  int `toml:"fate"  json:"fate,omitempty"`
}

type missile struct {
	ID       maps.WeaponID `toml:"id"`
	Name     string        `toml:"name"`
	Range    int           `toml:"range"`
	Strength int           `toml:"strength"`
}

const (
	zombie     maps.ProfileID = "zombie"
	plaguePit  maps.ProfileID = "plague-pit"
	captain    maps.ProfileID = "captain"
	priest     maps.ProfileID = "priest"
	swordsman  maps.ProfileID = "swordsman"
	archer     maps.ProfileID = "archer"
	pikeman    maps.ProfileID = "pikeman"
	halberdier maps.ProfileID = "halberdier"
	musketeer  maps.ProfileID = "musketeer"
	drummer    maps.ProfileID = "drummer"
	cannon     maps.ProfileID = "cannon"
)

type book struct {
	Profiles []profile          `toml:"profile"`
	Articles []gamecore.Article `toml:"rule"`
}

var theBook = sync.OnceValue(func() *book { return rulebook.Read[book](rulesID, "profiles.toml", "rules.toml") })

// profileOf returns nil for an id that is not known.
func profileOf(id maps.ProfileID) *profile {
	profiles := theBook().Profiles
	for i := range profiles {
		if profiles[i].ID == id {
			return &profiles[i]
		}
	}
	return nil
}

func (p *profile) hero() bool { return p.Might > 0 }

func (p *profile) side() gamecore.Side {
	if p.ID == zombie || p.ID == plaguePit {
		return dead
	}
	return living
}

// model returns one that is not yet on the table.
func (p *profile) model() gamecore.Model {
	return gamecore.Model{
		Side: p.side(), Name: p.Name, Profile: p.ID, Figure: p.Figure, Holding: p.Holding, Hits: p.Wounds, MaxHits: p.Wounds,
		Base: physics.Base{Radius: max(rulebook.Inches(p.Across)/2, physics.StandardRadius)},
	}
}
