package sbg

import (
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
	Holding maps.WeaponID  `toml:"holding" json:"holding,omitempty"`
	Points  maps.Ratings   `toml:"points" json:"points,omitempty"`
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
	Missile *missile `toml:"missile" json:"missile,omitempty"`
	// Rules are the articles that set it apart.
	Rules []gamecore.RuleID `toml:"rules" json:"rules,omitempty"`
}

// stores are what a hero spends, and never gets back.
type stores struct {
	Might int `toml:"might" json:"might,omitempty"`
	Will  int `toml:"will"  json:"will,omitempty"`
	Fate  int `toml:"fate"  json:"fate,omitempty"`
}

type missile struct {
	ID       maps.WeaponID `toml:"id" json:"id"`
	Name     string        `toml:"name" json:"name,omitempty"`
	Range    int           `toml:"range" json:"range,omitempty"`
	Strength int           `toml:"strength" json:"strength,omitempty"`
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
	Profiles []profile          `toml:"profile" json:"profile"`
	Articles []gamecore.Article `toml:"rule" json:"-"`
}

var theBook = sync.OnceValue(func() *book { return rulebook.Read[book](rulesID, "profiles.toml", "rules.toml") })

// profile returns nil for an id that is not known.
func (b *book) profile(id maps.ProfileID) *profile {
	for i := range b.Profiles {
		if b.Profiles[i].ID == id {
			return &b.Profiles[i]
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
