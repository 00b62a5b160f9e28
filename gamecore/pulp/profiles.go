package pulp

import (
	"cmp"
	"slices"
	"sync"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/maps"
	"deadair/physics"
)

// skill indexes a character's six pools.
type skill uint8

const (
	brawl skill = iota
	shoot
	dodge
	might
	finesse
	cunning
	skills
)

func (s skill) String() string {
	return [...]string{"Brawl", "Shoot", "Dodge", "Might", "Finesse", "Cunning"}[s]
}

// ability is a set of the abilities.
type ability uint8

const (
	moxie ability = 1 << iota
	quickDodge
	intrepid
	marksman
	fierce
	agile
	clever
)

// abilityEntry names an ability. One that trains a skill adds a die to it.
type abilityEntry struct {
	bit    ability
	id     maps.EffectID
	trains []skill
}

var abilities = []abilityEntry{
	{moxie, "moxie", nil}, {quickDodge, "quick-dodge", nil}, {intrepid, "intrepid", nil},
	{marksman, "marksman", []skill{shoot}}, {fierce, "fierce", []skill{brawl}},
	{agile, "agile", []skill{dodge}}, {clever, "clever", []skill{cunning}},
}

// character is a profile with its options taken.
type character struct {
	Role  string `json:"role"`
	Level int    `json:"level"`
	// Frail is the d6* mark: out at the first injury.
	Frail     bool         `json:"frail,omitempty"`
	Skills    [skills]pool `json:"skills"`
	Abilities ability      `json:"abilities,omitempty"`
}

// rank is a type of character.
type rank struct {
	name   string
	slots  maps.Ratings
	health gamecore.Die
	// A character of one's own starts with least in every skill. It may give some
	// skills one die more, some a larger die, and take some abilities.
	least                   pool
	more, larger, abilities int
}

const sidekickLevel, leaderLevel = 3, 4

// ranks is indexed by Level.
var ranks = [...]rank{
	1:             {"Follower", 1, gamecore.D6, pool{1, gamecore.D6}, 0, 0, 1},
	2:             {"Ally", 2, gamecore.D6, pool{1, gamecore.D6}, 2, 0, 1},
	sidekickLevel: {"Sidekick", 3, gamecore.D8, pool{2, gamecore.D6}, 3, 3, 2},
	leaderLevel:   {"Leader", 0, gamecore.D10, pool{2, gamecore.D8}, 4, 4, 3},
}

// profile is a character that can be hired. One with no skills is built by its player.
type profile struct {
	ID        maps.ProfileID  `toml:"id"`
	Name      string          `toml:"name"`
	Text      string          `toml:"text"`
	Level     int             `toml:"level"`
	Figure    maps.Style      `toml:"figure"`
	Holding   maps.WeaponID   `toml:"holding"`
	Skills    []pool          `toml:"skills"`
	Abilities []maps.EffectID `toml:"abilities"`
}

const zombieProfile maps.ProfileID = "zombie"

// book is the ruleset's data.
type book struct {
	Profiles []profile          `toml:"profile"`
	Articles []gamecore.Article `toml:"rule"`
}

var theBook = sync.OnceValue(func() *book { return rulebook.Read[book](rulesID, "profiles.toml", "rules.toml") })

func profileOf(id maps.ProfileID) *profile {
	profiles := theBook().Profiles
	if i := slices.IndexFunc(profiles, func(p profile) bool { return p.ID == id }); i >= 0 {
		return &profiles[i]
	}
	return nil
}

func (p *profile) custom() bool { return len(p.Skills) == 0 }

// build makes a member of a known profile into a character, and a model that is not yet on the table.
func build(m maps.Member) (character, gamecore.Model) {
	p := profileOf(m.Profile)
	r := &ranks[p.Level]
	c := character{Role: p.Name + ", " + r.name, Level: p.Level, Frail: p.Level == 1}
	copy(c.Skills[:], p.Skills)
	if p.custom() {
		c.Role = r.name
		for s := range skills {
			c.Skills[s] = r.least
			if slices.Contains(m.Raise, moreOf(s)) {
				c.Skills[s].Dice++
			}
			if slices.Contains(m.Raise, largerOf(s)) {
				c.Skills[s].Die += sizeStep
			}
		}
	}
	for _, a := range abilities {
		chosen := p.custom() && slices.Contains(m.Effects, a.id)
		if chosen || slices.Contains(p.Abilities, a.id) {
			c.Abilities |= a.bit
		}
		if chosen && a.trains != nil {
			c.Skills[a.trains[0]].Dice++
		}
	}
	if p.ID == zombieProfile {
		c.Role = "Level 2"
	}
	return c, gamecore.Model{
		Name: cmp.Or(m.Name, p.Name), Profile: p.ID, Figure: p.Figure, Holding: p.Holding,
		Base: rulebook.BaseAt(physics.Point{}), Hits: stepsOf(r.health), MaxHits: stepsOf(r.health),
	}
}
